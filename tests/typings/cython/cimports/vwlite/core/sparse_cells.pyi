from vwlite.core.sparse_cells import *
