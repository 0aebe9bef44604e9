"""Usage: search.py SEARCHES MOST_STATES QUALITY FILE [ARGS]  Runs each search alone, for any score.

It prints a line for each with its verdict and its last plan, and fails if one needs more states.
"""

import json
import re
import subprocess
import sys

searches, most_states, quality, *source = sys.argv[1:]
lowered = subprocess.check_output(["al2lp", *source, "--emit", "ir"], text=True)
lowered = re.sub(r"^#target .*", "", lowered, flags=re.MULTILINE)
for search in searches.split(","):
    command = ["al2lp-opt", "-", "-O2", "--search", search, "--quality", quality]
    outcome = json.loads(subprocess.check_output(command, input=lowered, text=True))
    if outcome["states"] > int(most_states):
        sys.exit(f"{search} needs {outcome['states']} states")
    facts = [outcome["verdict"]]
    for plan in outcome["plans"][-1:]:
        facts.append(f"{len(plan['steps'])} steps")
        facts += [f"{key} {plan[key]}" for key in ("cost", "score") if plan[key] is not None]
    print(f"{search}: {', '.join(facts)}.")
