"""Speed and memory, measured outside the tests: `python -m benchmarks`."""
