"""Models of raw tables: what the columns mean, their features, training and predicting."""
