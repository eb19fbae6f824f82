from vwlite.reductions.members import *
