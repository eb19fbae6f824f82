from vwlite.formats.json.labels import *
