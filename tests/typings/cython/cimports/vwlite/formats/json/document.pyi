from vwlite.formats.json.document import *
