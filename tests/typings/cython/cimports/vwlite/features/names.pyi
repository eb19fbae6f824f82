from vwlite.features.names import *
