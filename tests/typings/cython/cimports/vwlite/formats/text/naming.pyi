from vwlite.formats.text.naming import *
