# ruff: noqa: F821
"""Configures lit, which provides `config` and `lit_config`. See docs/testing.md."""

import os
import shlex
import shutil
from pathlib import Path

import lit.formats

source = Path(config.al2lp_source)
build = Path(config.al2lp_build)
shared = source.parent / "shared"
harness = source / "test" / "Harness"

config.name = "al2lp"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".al", ".fal", ".kif", ".gdl", ".hrf", ".ir", ".task", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(source / "test")
config.test_exec_root = str(build / "test")

folders = [build / "bin", Path(config.filecheck).parent, Path(config.python).parent]
config.environment["PATH"] = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"

iclingo = os.environ.get("ICLINGO", "")
if iclingo:
    config.environment["ICLINGO"] = iclingo
    config.available_features.add("iclingo")
if (shared / "fal").is_dir():
    config.available_features.add("shared")
    if "corpus" in lit_config.params:
        config.available_features.add("corpus")
if config.al2lp_sanitize:
    config.available_features.add("sanitizers")
    # Their usual exit code, 1, is also that of bad input.
    for variable in ("ASAN_OPTIONS", "UBSAN_OPTIONS"):
        config.environment[variable] = "exitcode=99"
config.available_features.update(filter(shutil.which, ["chromium", "vim"]))
if Path("/dev/full").is_char_device():
    config.available_features.add("dev-full")

substitutions = {
    "%build": [build],
    "%cmake": [config.cmake],
    "%differential": ["env", f"PYTHONPATH={source / 'test'}", config.python, "-m", "Differential"],
    "%answers": [config.python, harness / "answers.py", "clingo"],
    "%ianswers": [config.python, harness / "answers.py", iclingo],
    "%examples": [source / "docs" / "examples"],
    "%everywhere": [config.python, harness / "everywhere.py"],
    "%exit": ["bash", harness / "exit.sh"],
    "%iclingo": [iclingo],
    "%python": [config.python],
    "%rewrite": ["bash", harness / "rewrite.sh"],
    "%root": [source],
    "%shared": [shared],
    "%toolchain": config.toolchain,
}
for name, words in substitutions.items():
    config.substitutions.append((name, shlex.join(map(str, words))))
