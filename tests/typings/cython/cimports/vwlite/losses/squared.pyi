from vwlite.losses.squared import *
