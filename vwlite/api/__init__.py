"""The Python interface. `vwlite` exports these names, and docs/python.md describes them."""

from vwlite.api.model import Model, load, train
from vwlite.api.warning import VwliteWarning

__all__ = ["Model", "VwliteWarning", "load", "train"]
