"""Time the reading of tables in each format, and the writing of predictions.

python -m tests.benchmarks.table_files FOLDER [ROWS]
"""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from vwlite.formats.tables.arrays import Cells
from vwlite.formats.tables.csv_output import CsvWriter
from vwlite.tables.choices import ColumnChoices
from vwlite.tables.reading import TableReader

CHOICES = {"titles": ColumnChoices(labels="tags"), "clicks": ColumnChoices(label="click")}
FILES = ["titles.csv", "titles.tsv", "titles.jsonl", "titles.parquet", "clicks.csv", "clicks.parquet"]
ROWS_AT_ONCE = 10_000
LABELS = 100


def titles(rng):
    words = rng.zipf(1.3, (ROWS_AT_ONCE, 9)) % 50_000
    tags = rng.zipf(1.5, (ROWS_AT_ONCE, 3)) % LABELS
    return {
        "title": [" ".join(f"word{each}" for each in row) + ', "why"' * (row[0] == 3) for row in words.tolist()],
        "tags": [str([f"tag{each}" for each in sorted(set(row))]) for row in tags.tolist()],
    }


def clicks(rng):
    counts = {f"count{column}": rng.geometric(0.05, ROWS_AT_ONCE) for column in range(13)}
    codes = (rng.zipf(1.2, (26, ROWS_AT_ONCE)).astype(np.uint32) * np.uint32(2654435761)).tolist()
    fields = {f"field{column}": [f"{code:08x}" for code in each] for column, each in enumerate(codes)}
    return {"click": rng.integers(0, 2, ROWS_AT_ONCE), **counts, **fields}


def generate(path, rows):
    """Repeat one random stretch of rows: the reader remembers nothing of earlier ones but their labels."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    from tests.support.tables import as_csv, as_json_lines, rows_of

    columns = {"titles": titles, "clicks": clicks}[path.stem](np.random.default_rng(0))
    repeats = rows // ROWS_AT_ONCE
    if path.suffix == ".parquet":
        pq.write_table(pa.concat_tables([pa.table(columns)] * repeats), path)
    elif path.suffix == ".jsonl":
        path.write_text(as_json_lines(columns) * repeats)
    else:
        header, body = as_csv(rows_of(columns), delimiter="," if path.suffix == ".csv" else "\t").split("\n", 1)
        path.write_text(f"{header}\n{body * repeats}")


def report(name, work):
    started = time.process_time()
    work()
    peak = Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]
    print(f"{name:16} {time.process_time() - started:6.2f} s of CPU {int(peak) >> 10:5} MiB")


def read(path):
    with TableReader(str(path), CHOICES[path.stem]) as table:
        for _ in table:
            pass


def write(rows):
    probabilities = np.random.default_rng(0).random((ROWS_AT_ONCE, LABELS), np.float32) ** 8
    predictions = Cells.of(["tag1,tag2"] * ROWS_AT_ONCE)
    with CsvWriter("/dev/null", ["prediction", *(f"p_{label}" for label in range(LABELS))]) as writer:
        for _ in range(rows // ROWS_AT_ONCE):
            writer.write([predictions, probabilities])
        writer.commit()


def main(folder, rows="1000000", only=None):
    if only:
        report(only, lambda: read(Path(folder, rows, only)))
        return
    Path(folder, rows).mkdir(parents=True, exist_ok=True)
    report("writing", lambda: write(int(rows)))
    for name in FILES:
        if not Path(folder, rows, name).exists():
            generate(Path(folder, rows, name), int(rows))
        # A process of its own shows each file's memory.
        subprocess.run([sys.executable, "-m", __spec__.name, folder, rows, name], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
