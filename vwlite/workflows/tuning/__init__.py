"""`vwlite tune`: cross-validation, and the search for the best options."""
