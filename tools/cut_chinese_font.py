"""Cut the booklets' Chinese typeface: `.venv/bin/python -m tools.cut_chinese_font FILE`.

FILE is NotoSansCJK-Regular.ttc, from its makers or from Debian's fonts-noto-cjk.
"""

import re
import sys
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTCollection, TTFont

from ninelives.booklet.words import USED
from tools.layout import ROOT

PACKAGE = Path(ROOT, "src", "ninelives")
TARGET = PACKAGE / "booklet" / "fonts" / "noto-sans-sc.ttf"
FAMILY = "Noto Sans CJK SC"
# What the title of a sheet for a class or of a puzzle book is likely to need.
FOR_TITLES = (
    "零一二三四五六七八九十百千第年级班组号册卷期页集本书篇章课节上中下大小学校生老师幼儿园"
    "数独宫格练习题作业测验试卷比赛竞挑战训游戏谜益智趣味逻辑思维入门基础初高进阶提升精选经典标准"
    "每天日周月今星春夏秋冬寒暑假新快乐我们的你家庭亲子宝贝朋友爸妈爷奶爱和与之命"
    "，。、：；！？（）《》“”"  # noqa: RUF001
)


def letters_in_booklets(language: str) -> set[str]:
    source = (PACKAGE / "locales" / f"{language}.ftl").read_text("utf-8")
    messages = re.findall(r"(?m)^([\w-]+) =(.*(?:\n +.*)*)", source)
    return {*"".join(text for name, text in messages if name.startswith(USED))} - {"\n"}


def cut(source: str) -> None:
    [font] = [it for it in TTCollection(source, lazy=True) if it["name"].getDebugName(1) == FAMILY]
    font.recalcTimestamp = False
    subsetter = Subsetter(Options(layout_features=[], hinting=False))
    subsetter.options.drop_tables += ["VORG", "vhea", "vmtx", "BASE"]
    # Latin letters are left to the other faces.
    wanted = letters_in_booklets("zh") | {*FOR_TITLES}
    subsetter.populate(text="".join(letter for letter in wanted if letter > "\u2000"))
    subsetter.subset(font)
    _make_truetype(font)
    font.save(TARGET)


def _make_truetype(font: TTFont) -> None:
    """With PostScript outlines, not every reader of a PDF can copy or search the text."""
    glyphs = {}
    for name, outline in font.getGlyphSet().items():
        pen = TTGlyphPen(None)
        outline.draw(Cu2QuPen(pen, 1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    cut(sys.argv[1])
