from vwlite.core.buffer import *
