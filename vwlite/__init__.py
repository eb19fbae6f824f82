"""Linear models on large, sparse data, with Vowpal Wabbit's flags and numbers."""

__version__ = "0.1.0"
