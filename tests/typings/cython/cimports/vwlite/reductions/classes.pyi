from vwlite.reductions.classes import *
