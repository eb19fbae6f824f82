from vwlite.core.printer import *
