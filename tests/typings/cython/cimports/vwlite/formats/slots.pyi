from vwlite.formats.slots import *
