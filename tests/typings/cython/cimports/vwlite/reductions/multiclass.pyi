from vwlite.reductions.multiclass import *
