"""Linear models on large, sparse data, with Vowpal Wabbit's flags and numbers."""

from importlib import import_module
from typing import TYPE_CHECKING

from vwlite.errors import VwliteError

__version__ = "0.1.0"
__all__ = ["Model", "TableModel", "VwliteError", "VwliteWarning", "load", "train"]

if TYPE_CHECKING:
    from vwlite.api.loading import load
    from vwlite.api.model import Model, train
    from vwlite.api.table_model import TableModel
    from vwlite.api.warning import VwliteWarning
else:
    # These need NumPy or Arrow, which take longer to import than a short command takes to run.
    _MODULES = {
        "Model": "model",
        "TableModel": "table_model",
        "VwliteWarning": "warning",
        "load": "loading",
        "train": "model",
    }

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'vwlite' has no attribute '{name}'")
        return getattr(import_module(f"vwlite.api.{_MODULES[name]}"), name)

    def __dir__():
        return sorted({*globals(), *__all__})
