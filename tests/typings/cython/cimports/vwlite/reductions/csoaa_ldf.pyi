from vwlite.reductions.csoaa_ldf import *
