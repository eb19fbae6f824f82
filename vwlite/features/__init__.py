"""Transforms that reshape the features of a batch."""

from vwlite.builds import prefer_fastest_build

prefer_fastest_build(__path__)
