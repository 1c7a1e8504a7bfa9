"""The grid rule set: dials, action tokens and squares, as in HeroClix."""
