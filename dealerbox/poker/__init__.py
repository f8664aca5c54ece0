"""The rules of poker, in which players bet against one another for a pot.

`rule_set` is what the engine uses, and lists the stages. In a round of `betting`, `opener` says who
starts and `limits` how much may be bet. At the `showdown`, `judging` ranks the hands, `pots` cuts
the side pots and `payout` shares them out. `irregularities` rules on mistakes, and `remedies`
carries the rulings out. `narration` and `reasons` put it all into words.
"""
