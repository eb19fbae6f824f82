"""`python -m vwlite`."""

from vwlite.cli.main import main

main()
