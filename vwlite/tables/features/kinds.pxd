# The keys of the groups that a table's row becomes, and the kinds of character.

cdef enum:
    PHRASES = 1  # the words of all text columns, and runs of neighbouring words
    RUNS = 2  # of characters
    CATEGORIES = 3
    NUMBERS = 4  # one for each column, in order, as they stand in the table
    CODES = 5  # the small whole numbers again, as categories, since they may be codes
    FIRST_OWN_WORDS = 128  # the words of one text column among several

cdef enum CharacterKind:
    SPACE
    LETTER
    DIGIT
    SUFFIX  # carries on a word, as in c# and c++
    JOINER  # carries on a word between digits, as in 10:30 and 3.14
    ALONE  # a word by itself
    PUNCTUATION
