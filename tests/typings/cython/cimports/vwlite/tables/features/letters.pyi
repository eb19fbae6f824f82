from vwlite.tables.features.letters import *
