from vwlite.formats.cache.packing import *
