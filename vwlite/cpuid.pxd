# The builtin takes only a literal, which Cython cannot pass, so each question is declared as a value.

cdef extern from *:
    const bint HAS_AVX2 '__builtin_cpu_supports("avx2")'
    const bint HAS_BMI '__builtin_cpu_supports("bmi")'
    const bint HAS_BMI2 '__builtin_cpu_supports("bmi2")'
    const bint HAS_POPCNT '__builtin_cpu_supports("popcnt")'
    const bint HAS_AVX512F '__builtin_cpu_supports("avx512f")'
    const bint HAS_AVX512VL '__builtin_cpu_supports("avx512vl")'
    const bint HAS_AVX512BW '__builtin_cpu_supports("avx512bw")'
    const bint HAS_AVX512DQ '__builtin_cpu_supports("avx512dq")'
