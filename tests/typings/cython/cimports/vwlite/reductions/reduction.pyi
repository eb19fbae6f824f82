from vwlite.reductions.reduction import *
