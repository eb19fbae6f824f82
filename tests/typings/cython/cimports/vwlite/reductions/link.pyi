from vwlite.reductions.link import *
