"""Benchmarks, each run as `python -m bench.NAME`. A target is a ratio taken within one run."""
