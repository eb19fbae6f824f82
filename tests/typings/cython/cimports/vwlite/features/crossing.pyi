from vwlite.features.crossing import *
