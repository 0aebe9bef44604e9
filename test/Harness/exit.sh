#!/usr/bin/env bash
# Usage: exit.sh CODE COMMAND...   Succeeds when the command exits with that code.
expected=$1
shift
"$@"
actual=$?
if ((actual != expected)); then
  echo "expected exit code $expected, got $actual" >&2
  exit 1
fi
