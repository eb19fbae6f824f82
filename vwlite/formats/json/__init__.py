"""VW's JSON format: --json."""
