"""From the cells of a table to weighted features: the loops over characters, features and rows."""
