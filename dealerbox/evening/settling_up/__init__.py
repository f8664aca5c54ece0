"""What the accounts come to. All of it only reads an evening, and at most suggests events.

count_checks  whether the chips and the cash are all there
count_causes  if not, the likely reasons
settlements   what is left to pay, in words
receipts      one player's evening
standings     totals over many evenings
"""
