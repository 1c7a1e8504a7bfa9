"""The Tracker: the same rules and blocks, on a space with no coordinates.

Positions stay on the real table. An order becomes an instruction, and a query a question.
"""
