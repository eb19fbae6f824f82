from vwlite.core.hashing import *
