"""Questions, dice, events and the contract between rule sets and scenario blocks."""
