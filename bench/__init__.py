"""The benchmarks. Each module with a `run` yields figures, and docs/performance.md holds the current ones."""
