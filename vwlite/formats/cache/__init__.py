"""Parsed examples, stored for quick reading."""

from vwlite.builds import prefer_fastest_build

prefer_fastest_build(__path__)
