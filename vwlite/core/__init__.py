"""The data that everything else works on: batches, hashes and the weight table."""

from vwlite.builds import prefer_fastest_build

prefer_fastest_build(__path__)
