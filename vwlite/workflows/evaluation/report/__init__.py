"""One HTML page that shows an assessment. It has no scripts, and fetches nothing."""
