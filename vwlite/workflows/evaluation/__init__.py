"""`vwlite eval`: gather predictions and their truth from any source, score them, and present the scores."""
