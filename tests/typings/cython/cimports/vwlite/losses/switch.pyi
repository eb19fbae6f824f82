from vwlite.losses.switch import *
