"""What this x86-64 processor can run."""

from cython.cimports.vwlite.cpuid import (
    HAS_AVX2,
    HAS_AVX512BW,
    HAS_AVX512DQ,
    HAS_AVX512F,
    HAS_AVX512VL,
    HAS_BMI,
    HAS_BMI2,
    HAS_POPCNT,
)


def runnable_builds() -> list[str]:
    """Name those of setup.py's TUNED_BUILDS whose instructions are all present, the fastest last."""
    if not (HAS_AVX2 and HAS_BMI and HAS_BMI2 and HAS_POPCNT):
        return []
    return ["avx2", "avx512"] if HAS_AVX512F and HAS_AVX512VL and HAS_AVX512BW and HAS_AVX512DQ else ["avx2"]
