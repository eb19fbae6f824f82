from vwlite.engine.totals import *
