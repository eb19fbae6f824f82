from vwlite.learners.optimizer import *
