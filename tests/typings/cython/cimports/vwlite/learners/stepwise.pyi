from vwlite.learners.stepwise import *
