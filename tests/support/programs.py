"""How to start vwlite, and VW from the `vowpalwabbit` wheel."""

import sys

VWLITE = [sys.executable, "-m", "vwlite"]
# The wheel's compiled module alone, so that VW pays for no other import.
VW = [sys.executable, "-c", "import sys, pylibvw; vw = pylibvw.vw(sys.argv[1:]); vw.run_parser(); vw.finish()"]
