from vwlite.core.interning import *
