"""Who is who, from one evening to the next.

The books know a person by name, and a past evening is never written again. So a change of name is
recorded in the evening in which it is made, and changes that evening's books at once. Whoever
reads earlier evenings goes through `roster`, which follows each person through the changes since.

    respelling  one evening's books under other names, and with a merge taken apart
    changes     the events that rename, merge and separate
    roster      everyone who has played, and past evenings under their present names
"""
