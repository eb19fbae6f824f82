from vwlite.tables.features.slab import *
