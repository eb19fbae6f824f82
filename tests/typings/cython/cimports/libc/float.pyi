FLT_MAX: float
