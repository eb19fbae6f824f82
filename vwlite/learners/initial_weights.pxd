# Compiled for its loops over every slot.
