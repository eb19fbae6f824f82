from vwlite.engine.survey import *
