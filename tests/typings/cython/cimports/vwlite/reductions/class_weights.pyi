from vwlite.reductions.class_weights import *
