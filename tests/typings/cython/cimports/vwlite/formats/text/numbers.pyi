from vwlite.formats.text.numbers import *
