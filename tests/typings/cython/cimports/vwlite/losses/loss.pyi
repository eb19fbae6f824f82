from vwlite.losses.loss import *
