from vwlite.formats.text.labels import *
