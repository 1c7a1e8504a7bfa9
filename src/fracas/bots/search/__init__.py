"""The bot that tries its scripts' plans out on a copy of the game."""
