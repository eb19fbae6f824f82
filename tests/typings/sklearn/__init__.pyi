"""The parts of scikit-learn that vwlite uses, since it ships no types."""
