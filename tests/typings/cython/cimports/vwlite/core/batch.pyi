from vwlite.core.batch import *
