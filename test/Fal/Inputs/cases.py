"""Usage: cases.py FOLDER SOLVE...  Checks the length and the count in each row of expected.tsv."""

import csv
import subprocess
import sys
from pathlib import Path

folder = Path(sys.argv[1])
rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))


def count(row, *more):
    options = [] if row["options"] == "-" else [row["options"]]
    command = [*sys.argv[2:], folder / f"{row['name']}.al", "-Wno-never-applies", *options, *more]
    return int(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.split()[-1])


for row in rows:
    assert count(row) == int(row["count"]), row
    if row["length"] != "-" and "--horizon" not in row["options"]:
        length = int(row["length"])
        assert count(row, f"--horizon={length}") == int(row["count"]), row
        assert count(row, f"--max-steps={length - 1}") == 0, row
print(len(rows), "rows hold")
