"""How much one visitor may upload. `docs/files.md` states the same figures."""

from ..errors import InputError

MEGABYTE = 2**20
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ROWS = 200_000
MAX_LINES = 2_000_000  # Excel may write a million empty ones
MAX_COLUMNS = 500
# Short rows are padded, so a small file could otherwise fill 200,000 × 500 cells.
MAX_CELLS = 5_000_000
MAX_INDICATORS = 100


def check_shape(rows: int, columns: int) -> None:
    if rows > MAX_ROWS:
        raise InputError("too_many_rows", limit=MAX_ROWS)
    if columns > MAX_COLUMNS:
        raise InputError("too_many_columns", limit=MAX_COLUMNS)
    if rows * columns > MAX_CELLS:
        raise InputError("too_many_cells", limit=MAX_CELLS)
