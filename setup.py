"""Compile every module that has a `.pxd` header. All other settings are in pyproject.toml."""

import compileall
import os
import platform
import shutil
from pathlib import Path

from Cython.Build import cythonize
from Cython.Compiler import Options
from setuptools import Extension, setup

IS_X86 = platform.machine() in {"x86_64", "AMD64"}
SANITIZE = bool(os.environ.get("VWLITE_SANITIZE"))
JOBS = os.cpu_count() or 1

DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}
FLAGS = [
    # Every operation rounds to float32 as VW's does, so nothing may be fused or reordered.
    "-ffp-contract=off",
    # Neither changes a result; together they let square roots and conditions be vectorised.
    "-fno-math-errno",
    "-fno-trapping-math",
    # Unrolling a loop over the classes of a cell would hide it from GCC's vectoriser.
    "--param=max-completely-peel-times=3",
    # Kernels rely on inlining to be specialised for constant arguments.
    "-DCYTHON_INLINE=inline __attribute__((always_inline))",
]
RELEASE_FLAGS = ["-O3", "-g0"]
SANITIZER_FLAGS = ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

# These are compiled a second time, into an `_avx2` folder from which vwlite.builds prefers them.
AVX2_FLAGS = ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt"]
AVX2_MODULES = {
    "vwlite.core.hashing",
    "vwlite.features.crossing",
    "vwlite.formats.cache.packing",
    "vwlite.formats.text.marks",
    "vwlite.learners.optimizer",
    "vwlite.learners.sgd_sweeps",
}


def extension(name: str, source: Path, extra_flags: list[str]) -> Extension:
    mode = SANITIZER_FLAGS if SANITIZE else RELEASE_FLAGS
    return Extension(
        name, [str(source)], extra_compile_args=FLAGS + mode + extra_flags, extra_link_args=list(mode)
    )


def portable_extensions() -> list[Extension]:
    sources = [header.with_suffix(".py") for header in sorted(Path("vwlite").rglob("*.pxd"))]
    wanted = [source for source in sources if source.exists() and (IS_X86 or source.stem != "x86")]
    Options.warning_errors = True
    return cythonize(
        [extension(".".join(source.with_suffix("").parts), source, []) for source in wanted],
        build_dir="build",
        compiler_directives=DIRECTIVES,
        emit_linenums=SANITIZE,
        nthreads=JOBS,
        quiet=True,
    )


def avx2_twin(portable: Extension) -> Extension:
    package, _, module = portable.name.rpartition(".")
    Path(*package.split("."), "_avx2").mkdir(exist_ok=True)
    # Object files are named after their sources, so the twin needs a source of its own.
    source = Path(portable.sources[0])
    copy = shutil.copy2(source, source.with_stem(f"{module}_avx2"))
    return extension(f"{package}._avx2.{module}", copy, AVX2_FLAGS)


if __name__ == "__main__":
    extensions = portable_extensions()
    extensions += [avx2_twin(each) for each in extensions if IS_X86 and each.name in AVX2_MODULES]
    # pip does this for an installed copy. A checkout that may not write bytecode would start twice as slowly.
    compileall.compile_dir("vwlite", quiet=1)
    setup(ext_modules=extensions, options={"build_ext": {"parallel": JOBS}})
