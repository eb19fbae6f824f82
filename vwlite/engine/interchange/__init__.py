"""Between a model in memory and VW's binary files, in both directions."""
