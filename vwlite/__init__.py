"""Linear models on large, sparse data, with Vowpal Wabbit's flags and numbers."""

from typing import TYPE_CHECKING

from vwlite.errors import VwliteError

__version__ = "0.1.0"
__all__ = ["Model", "VwliteError", "VwliteWarning", "load", "train"]

if TYPE_CHECKING:
    from vwlite.api import Model, VwliteWarning, load, train
else:

    def __getattr__(name):
        # The interface needs NumPy, which takes longer to import than a short command takes to run.
        if name not in __all__:
            raise AttributeError(f"module 'vwlite' has no attribute '{name}'")
        from vwlite import api

        return getattr(api, name)

    def __dir__():
        return sorted({*globals(), *__all__})
