from vwlite.core.table import *
