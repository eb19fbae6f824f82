from vwlite.learners.learner import *
