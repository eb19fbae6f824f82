# The builtin takes only a literal, which Cython cannot pass, so each question is declared as a value.

cdef extern from *:
    const bint HAS_AVX2 '__builtin_cpu_supports("avx2")'
    const bint HAS_BMI '__builtin_cpu_supports("bmi")'
    const bint HAS_BMI2 '__builtin_cpu_supports("bmi2")'
    const bint HAS_POPCNT '__builtin_cpu_supports("popcnt")'
