from vwlite.core.pages import *
