"""The rules of poker: the stages of a hand in which players bet against one another for a pot."""
