from vwlite.tables.features.tally import *
