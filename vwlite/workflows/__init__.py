"""Jobs that are built on the engine."""
