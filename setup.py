"""Compile every module that has a `.pxd` header. All other settings are in pyproject.toml."""

import compileall
import importlib.resources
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
    # Either kind of unrolling would hide the loops over a cell's classes from GCC's vectoriser.
    "--param=max-completely-peel-times=3",
    "--param=unroll-jam-max-unroll=1",
    # Kernels rely on inlining to be specialised for constant arguments.
    "-DCYTHON_INLINE=inline __attribute__((always_inline))",
]
RELEASE_FLAGS = ["-O3", "-g0"]
SANITIZER_FLAGS = ["-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]

# On x86-64 the hot modules are compiled again into each of these folders, and vwlite.builds picks one.
AVX2_FLAGS = ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt"]
TUNED_BUILDS = {
    "_avx2": AVX2_FLAGS,
    "_avx512": [*AVX2_FLAGS, "-mavx512f", "-mavx512vl", "-mavx512bw", "-mavx512dq"],
}
HOT_MODULES = {
    "vwlite.core.hashing",
    "vwlite.features.crossing",
    "vwlite.formats.cache.packing",
    "vwlite.formats.text.marks",
    "vwlite.formats.text.numbers",
    "vwlite.formats.text.values",
    "vwlite.features.ngrams",
    "vwlite.learners.coin",
    "vwlite.learners.ftrl",
    "vwlite.learners.optimizer",
    "vwlite.learners.sgd_sweeps",
}

# The C library that parses JSON comes with the package of the same name, and is compiled into the module that calls it.
YYJSON_FOLDER = Path(str(importlib.resources.files("yyjson")))
YYJSON_FLAGS = [f"-I{YYJSON_FOLDER}", "-DYYJSON_DISABLE_WRITER=1", "-DYYJSON_DISABLE_UTILS=1"]


def extension(name: str, source: Path, extra_flags: list[str]) -> Extension:
    mode = SANITIZER_FLAGS if SANITIZE else RELEASE_FLAGS
    sources = [str(source)]
    if name.startswith("vwlite.formats.json."):
        extra_flags = extra_flags + YYJSON_FLAGS
    if name == "vwlite.formats.json.document":
        # setuptools takes no source from outside the project.
        Path("build").mkdir(exist_ok=True)
        sources.append(shutil.copy2(YYJSON_FOLDER / "yyjson.c", "build"))
    # Unless libm is named, the linker binds expf and the like to old versions, which go through a wrapper.
    return Extension(
        name, sources, libraries=["m"], extra_compile_args=FLAGS + mode + extra_flags, extra_link_args=list(mode)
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


def tuned_twin(portable: Extension, folder: str) -> Extension:
    package, _, module = portable.name.rpartition(".")
    Path(*package.split("."), folder).mkdir(exist_ok=True)
    # Object files are named after their sources, so the twin needs a source of its own.
    source = Path(portable.sources[0])
    copy = shutil.copy2(source, source.with_stem(f"{module}{folder}"))
    return extension(f"{package}.{folder}.{module}", copy, TUNED_BUILDS[folder])


if __name__ == "__main__":
    extensions = portable_extensions()
    hot = [each for each in extensions if IS_X86 and each.name in HOT_MODULES]
    extensions += [tuned_twin(each, folder) for each in hot for folder in TUNED_BUILDS]
    # pip does this for an installed copy. A checkout that may not write bytecode would start twice as slowly.
    compileall.compile_dir("vwlite", quiet=1)
    setup(ext_modules=extensions, options={"build_ext": {"parallel": JOBS}})
