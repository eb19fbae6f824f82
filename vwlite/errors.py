"""Failures that users can act on. The command line prints them without a traceback."""


class VwliteError(Exception):
    """The run cannot go on. The message says why, and what to do about it."""


class OptionError(VwliteError):
    """An option's value is unusable, or contradicts another option or the model."""


class InputError(VwliteError):
    """The data cannot be read."""


class DamagedFileError(VwliteError):
    """A model or cache does not hold what was written to it."""


class OutputError(VwliteError):
    """A file cannot be written."""


class ReaderGoneError(OutputError):
    """The reader of a pipe has closed it."""


class DivergedError(VwliteError):
    """Learning has produced weights that are not finite."""

    def __init__(self) -> None:
        super().__init__(
            "learning diverged: some weights are no longer finite numbers. "
            "Lower -l or --l2, or scale down the largest feature values"
        )


def describe(error: Exception) -> str:
    """Give the cause of a library's or the system's error, without an errno or a path."""
    return getattr(error, "strerror", None) or str(error)


class Interrupted(BaseException):
    """A signal has asked the run to end. Like KeyboardInterrupt, it is not an Exception."""

    def __init__(self, signal_number: int) -> None:
        super().__init__("interrupted")
        self.signal_number = signal_number
