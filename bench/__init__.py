"""Fracas against OpenSpiel, in one run on one core. docs/performance.md gives the method."""
