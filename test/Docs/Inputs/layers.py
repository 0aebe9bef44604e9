"""Usage: layers.py ROOT  Prints each include that goes against the order of the architecture page.

A folder that the page does not list counts as part of the folder around it.
"""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
listed = re.findall(
    r"^\| `lib/(\S+)` \|", (root / "docs/architecture.md").read_text(), re.MULTILINE
)


def rank(path):
    return next(listed.index(str(folder)) for folder in path.parents if str(folder) in listed)


checked = 0
for source in sorted(path for path in (root / "lib").rglob("*") if path.suffix in (".h", ".cpp")):
    own = source.relative_to(root / "lib")
    for included in re.findall(r'^#include "(\w+/.*)"', source.read_text(), re.MULTILINE):
        checked += 1
        if rank(Path(included)) > rank(own):
            print(f"{own} includes {included}")
print(f"checked {checked}")
