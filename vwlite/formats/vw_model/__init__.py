"""VW's binary model file: a header, the state of some reductions, the state for resuming, and the weights.

Numbers are little-endian and nothing is padded. The weights are a list as in `formats/slots.py`,
which runs to the end of the file. Only the header has a checksum.
"""
