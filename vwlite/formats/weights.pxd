# Compiled for its loops over every cell.
