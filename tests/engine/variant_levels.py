"""What a generated variant promises. Solutions are counted by SAT, with nothing from the engine."""

from itertools import combinations

from pysat.solvers import Solver

from ninelives.engine.game.presets import PRESETS
from tests.engine.coaching import Seat
from tests.engine.reference import cells_of, units

# (variant, size, rules, level): clues
RECIPES = {
    (preset.variant, preset.size, preset.rules, level): clues
    for preset in PRESETS
    if preset.variant != "classic"
    for level, clues, _ in preset.levels
}
DIAGONALS = [list(range(0, 81, 10)), list(range(8, 73, 8))]
WINDOWS = [
    [9 * (top + row) + left + column for row in range(3) for column in range(3)]
    for top in (1, 5)
    for left in (1, 5)
]


def generate(engine, variant, size, rules, level, seed):
    order = {"variant": variant, "size": size, "rules": rules, "level": level, "seed": str(seed)}
    return engine.ask("generate", **order)["result"]


def faults_of(engine, made):
    """The promises that a generated puzzle breaks."""
    variant, size, rules, level = (made[key] for key in ("variant", "size", "rules", "level"))
    clues, solution = cells_of(made["puzzle"]), cells_of(made["solution"])
    cages, regions = made.get("cages", []), regions_of(made)
    plain = units(size)[: 2 * size] if regions else units(size)
    own = regions or {"x": DIAGONALS, "windoku": WINDOWS}.get(variant, [])
    facts = {key: made[key] for key in ("puzzle", "variant", "regions", "cages") if key in made}
    graded = engine.ask("grade", **facts)["result"]["level"]
    given, most = size * size - clues.count(0), RECIPES[variant, size, rules, level]
    kept = {
        "one solution": solutions(size, clues, plain + own, cages) == [solution],
        "needs the rule": len(solutions(size, clues, plain)) == 2
        and not (regions and solutions(size, solution, units(size))),
        "clues": given == most if rules == "deal" else given <= most,
        "level": graded in ("easy", "medium") if rules == "deal" else graded == level,
        "regions": all(is_connected(it, size) and is_irregular(it, size) for it in regions),
        "cages": are_good_cages([cage["cells"] for cage in cages], size) == (variant == "killer"),
        "coach": rules == "deal" or is_won_by_the_coach(engine, made),
    }
    return [promise for promise, is_kept in kept.items() if not is_kept]


def regions_of(made):
    numbers = made.get("regions", [])
    return [[cell for cell, it in enumerate(numbers) if it == own] for own in set(numbers)]


def solutions(size, clues, groups, cages=()):
    """Up to two, where each of the groups holds every value."""
    values = range(1, size + 1)
    once = [[cell * size + value for value in values] for cell in range(size * size)]
    once += [[cell * size + value for cell in group] for group in groups for value in values]
    clauses = once + [[-one, -other] for it in once for one, other in combinations(it, 2)]
    clauses += [[cell * size + clue] for cell, clue in enumerate(clues) if clue]
    choice = size**3
    for cage in cages:
        # One of its combinations is chosen, and has each of its values in some cell.
        cells, first = cage["cells"], choice + 1
        for held in combinations(values, len(cells)):
            if sum(held) == cage["sum"]:
                choice += 1
                clauses += [[-choice] + [cell * size + value for cell in cells] for value in held]
        clauses.append(list(range(first, choice + 1)))
    found = []
    with Solver(bootstrap_with=clauses) as solver:
        while len(found) < 2 and solver.solve():
            chosen = [literal for literal in solver.get_model() if 0 < literal <= size**3]
            found.append([(literal - 1) % size + 1 for literal in chosen])
            solver.add_clause([-literal for literal in chosen])
    return found


def is_connected(cells, size):
    left = {divmod(cell, size) for cell in cells}
    reached = [left.pop()]
    for row, column in reached:
        near = left & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        left -= near
        reached += near
    return not left


def is_irregular(cells, size):
    """No rectangle, and with at most two thirds of any line."""
    rows, columns = [cell // size for cell in cells], [cell % size for cell in cells]
    longest = max(line.count(it) for line in (rows, columns) for it in line)
    return len(set(rows)) * len(set(columns)) > size and 3 * longest <= 2 * size


def are_good_cages(cages, size):
    is_cover = sorted(cell for cells in cages for cell in cells) == list(range(size * size))
    return is_cover and all(2 <= len(cells) <= 5 and is_connected(cells, size) for cells in cages)


def is_won_by_the_coach(engine, made):
    seat = Seat(engine, made)
    for _ in range(made["size"] ** 3):
        told = seat.coach().get("explanation")
        if not told:
            break
        seat.follow(told["step"])
        if seat.view["status"] != "playing":
            break
    return seat.view["status"] == "won"
