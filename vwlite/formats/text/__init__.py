"""VW's text format."""

from vwlite.builds import prefer_fastest_build

prefer_fastest_build(__path__)
