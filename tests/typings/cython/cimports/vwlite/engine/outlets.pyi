from vwlite.engine.outlets import *
