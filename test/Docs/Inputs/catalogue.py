"""Usage: catalogue.py ROOT  Lists what each diagnostic lacks, and fails if there is anything."""

import re
import subprocess
import sys
from pathlib import Path

root = Path(sys.argv[1])


def text_of(folder, *suffixes):
    paths = (path for path in (root / folder).rglob("*") if path.suffix in suffixes)
    return "\n".join(path.read_text(errors="replace") for path in paths)


kinds = re.findall(r'\{\s*"([^"]+)",\s*Severity::(\w+)', text_of("lib/Support/Catalogue", ".h"))
tests = text_of("test", ".al", ".fal", ".kif", ".gdl", ".hrf", ".ir", ".task", ".test")
manual = text_of("docs/diagnostics", ".md")
documented = set(re.findall(r"^\| `([a-z0-9-]+)` \|", manual, re.MULTILINE))
names = [name for name, _ in kinds]


def can_be_hidden(name):
    command = ["al2lp", "check", f"-Wno-{name}", root / "docs" / "examples" / "hanoi.al"]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


gaps = [f"{name} is in the manual only" for name in sorted(documented - set(names))]
for name, severity in kinds:
    checks = {
        "has no test": f"[{name}]" in tests,
        "has no entry in the manual": name in documented,
        "is the name of two diagnostics": names.count(name) == 1,
        "is not known to -Wno-": severity == "Error" or can_be_hidden(name),
    }
    gaps += [f"{name} {gap}" for gap, passed in checks.items() if not passed]
if gaps:
    sys.exit("\n".join(gaps))
print(len(kinds), "diagnostics are covered")
