from vwlite.formats.csv.cells import *
