"""The command line. It imports the rest of the package only when a command runs."""
