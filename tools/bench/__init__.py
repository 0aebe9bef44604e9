"""The benchmark, which `tools/dev bench` runs."""
