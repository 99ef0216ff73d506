"""The process that `workbook` starts: a workbook on stdin, its cells as JSON on stdout."""

import io
import json
import sys

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from webapp.wordlists.limits import (
    MAX_CELLS,
    MAX_ENTRIES,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_MEMORY,
)

# Any other failure exits with 1, which means "unreadable".
TOO_LARGE = 3


def cell_text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def read_cells(data: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, list[tuple[int, list[str]]]] = {}
    cells = characters = 0
    for sheet in workbook.sheets_metadata:
        if (sheet.typ, sheet.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            continue
        rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
        for line, row in enumerate(rows, 1):
            if row.count("") == len(row):
                continue
            texts = [cell_text(value) for value in row]
            while not texts[-1]:
                texts.pop()
            sheets.setdefault(sheet.name, []).append((line, texts))
            cells += len(texts)
            characters += sum(map(len, texts))
            too_many = len(sheets) > MAX_SHEETS or len(sheets[sheet.name]) > MAX_ENTRIES
            if too_many or cells > MAX_CELLS or characters > MAX_UNPACKED_BYTES // 4:
                raise MemoryError
    return sheets


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        allowed = resource.getrlimit(resource.RLIMIT_AS)[0]
        if not 0 < allowed < MAX_WORKBOOK_MEMORY:
            resource.setrlimit(resource.RLIMIT_AS, (MAX_WORKBOOK_MEMORY, MAX_WORKBOOK_MEMORY))
    try:
        print(json.dumps(read_cells(sys.stdin.buffer.read())))
    except MemoryError:
        sys.exit(TOO_LARGE)
