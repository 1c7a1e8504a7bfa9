"""What must hold of every game. It is compiled, so that it can run at each step."""
