from vwlite.core.machine cimport u32

# Four blocks of four bytes for each of the words that are hashed together.
ctypedef u32 FourPerWord[1024]
