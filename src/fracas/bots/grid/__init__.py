"""Tactics for the grid."""
