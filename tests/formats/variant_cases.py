"""Damaged variant puzzles, each as (decoder, text, the start or the heart of its refusal)."""

from ninelives.engine.formats.variants.andoku import decode_andoku
from ninelives.engine.formats.variants.killers import decode_long_killer, decode_short_killer
from ninelives.engine.formats.variants.solo import decode_solo

EMPTY = "." * 81
ROWS = "".join(str(row) * 9 for row in range(1, 10))
# Solo's walls for a 4×4 board whose groups are its rows.
WALLS = "l" + "_" * 12


def short(start):
    return start.ljust(81, "0")


def long(*numbers, header="3x3::k:"):
    return header + "".join(f"{it}:" for it in [*numbers, *[255] * (81 - len(numbers))])


DAMAGED = [
    (decode_short_killer, "0" * 80, "80 instead of 81"),
    (decode_short_killer, short("?"), "“?” does not belong"),
    (decode_short_killer, short("000000000<"), "arrow at row 2, column 1 points off"),
    (decode_short_killer, short("0><"), "row 1, column 2 has no sum"),
    (
        decode_short_killer,
        short("0I<"),
        "column 2 cannot add up to 18. Its cells make from 3 to 17",
    ),
    (decode_short_killer, short("j<<<<<<<<^"), "10, where the most is 9"),
    (decode_long_killer, long(header="4x4::k:"), "“4x4::k” does not belong"),
    (decode_long_killer, long()[:-4], "80 instead of 81"),
    (decode_long_killer, long("-1"), "“-1” does not belong"),
    (decode_long_killer, long("9" * 5000), "does not belong"),
    (decode_long_killer, long(769, 1025), "row 1, column 1 has two sums, 3 and 4"),
    (decode_andoku, EMPTY[1:] + "||X", "80 instead of 81"),
    (decode_andoku, EMPTY + "||Q", "“Q” does not belong"),
    (decode_andoku, EMPTY + "||P", "not supported: percent"),
    (decode_andoku, EMPTY + "||X|H", "“X|H” does not belong"),
    (decode_andoku, f"{EMPTY}|{ROWS[:-1]}²", "“²” does not belong"),
    (decode_andoku, f"{EMPTY}|{ROWS[:-1]}2", "region at row 2, column 1 has the wrong number"),
    (decode_solo, "3x3#12345", "random seed"),
    (decode_solo, "3x3q:zzzc", "“3x3q” does not belong"),
    (decode_solo, "5x5:a", "no board “5x5”"),
    (decode_solo, "1x9:zzzc", "no board “1x9”"),
    (decode_solo, "2x2:o", "15 instead of 16"),
    (decode_solo, "2x2:5o", "“5” does not belong in a 4×4"),
    (decode_solo, "2x2:p," + WALLS, "2 instead of 1"),
    (decode_solo, "4j:p," + WALLS[1:], "walls"),
    (decode_solo, "4j:p,_k" + WALLS[1:], "region at row 1, column 1 has the wrong number"),
    (decode_solo, f"2x2k:p,{WALLS},10c10c10g", "row 4, column 1 has no sum"),
    (decode_solo, f"2x2k:p,{WALLS},10c9c10c10c", "row 2, column 1 cannot add up to 9"),
]
