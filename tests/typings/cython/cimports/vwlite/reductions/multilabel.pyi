from vwlite.reductions.multilabel import *
