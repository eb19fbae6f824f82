# The records of which a batch is made.

from vwlite.core.machine cimport Floats, Uints, f32, i32, u8, u32, u64

# A stretch of some array.
cdef struct Span:
    u32 start
    u32 count

# Features that share the first byte of their namespace's name.
cdef struct Group:
    u32 key
    u32 start
    u32 count
    u32 seed  # the namespace's hash, until sections are merged

cdef enum:
    DEFAULT_GROUP = 32
    CONSTANT_GROUP = 128
    AFFIX_GROUP = 132
    SPELLING_GROUP = 133
    DICTIONARY_GROUP = 135
    CONSTANT_INDEX = 11650396

# A feature's name, such as `title^word`, and its stem, `word`.
cdef struct Name:
    Span whole
    Span stem

# One class that a label lists.
cdef struct Cost:
    i32 label
    f32 cost  # FLT_MAX if none is given, and -FLT_MAX on a `shared` line

cdef enum RowKind:
    EXAMPLE
    EMPTY_LINE  # no example, but it takes a position for the holdout and --examples
    BLANK_LINE  # only white space: as if it were not there
    CHECKPOINT  # `save|`
    UNREADABLE
    ROW_KINDS

# What is wrong with a line, least serious first. `formats.faults` has the words for each.
cdef enum Fault:
    NO_FAULT
    # The line is used.
    LABEL_READ_AS_TAG
    ODD_SPACE_IN_LABEL
    SAVE_WITH_NAME
    VALUE_IS_TEXT
    TEXT_TOUCHES_BAR
    VALUE_MISSING
    VALUE_IS_NAN
    NO_LABEL_COLUMN
    QUOTED_NUMBER
    # The line is predicted, but not learned from or counted.
    LABEL_NOT_A_NUMBER
    LABEL_TOO_LARGE
    LABEL_TOO_MANY_WORDS
    IMPORTANCE_NOT_A_NUMBER
    IMPORTANCE_NEGATIVE
    CLASS_NOT_WHOLE
    BAD_COST
    MIXED_COSTS
    LABEL_OF_WRONG_FORM
    LABEL_OUT_OF_RANGE
    # The line is not even predicted.
    NO_BAR
    NOT_JSON
    BAD_JSON_VALUE
    UNSUPPORTED_KEY
    WRONG_CELL_COUNT
    BAD_QUOTE
    BAD_SCALE
    COMMA_IN_NUMBER
    VALUE_TOO_LARGE
    TOO_MANY_FEATURES  # ends the run
    FAULT_KINDS

cdef enum:
    FIRST_LABEL_FAULT = LABEL_NOT_A_NUMBER
    FIRST_LINE_FAULT = NO_BAR

# One line of input.
cdef struct Row:
    u64 line  # counted from 1; known once the batch has been screened
    f32 label
    f32 weight
    f32 base
    u32 unused_features  # dropped by --ignore_linear, yet part of VW's feature count
    Span features
    Span groups
    Span classes
    Span tag
    Span excerpt  # the text that caused the fault
    u32 members  # on the first line of a multi-line example, its number of lines
    u8 is_follower  # a later line of a multi-line example
    u8 continues_line  # it comes from the same line as the row before, as with JSON's `_multi`
    u8 kind
    u8 fault
    u8 is_labelled
    u8 is_held_out
    u8 needs_crossing  # its interactions were too many to make ahead of time

# The features of an example, or as many of them as are in memory at once.
cdef struct Window:
    Uints indices
    Floats values
    u32 count
    bint has_only_ones  # the values are known to be 1, so a sweep need not read them
    u32 lookahead  # how many more indices can be read after the last
    u32 prefetch_distance
    bint keeps_columns  # the next sweep is of the next example, not of this one's next classes

# An element to sort.
cdef struct Keyed:
    u64 key
    u64 item

ctypedef Span* Spans
ctypedef Group* Groups
ctypedef Name* Names
ctypedef Cost* Costs
ctypedef Row* Rows
ctypedef Window* Windows
ctypedef Keyed* KeyedItems
ctypedef Span SpanPerGroup[256]
ctypedef u64 PerDigit[256]
