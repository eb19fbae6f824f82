from vwlite.formats.text.values import *
