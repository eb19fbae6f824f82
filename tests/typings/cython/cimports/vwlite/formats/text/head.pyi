from vwlite.formats.text.head import *
