from vwlite.formats.cache.records import *
