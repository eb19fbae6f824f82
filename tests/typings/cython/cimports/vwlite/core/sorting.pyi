from vwlite.core.sorting import *
