from vwlite.formats.lines import *
