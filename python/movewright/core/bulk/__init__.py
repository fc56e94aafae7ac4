"""Many games at once in the engine, and games as arrays."""
