"""The smallest xlsx and ods files that hold given rows."""

import io
import zipfile
from xml.sax.saxutils import escape

XLSX = "http://schemas.openxmlformats.org"
ODS = "urn:oasis:names:tc:opendocument:xmlns"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx_cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def xlsx(sheets):
    """`sheets` maps a name to its rows, or to the XML of its rows."""
    files, listed, related = {}, "", ""
    for number, (name, rows) in enumerate(sheets.items(), 1):
        if not isinstance(rows, str):
            rows = "".join(_xlsx_row(line, row) for line, row in enumerate(rows, 1))
        files[f"xl/worksheets/sheet{number}.xml"] = (
            f'<worksheet xmlns="{XLSX}/spreadsheetml/2006/main">'
            f"<sheetData>{rows}</sheetData></worksheet>"
        )
        state = "hidden" if name == "Hidden" else "visible"
        listed += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="r{number}"/>'
        related += _relationship(f"r{number}", "worksheet", f"worksheets/sheet{number}.xml")
    relationships = f'<Relationships xmlns="{XLSX}/package/2006/relationships">{{}}</Relationships>'
    files["_rels/.rels"] = relationships.format(
        _relationship("r", "officeDocument", "xl/workbook.xml")
    )
    files["xl/_rels/workbook.xml.rels"] = relationships.format(related)
    files["xl/workbook.xml"] = (
        f'<workbook xmlns="{XLSX}/spreadsheetml/2006/main" '
        f'xmlns:r="{XLSX}/officeDocument/2006/relationships"><sheets>{listed}</sheets></workbook>'
    )
    return zipped(files)


def _xlsx_row(line, row):
    cells = (xlsx_cell(f"{chr(65 + index)}{line}", value) for index, value in enumerate(row))
    return f'<row r="{line}">{"".join(cells)}</row>'


def _relationship(name, kind, target):
    kind = f"{XLSX}/officeDocument/2006/relationships/{kind}"
    return f'<Relationship Id="{name}" Type="{kind}" Target="{target}"/>'


def ods_cell(value, attributes=""):
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return (
        f"<table:table-cell office:value-type={kind} {attributes}>"
        f"<text:p>{escape(str(value))}</text:p></table:table-cell>"
    )


def ods(sheets):
    tables = ""
    for name, rows in sheets.items():
        if not isinstance(rows, str):
            rows = "".join(
                f"<table:table-row>{''.join(map(ods_cell, row))}</table:table-row>" for row in rows
            )
        tables += f'<table:table table:name="{name}">{rows}</table:table>'
    names = " ".join(f'xmlns:{name}="{ODS}:{name}:1.0"' for name in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{ODS}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {names}><office:body><office:spreadsheet>"
            f"{tables}</office:spreadsheet></office:body></office:document-content>",
        }
    )
