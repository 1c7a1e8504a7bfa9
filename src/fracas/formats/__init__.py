"""Files and other outside data. Nothing below this layer checks what it is given."""
