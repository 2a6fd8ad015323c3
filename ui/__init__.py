"""Everything a visitor sees. The numbers come from `core`."""
