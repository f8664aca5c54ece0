"""The rules of the games in which each player bets against a bank, at fixed odds.

They are played on the same `Hand` as poker: `seats` says who is who. `rule_set` is what the engine
uses. Video poker is here too, although it needs no `Hand`.
"""
