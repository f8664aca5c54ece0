"""Games against the bank, with no I/O or clock in them.

They are played on the same `Hand` as poker. The bank is its last seat, and a progressive jackpot,
where there is one, is the seat before that; so chips are conserved here as they are in a pot.
"""

# The engine loads this package's stages, and they load its records: the engine must start first.
import dealerbox.engine  # noqa: F401
