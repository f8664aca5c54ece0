"""What the accounts come to. All of it only reads an evening, and at most suggests events.

count_checks     whether the chips and the cash are all there
count_causes     if not, the likely reasons
plans            who pays whom
fewest_payments  the search behind the shortest plan
receipts         one player's evening
standings        totals over many evenings
"""
