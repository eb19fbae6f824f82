from vwlite.formats.spill import *
