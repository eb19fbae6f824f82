# A prediction as numbers.

from vwlite.core.machine cimport Floats, f32, f64, u8, u32, u64

# What a task fills in for one example. The arrays have room for `Task.score_count` numbers.
cdef struct Answer:
    f64 prediction  # a number after the link, or a class
    Floats scores
    Floats probabilities  # null unless they are wanted

# What a collector keeps of one example. `engine.collected` has its NumPy type.
cdef struct Entry:
    u64 line
    f64 prediction
    f32 label
    f32 weight
    f32 loss
    u32 truth_count
    u32 listed_count
    u8 is_labelled
    u8 is_readable

ctypedef Answer* Answers
ctypedef Entry* Entries
