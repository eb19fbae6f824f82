"""Estimators for scikit-learn, which `pip install '.[sklearn]'` brings. See docs/python.md."""

from vwlite.sklearn.classifier import VWClassifier
from vwlite.sklearn.regressor import VWRegressor
from vwlite.sklearn.vectorizer import VWVectorizer

__all__ = ["VWClassifier", "VWRegressor", "VWVectorizer"]
