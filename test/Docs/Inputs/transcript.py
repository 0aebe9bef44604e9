"""Usage: transcript.py PAGE  Carries out a page of the manual in the current folder.

A `fal` block that opens with `% NAME.al` is added to that file. In a `console` block, each command
after `$` must print the lines below it.
"""

import difflib
import re
import subprocess
import sys
from pathlib import Path

commands = 0
page = Path(sys.argv[1]).read_text()
for kind, block in re.findall(r"^```(fal|console)\n(.*?)^```", page, re.MULTILINE | re.DOTALL):
    if kind == "fal" and (name := re.match(r"% (\S+\.al)", block)):
        with Path(name[1]).open("a") as file:
            file.write(block)
    for exchange in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, *expected = exchange.splitlines()
        printed = subprocess.getoutput(command).splitlines()
        assert printed == expected, "\n".join([command, *difflib.ndiff(expected, printed)])
        commands += 1
print(commands, "commands match")
