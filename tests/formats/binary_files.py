"""Files that are no text, by the message that refuses them."""

import gzip
import io
import zipfile

from PIL import Image


def _picture(kind):
    Image.new("RGB", (8, 8)).save(file := io.BytesIO(), kind)
    return file.getvalue()


def _workbook():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    return file.getvalue()


PICTURES = [
    *map(_picture, ("JPEG", "PNG", "GIF", "WEBP", "TIFF", "BMP")),
    b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
]
OTHERS = [_workbook(), _picture("PDF"), gzip.compress(b"1234"), b"\0\0\0\x14ftypqt  "]
# A text may begin like one of them.
LOOKALIKES = ["BM Sudoku 12", "PK's puzzle", "MZ daily", "ID3", "%PDF-1.4", "RIFF"]
