"""A board that is still being drawn, on both interpreters."""

from tests.engine.boards import OWN, SMALL_CAGES

EMPTY = "." * 16


def sketch(both, variant, size=4, regions=(), cages=(), **more):
    cages = [{"cells": cells, "sum": total} for cells, total in cages]
    return both.result(
        "sketch", size=size, variant=variant, regions=list(regions), cages=cages, **more
    )


def flaws(found):
    return [(flaw["id"], flaw["cells"]) for flaw in found["flaws"]]


def test_every_impossible_cage_is_named_and_still_drawn(both):
    cages = [([5, 1], 8), ([0], 0), ([2, 3], 7), ([8, 9, 10, 11, 12], 0)]
    found = sketch(both, "killer", cages=cages)
    assert flaws(found) == [
        ("error-cage-no-sum", [0]),
        ("error-cage-sum", [1, 5]),
        ("error-cage-cells", [8, 9, 10, 11, 12]),
    ]
    assert found["flaws"][1]["args"] == {"row": 1, "column": 2, "sum": 8, "low": 3, "high": 7}
    assert (found["total"], found["full_total"], found["uncaged"]) == (15, 40, 6)
    assert (len(found["board"]["cages"]), found["named"]) == (4, None)
    assert sketch(both, "x", cages=cages)["named"] == {"variant": "x"}


def test_a_wrong_total_needs_no_search_and_a_right_one_gets_cages_to_blame(both):
    whole = sketch(both, "killer", cages=SMALL_CAGES)["named"]
    checked = both.result("check", puzzle=EMPTY, **whole)
    assert (checked["verdict"], checked["rules"]) == ("unique", ["paper"])
    assert sketch(both, "killer", cages=SMALL_CAGES[1:])["named"]
    low = sketch(both, "killer", cages=[([0, 4], 3), *SMALL_CAGES[1:]])
    assert (flaws(low), low["named"]) == ([("error-cage-total", [])], None)

    # The one cell of [5] and the one of [15] have each other's sums.
    swapped = [(cells, {5: 1, 15: 4}.get(cells[0], total)) for cells, total in SMALL_CAGES]
    named = sketch(both, "killer", cages=swapped)["named"]
    checked = both.result("check", puzzle=EMPTY, blame=True, **named)
    assert checked["verdict"] == "none"
    assert {5, 15} & set(checked["cages"]) and len(checked["cages"]) <= 3


def test_regions_are_unfinished_too_large_or_whole(both):
    definition, puzzle, _ = OWN["jigsaw"]
    regions = [5 - region for region in definition["regions"]]
    half = sketch(both, "jigsaw", 6, [*regions[:-2], -1, -1])
    assert (half["unpainted"], half["flaws"], half["named"]) == (2, [], None)
    large = sketch(both, "jigsaw", 6, [*regions[:-1], 5])
    assert flaws(large) == [("error-region-cells", [0, 1, 2, 3, 6, 7, 35])]
    checked = both.result("check", puzzle=puzzle, **sketch(both, "jigsaw", 6, regions)["named"])
    assert (checked["verdict"], checked["rules"]) == ("unique", ["deal", "free", "paper"])


def test_a_single_diagonal_that_was_brought_stays_single(both):
    frame = {"box": [2, 2], "extra_units": [{"kind": "diagonal", "cells": [3, 6, 9, 12]}]}
    found = sketch(both, "x", frame=frame)
    assert [unit["cells"] for unit in found["board"]["units"][12:]] == [[3, 6, 9, 12]]
    assert "board_code" in found["named"]


def test_what_is_no_sketch_is_refused(both):
    good = {"size": 4, "variant": "jigsaw+killer", "regions": [-1] * 16, "cages": []}
    twice = [{"cells": [0], "sum": 1}] * 2
    for bad in ({"size": 5}, {"regions": [4] * 16}, {"cages": [7]}, {"cages": twice}):
        assert both.ask("sketch", **good | bad)["error"]["id"] == "error-board"
