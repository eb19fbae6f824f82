# Compiled only so that it can name the faults of `core.layout`.
