"""Tactics for the open table."""
