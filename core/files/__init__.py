"""The parts of the file reader. Use them through `core.tables` and `core.columns`."""
