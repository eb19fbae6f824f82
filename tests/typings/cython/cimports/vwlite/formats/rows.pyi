from vwlite.formats.rows import *
