# Compiled for its loops over rows.
