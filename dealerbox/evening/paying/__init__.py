"""Who pays whom. It goes by what each side is due, and never by how that came about.

balances         what each side is to receive or pay
routes           from balances to payments, and rounding
fewest_payments  the search behind the shortest route
plans            the evening's plan, and the events that change it
"""
