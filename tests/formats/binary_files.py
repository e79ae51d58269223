"""Files that are no text, by the message that refuses them."""

import gzip
import io
import zipfile

from fpdf import FPDF
from PIL import Image


def _picture(kind, **options):
    Image.new("RGB", (8, 8)).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def _archive(name, text):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), text)
    return file.getvalue()


def _document(text):
    document = FPDF()
    document.compress = False
    document.add_page()
    document.set_font("Courier", size=8)
    document.cell(text=text)
    return bytes(document.output())


def holding(line):
    """Binary files in which this 9×9 puzzle stands in plain text."""
    grid = "".join(" ".join(line[start : start + 9]) + "\r" for start in range(0, 81, 9))
    return [
        _document(line),
        _archive("week.txt", "Puzzles of the week\n" + f"{line}\n" * 7),
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + b"\xff" * 504 + f"Sunday\r{grid}".encode(),
        _picture("JPEG", comment=f"\n{line}\n"),
    ]


PICTURES = [
    *map(_picture, ("JPEG", "PNG", "GIF", "WEBP", "TIFF", "BMP")),
    b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
]
OTHERS = [
    _archive("xl/workbook.xml", "<workbook/>"),
    _picture("PDF"),
    # It looks as if it might hold a puzzle, and holds none.
    _document("1234567890" * 10),
    gzip.compress(b"1234"),
    b"\0\0\0\x14ftypqt  ",
]
# A text may begin like one of them.
LOOKALIKES = [
    "BM Sudoku 12",
    "PK's puzzle",
    "GIF89a",
    "MZ daily",
    "%PDF-1.4 Rätsel",
    "RIFF of WAVE",
]
