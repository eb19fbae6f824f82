from vwlite.core.random import *
