# Compiled for its loops over the table.
