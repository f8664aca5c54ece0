"""The forms for calling a game (choosing what to deal next) and for inventing one.

A page keeps a draft, which it never looks into. It asks for the draft's `Form`, draws that, and
hands back the id of whichever choice is tapped, to get the next draft.

    game_list    the games to start from, each with its first draft
    call_form    the form that ends in a deal
    copy_form    the form that ends in a new game file
    model        the records that a form is made of
    call_draft   what each choice does to the call
    call_tabs    which choices are offered
    streets      the tab of a copy that changes how the cards are dealt
    new_streets  the streets that can be added to a copy, and its boards of several rows
    halves       the tab of a copy that changes how each part of the pot is won
"""
