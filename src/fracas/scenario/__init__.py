"""The blocks that scenarios are made of. They work with any rule set that can serve them."""
