"""Which techniques a lesson is about."""

FAMILIES = {
    "singles": "full-house hidden-single naked-single",
    "locked-candidates": "pointing claiming direct-pointing direct-claiming",
    "subsets": "naked-pair naked-triple naked-quad hidden-pair hidden-triple hidden-quad"
    " direct-hidden-pair direct-hidden-triple",
    "fish": "x-wing swordfish jellyfish finned-x-wing finned-swordfish finned-jellyfish",
    "single-value": "skyscraper two-string-kite turbot-fish empty-rectangle",
    "wings": "xy-wing xyz-wing w-wing",
    "uniqueness": "unique-rectangle-1 unique-rectangle-2 unique-rectangle-3 unique-rectangle-4"
    " bug-plus-one",
    "colouring": "simple-colouring",
    "chains": "x-chain xy-chain aic",
    "forcing-chains": "nishio cell-forcing-chain unit-forcing-chain dynamic-forcing-chain",
}


# Some chain or other reaches most empty cells, so these families' questions name the technique.
_ASKED_BY_NAME = ("chains", "forcing-chains")
# And these are so common that the question also says where to look.
_ASKED_BY_START = ("cell-forcing-chain", "unit-forcing-chain")


def given_in(family: str, technique: str) -> list[str]:
    """Which stages of help are part of the question, and so bind the answer."""
    return ["look"] * (technique in _ASKED_BY_START) + ["technique"] * (family in _ASKED_BY_NAME)


def techniques_of(family: str) -> list[str]:
    return FAMILIES[family].split()
