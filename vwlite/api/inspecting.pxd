# The presence of this header has the module compiled.
