from vwlite.engine.collector import *
