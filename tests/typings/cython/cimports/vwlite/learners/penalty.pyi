from vwlite.learners.penalty import *
