from vwlite.learners.shared import *
