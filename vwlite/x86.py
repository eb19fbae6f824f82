"""What this x86-64 processor can run."""

from cython.cimports.vwlite.cpuid import HAS_AVX2, HAS_BMI, HAS_BMI2, HAS_POPCNT


def supports_avx2() -> bool:
    """Say whether every instruction set in setup.py's AVX2_FLAGS is present."""
    return HAS_AVX2 and HAS_BMI and HAS_BMI2 and HAS_POPCNT
