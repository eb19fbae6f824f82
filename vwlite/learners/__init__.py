"""Optimizers: the rules by which weights change."""

from vwlite.builds import prefer_fastest_build

prefer_fastest_build(__path__)
