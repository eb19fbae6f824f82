from vwlite.features.chain import *
