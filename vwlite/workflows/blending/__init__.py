"""`vwlite blend`: models that are made of other models, fitted on their out-of-fold scores."""
