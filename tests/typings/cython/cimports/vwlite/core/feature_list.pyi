from vwlite.core.feature_list import *
