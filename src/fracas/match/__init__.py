"""A game with seats: people and bots, undo, a history, and the store that keeps it."""
