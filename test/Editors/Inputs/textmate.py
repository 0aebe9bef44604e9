"""Usage: textmate.py GRAMMAR FILE  Prints each highlighted piece of FILE with its scope.

It covers the flat `match` and `begin`/`end` rules that the grammar uses.
"""

import json
import re
import sys
from pathlib import Path

rules = json.loads(Path(sys.argv[1]).read_text())["patterns"]
patterns = [rule.get("match") or f"{rule['begin']}(?s:.*?){rule['end']}" for rule in rules]
anything = "|".join(f"(?P<rule{index}>{pattern})" for index, pattern in enumerate(patterns))
for piece in re.finditer(anything, Path(sys.argv[2]).read_text()):
    print(rules[int(piece.lastgroup.removeprefix("rule"))]["name"], *piece[0].split())
