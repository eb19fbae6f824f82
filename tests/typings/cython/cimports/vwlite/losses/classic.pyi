from vwlite.losses.classic import *
