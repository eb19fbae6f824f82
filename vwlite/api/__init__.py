"""The Python interface. `vwlite` exports its names, and docs/python.md describes them."""
