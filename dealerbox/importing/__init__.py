"""Bringing in a club's past results from CSV and xlsx files.

A file goes through these steps, and nothing is stored until all of them have succeeded:

    sheets, workbook    bytes into rows of cells
    headings            which row is the header, and what each column holds
    player_rows,        rows into `Line`s, one for each player and date, whichever way the sheet
    player_columns      is laid out
    dates, amounts      cells into values, with one spelling for the whole file
    results, pokernow   lines into each date's results
    reading             all of the above, for one file
    books               results as the books of a closed evening
    names, merging      what the journal has already, and so what is to be added
    plan                the same for several files, and storing it
    report              the plan in words

Where a file could mean two things, a `Question` is raised. The command line turns it into the name
of a flag and the touchscreen into buttons, and the answer comes back in `Choices`.
"""
