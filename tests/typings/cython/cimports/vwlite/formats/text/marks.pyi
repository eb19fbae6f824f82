from vwlite.formats.text.marks import *
