"""A position and its options as arrays. This part is compiled, and needs no library."""
