"""The Python interface: a thin wrapper round the engine. Import its names from `fracas`."""
