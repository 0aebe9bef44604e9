#!/usr/bin/env bash
# Usage: rewrite.sh FILE PASS [OPTION...]
#
# Prints the IR that PASS makes of FILE, once expanded, and then its answers under the options.
# It fails unless they are the answers from before the pass, in iclingo too if ICLINGO names it.
set -euo pipefail
file=$1
before=propagate-time,expand-functions,expand-actions
after=$before,$2
options=("${@:3}")

# Arguments: the passes, the target and its solver.
answers() {
  al2lp-opt "$file" --passes="$1" --finish --target "$2" "${options[@]}" |
    python3 "$(dirname "$0")/answers.py" "$3"
}

expected=$(answers "$before" clingo clingo)
answers "$after" clingo clingo | diff - <(echo "$expected") >&2
if [[ -n ${ICLINGO:-} ]]; then
  answers "$after" iclingo "$ICLINGO" | diff - <(echo "$expected") >&2
fi
al2lp-opt "$file" --passes="$after"
echo "$expected"
