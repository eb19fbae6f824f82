from vwlite.features.example import *
