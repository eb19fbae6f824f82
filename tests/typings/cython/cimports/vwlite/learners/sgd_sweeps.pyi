from vwlite.learners.sgd_sweeps import *
