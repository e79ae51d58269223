"""A tap in a drill is judged by what was asked, and all that is said of a wrong one is true."""

import functools

import pytest

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.work import finish
from ninelives.engine.help.lessons import bank, drills, instances, puzzles
from ninelives.engine.help.lessons.kept import KEPT
from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, climb
from ninelives.engine.techniques.telling import where_to_look

FISH = "x-wing"


def opened(technique, number):
    return finish(drills.exercise(technique, number))


def changed(step):
    return {cell for cell, _ in [*step["place"], *step["remove"]]}


def plain(said):
    return {
        name: next(iter(arg.values())) if isinstance(arg, dict) else arg
        for name, arg in said["args"].items()
    }


class Claims:
    """Each message's claim, worked out from the board, the solution and the step as told."""

    def __init__(self, grid, drill):
        self.grid, self.board, self.step = grid, grid.board, drill["step"]
        self.asks = drill["asks"]
        self.notes = drill["position"]["candidates"]
        self.answers = changed(self.step)
        roles = self.step["cells"]
        self.body = {cell for role in roles if role != "blocker" for cell in roles[role]}

    @functools.cached_property
    def solution(self):
        (solution,) = finish(solve(self.board, self.grid.cells))
        return solution

    @functools.cache  # noqa: B019
    def reached_by(self, technique):
        """Each cell where an instance does what is asked, with where such instances start."""
        reached = {}
        for form in LADDER.on(self.board).only(technique):
            for step in form.steps(self.grid):
                for cell, _ in step.place if self.asks == "place" else [*step.place, *step.remove]:
                    reached.setdefault(cell, []).append(step)
        return reached

    def sees(self, one, other):
        groups = [*self.board.units, *(cage["cells"] for cage in self.board.cages)]
        return one != other and any(one in it and other in it for it in groups)

    def within(self, cell, units):
        return any(cell in self.board.units[unit] for unit in units)

    def filled(self, cell):
        return self.grid.cells[cell]

    def other_technique(self, cell, technique):
        return technique != self.step["technique"] and cell in self.reached_by(technique)

    def not_last(self, cell, in_unit):
        empty = [it for it in self.board.units[in_unit] if not self.grid.cells[it]]
        return cell in empty and len(empty) > 1

    def candidates(self, cell, values):
        return values == self.notes[cell] and len(values) > 1

    def other_place(self, cell, value, in_unit):
        places = [it for it in self.board.units[in_unit] if value in self.notes[it]]
        return cell in places and len(places) > 1

    def pattern(self, cell):
        return cell in self.body and self.unchanged(cell)

    def off_pattern(self, cell):
        return cell not in self.body and self.answers <= self.body

    def edge(self, cell):
        return self.off_pattern(cell) and {"inside", "outside"} & set(self.step["cells"])

    def lacks(self, cell, values):
        lost = {value for _, value in self.step["remove"]}
        return set(values) == lost and not lost & set(self.notes[cell])

    def base(self, cell, in_unit):
        units = self.step["units"]
        is_base = in_unit in units["base"] and self.within(cell, [in_unit])
        return is_base and self.area(cell, units["cover"])

    def area(self, cell, units):
        return not self.within(cell, units) and all(self.within(it, units) for it in self.answers)

    def fin(self, cell, cells):
        return cells == self.step["cells"]["fin"] and not all(self.sees(cell, it) for it in cells)

    def end(self, cell, cells):
        links, groups = self.step["links"], self.step.get("groups", [])
        ends = [
            next((it for it in groups if it[0] == end), [end])
            for end in (links[0][1], links[-1][2])
        ]
        both = ends[0] + ends[1]
        return (
            cells in [[at for at, _ in end] for end in ends]
            and any(self.solution[at] == value for at, value in both)
            and not all(self.sees(cell, at) for at, _ in both)
            and all(self.sees(it, at) for it in self.answers for at, _ in both)
        )

    def sides(self, cell, value):
        sides = [self.step["candidates"][role] for role in ("on", "off")]
        seen = [any(self.sees(cell, at) for at, it in side if it == value) for side in sides]
        return value in self.notes[cell] and not all(seen)

    def unseen(self, cell, value, cells, unseen):
        holds = any(self.solution[it] == value for it in cells)
        return holds and unseen in cells and not self.sees(cell, unseen)

    def no_contradiction(self, cell):
        return cell not in self.reached_by(self.step["technique"])

    no_agreement = no_contradiction

    def no_extra(self, cell):
        return len(self.notes[cell]) == 2 < min(len(self.notes[it]) for it in self.answers)

    def elsewhere(self, cell):
        steps = self.reached_by(self.step["technique"])[cell]
        return all(where_to_look(it, self.grid) != self.step["look"] for it in steps)

    def cage(self, cell, total):
        cage = self.board.cages[self.step["cages"][0]]
        return cage["sum"] == total and cell not in cage["cells"]

    def unchanged(self, cell):
        return cell not in self.answers


def check_every_cell(technique, number):
    """Returns the verdicts."""
    exercise = opened(technique, number)
    drill = exercise.describe()
    claims, asked = Claims(exercise.grid, drill), drill["step"]
    assert asked["technique"] == technique
    assert drill["asks"] == ("place" if asked["place"] else "remove")
    verdicts = [finish(exercise.judge(cell)) for cell in range(81)]
    for cell, verdict in enumerate(verdicts):
        step, miss = verdict["step"], verdict["miss"]
        assert (step is None) != (miss is None)
        if step:
            assert step["technique"] == technique
            assert cell in (dict(step["place"]) if asked["place"] else changed(step))
            assert all(step[key] == asked[key] for key in drill["given"])
            continue
        assert cell not in claims.answers
        shown = {it for cells in miss["cells"].values() for it in cells}
        for said in miss["lines"]:
            args = plain(said)
            shown |= {args.get("cell"), args.get("unseen"), *args.get("cells", [])}
            if not said["id"].startswith("look-"):
                claim = getattr(claims, said["id"].removeprefix("miss-").replace("-", "_"))
                assert args["cell"] == cell
                assert claim(**args), said
        assert not shown & claims.answers, miss
    return verdicts


