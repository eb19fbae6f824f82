from vwlite.features.multiline import *
