from vwlite.features.transform import *
