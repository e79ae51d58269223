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


def techniques_of(family: str) -> list[str]:
    return FAMILIES[family].split()
