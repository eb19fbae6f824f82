from vwlite.reductions.task import *
