# How a column of numbers becomes features.

cdef enum:
    MOST_KNOTS = 9

# Its rows of the weight table, counted from the column's first.
cdef enum:
    LINEAR_ROW
    RANK_ROW
    MISSING_ROW
    FIRST_KNOT_ROW
    ROWS_PER_NUMBER = FIRST_KNOT_ROW + MOST_KNOTS

# The numbers that describe it. Knots are distinct quantiles, in rising order.
cdef enum:
    MEAN
    DEVIATION
    MOST_DEVIATIONS  # that the standard score may reach
    KNOT_COUNT
    FIRST_KNOT
    SCALE_FLOATS = FIRST_KNOT + MOST_KNOTS

cdef enum:
    CONSTANT_ROW
    FIRST_NUMBER_ROW