@pytest.mark.parametrize("technique", KEPT)
def test_all_that_is_said_of_a_tap_is_true_and_gives_no_answer_away(technique):
    verdicts = check_every_cell(technique, 1 + list(KEPT).index(technique))
    assert any(it["miss"] and it["miss"]["lines"][0]["id"] != "miss-filled" for it in verdicts)


@pytest.mark.parametrize(
    ("technique", "reasons"),
    [
        ("full-house", "filled not-last"),
        ("naked-single", "candidates"),
        ("hidden-single", "other-place"),
        ("hidden-pair", "off-pattern"),
        ("x-wing", "pattern lacks base area"),
        ("finned-x-wing", "fin"),
        ("xy-wing", "unseen"),
        ("simple-colouring", "sides"),
        ("bug-plus-one", "no-extra"),
        ("x-chain", "end"),
        ("nishio", "no-contradiction"),
        ("cell-forcing-chain", "no-agreement elsewhere"),
        ("cage-combinations", "cage"),
        ("innies", "edge"),
    ],
)
def test_a_wrong_tap_gets_the_reason_that_is_particular_to_the_technique(technique, reasons):
    said = set()
    for number in range(3):
        exercise = opened(technique, number)
        misses = [finish(exercise.judge(cell))["miss"] for cell in range(81)]
        said |= {line["id"] for miss in misses if miss for line in miss["lines"]}
    assert {f"miss-{reason}" for reason in reasons.split()} <= said
    assert "miss-unchanged" not in said


@pytest.mark.parametrize("technique", ["nishio", "dynamic-forcing-chain", "nested-forcing-chain"])
def test_the_question_about_a_contradiction_names_its_dead_end_as_such(technique):
    step = opened(technique, 1).describe()["step"]
    [end] = [said for said in step["lines"] if said["id"].startswith("tell-empty-")]
    assert step["look"] == {**end, "id": end["id"].replace("tell-empty", "look-dead")}


def test_a_cell_that_another_technique_fills_is_told_so():
    cells = [int(it) for it in "1234" + "3412" + "2143" + "4321"]
    for cell in (0, 1, 4, 5, 15):
        cells[cell] = 0
    grid = Grid(classic_board(4), cells, unique=True)
    exercise = finish(drills.exercise_in(grid, "full-house"))
    assert finish(exercise.judge(15))["step"]["place"] == [(15, 1)]
    other, own = finish(exercise.judge(0))["miss"]["lines"]
    assert plain(other) == {"cell": 0, "technique": "hidden-single"}
    assert own["id"] == "miss-not-last"


@pytest.mark.parametrize("technique", ["hidden-single", "x-wing", "xy-chain", "nishio"])
def test_just_the_cells_that_any_instance_changes_count(technique):
    exercise = opened(technique, 2)
    reached = Claims(exercise.grid, exercise.describe()).reached_by(technique)
    assert {cell for cell in range(81) if finish(exercise.judge(cell))["step"]} == set(reached)


def test_a_search_that_is_cut_short_claims_nothing_about_the_rest(monkeypatch):
    monkeypatch.setattr(instances, "FURTHER_STEPS", 1)
    exercise = finish(drills.exercise_in(bank.position("nishio", 0), "nishio"))
    verdicts = [finish(exercise.judge(cell)) for cell in range(81)]
    assert sum(bool(it["step"]) for it in verdicts) == 1
    assert "miss-no-contradiction" not in str(verdicts)


def test_a_verdict_that_was_given_up_leaves_the_next_one_whole():
    fresh = [finish(drills.exercise_in(bank.position("aic", 1), "aic")) for _ in range(2)]
    for cell in range(81):
        next(fresh[0].judge(cell), None)
    for cell in reversed(range(81)):
        assert finish(fresh[0].judge(cell)) == finish(fresh[1].judge(cell))


@pytest.mark.parametrize(
    ("technique", "number", "cell"),
    [("cats", 0, 0), ([], 0, 0), (FISH, -1, 0), (FISH, True, 0), (FISH, None, 0), (FISH, 1, 81)],
)
def test_a_bad_request_is_refused(technique, number, cell):
    opened(FISH, 1)
    with pytest.raises(EngineError):
        finish(opened(technique, number).judge(cell))


def test_a_fresh_puzzle_needs_its_technique():
    made = [finish(puzzles.puzzle_needing("pointing", number)) for number in range(4)]
    made = [it for it in made if it["fresh"]]
    assert len({it["puzzle"] for it in made}) == len(made) > 1
    rungs = [it for it in LADDER.on(classic_board(9)) if it.rating <= 26]
    for it in made:
        for ladder in (rungs, [rung for rung in rungs if rung.id != "pointing"]):
            grid = Grid(classic_board(9), read_line(it["puzzle"])[1])
            finish(climb(grid, ladder))
            assert (grid.empty_count == 0) == (ladder is rungs)


def test_the_kept_puzzle_stands_in_when_the_search_runs_out(monkeypatch):
    monkeypatch.setattr(puzzles, "STEP_LIMIT", 5)
    made = finish(puzzles.puzzle_needing("pointing", 4))
    assert not made["fresh"]
    assert read_line(made["puzzle"])[1] == bank.puzzle("pointing", 4)[1]
