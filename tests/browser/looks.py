"""Measuring what the screen shows."""

import base64
import itertools
import json

from coloraide.everything import ColorAll as Color

THEMES = ["pastel", "dark", "crt", "contrast"]
SIGHTS = [None, "protan", "deutan", "tritan"]


def pixels(tab, points):
    """The colours that the screen really shows at these device pixels."""
    # As text, because Playwright is slow to pass thousands of small lists.
    found = tab.page.evaluate(
        """async ([png, points]) => {
          const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt());
          const image = await createImageBitmap(new Blob([bytes]));
          const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
          pen.drawImage(image, 0, 0);
          const { data, width } = pen.getImageData(0, 0, image.width, image.height);
          const at = ([x, y]) => [0, 1, 2].map((part) => data[4 * (y * width + x) + part]);
          return JSON.stringify(JSON.parse(points).map(at));
        }""",
        [base64.b64encode(tab.page.screenshot()).decode(), json.dumps(points)],
    )
    return json.loads(found)


def colour_of(rgb):
    return Color("srgb", [part / 255 for part in rgb])


def closest_pair(colours):
    """The least CIEDE2000 distance, in any sight, between (value, colour)s of different values."""
    distances = []
    for sight in SIGHTS:
        method = "brettel" if sight == "tritan" else "machado"
        seen = [
            (
                value,
                (colour.filter(sight, method=method).clip() if sight else colour).convert(
                    "lab-d65"
                ),
            )
            for value, colour in colours
        ]
        distances += [
            one.delta_e(other, method="2000")
            for (value, one), (rival, other) in itertools.combinations(seen, 2)
            if value != rival
        ]
    return min(distances)
