"""The Library page, and the parts of the set-up screen that pick from the library."""
