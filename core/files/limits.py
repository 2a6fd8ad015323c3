"""How large a file may be. `docs/files.md` states the same figures."""

from dataclasses import dataclass

from ..errors import InputError

MEGABYTE = 2**20
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 200 * MEGABYTE
MAX_ROWS = 200_000
MAX_LINES = 2_000_000  # Excel may write a million empty ones
MAX_COLUMNS = 500
# Short rows are padded, so a small file could otherwise fill 200,000 × 500 cells.
MAX_CELLS = 10_000_000
MAX_INDICATORS = 100


@dataclass(frozen=True)
class Limits:
    """The defaults suit one person's notebook. A server that many share asks for less."""

    file_bytes: int = MAX_BYTES
    unpacked_bytes: int = MAX_UNPACKED_BYTES
    rows: int = MAX_ROWS
    columns: int = MAX_COLUMNS
    cells: int = MAX_CELLS

    def check_file(self, size: int) -> None:
        if not size:
            raise InputError("empty_file")
        if size > self.file_bytes:
            raise InputError("file_too_large", limit=self.file_bytes // MEGABYTE)

    def check_unpacked(self, size: int) -> None:
        if size > self.unpacked_bytes:
            raise InputError("workbook_too_large", limit=self.unpacked_bytes // MEGABYTE)

    def check_shape(self, rows: int, columns: int) -> None:
        if rows > self.rows:
            raise InputError("too_many_rows", limit=self.rows)
        if columns > self.columns:
            raise InputError("too_many_columns", limit=self.columns)
        self.check_cells(rows * columns)

    def check_cells(self, count: int) -> None:
        if count > self.cells:
            raise InputError("too_many_cells", limit=self.cells)


WIDEST = Limits()
