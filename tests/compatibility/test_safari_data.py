"""The built page against MDN's data for Safari 15.0 and iOS 15.0. See docs/development.md."""

import base64
import zlib

import pytest

NO_TRANSITION = "screens simply change"

# Each newer feature that the page may use, with what happens without it.
FALLBACKS = {
    "styles": {
        ":has": "a lesson keeps its subtitle on a short screen, and rings lie under walls",
        ":selection": "the system's selection colour",
        ":view-transition": NO_TRANSITION,
        ":view-transition-group": NO_TRANSITION,
        ":view-transition-new": NO_TRANSITION,
        ":view-transition-old": NO_TRANSITION,
        "view-transition-name": NO_TRANSITION,
        "@page": "the print dialog's own margins",
        "accent-color": "the system's accent colour",
        "font-size-adjust": "only ever turned off",
        "resize": "only ever turned off",
        "rx": "a ring keeps its round corners",
        ":-webkit-slider-thumb": "Safari has it; Firefox has the next",
        ":-moz-range-thumb": "for Firefox, in a rule of its own",
        "cursor": "a touch screen has none",
        "forced-color-adjust": "Safari never forces colours",
        "overflow-wrap: anywhere": "break-word, from ui/fallbacks.css",
        "overscroll-behavior": "the page may bounce at the end of a scroll",
        "scroll-behavior": "scrolling is never smooth",
        "size-adjust": "the CRT typeface is drawn smaller",
        "ascent-override": "CRT's hex digits sit a little off centre",
        "descent-override": "as above",
        "text-wrap": "lines are of uneven length",
        "text-size-adjust": "iOS has the prefixed form, and macOS never inflates text",
    },
    "scripts": {
        ".chunks": "a field of MicroPython's loader",
        ".displayName": "a component's name in Preact",
        ".dispose": "Preact Signals defines it",
        ".fromBase64": "atob",
        ".memory": "an export of the WebAssembly binary, not the browser's",
        ".moveBefore": "Preact falls back on insertBefore",
        "DecompressionStream": "fflate",
        "Error.captureStackTrace": "fflate looks for it first",
        "Symbol.dispose": "Preact Signals uses it only as a key",
        "Temporal": "Fluent looks for it first",
        "document.startViewTransition": NO_TRANSITION,
        "navigator.storage": "looked for first",
        "navigator.userActivation": "looked for first",
        "navigator.vibrate": "the phone does not buzz",
    },
    "wasm": {
        "bulk-memory-operations": "none: MDN says 15.1, Emscripten says 15.0",
        "non-trapping-float-to-int-conversions": "none: MDN says 15.1, Emscripten says 15.0",
        "reference-types": "none: MDN dates it with the two above",
    },
}


@pytest.mark.parametrize("kind", FALLBACKS)
def test_every_newer_feature_has_a_fallback(findings, kind):
    known = FALLBACKS[kind]
    bare = [use for use in findings[kind] if use not in known and use.split(": ")[0] not in known]
    assert not bare, f"Safari 15.0 lacks {bare}. Avoid them, or add a fallback and list it above."


def test_the_audit_tells_newer_features_from_guarded_and_old_ones(audit):
    styles = """
      a { color: color-mix(in srgb, red, blue); height: 1dvh; accent-color: red; overflow: clip }
      a:has(b) { backdrop-filter: none } a, a:focus-visible { top: 0 }
      @container (min-width: 1px) { a { top: 0 } } @media (width > 1px) { a { top: 0 } }
      a { width: 1px; width: calc(var(--x) * 1cqw) }
      b { height: 1vh; height: 1svh; aspect-ratio: 1; -webkit-mask: none; mask: none }
      @supports (height: 1lvh) { b { height: 1lvh } }"""
    script = """
      a.at(-1); a.findLast(f); Object.hasOwn(a, b); structuredClone(a); navigator.locks; a.inert;
      window.requestIdleCallback(f); /(?<=a)b/; class A { static {} at() {} }
      a.flatMap(f); a?.replaceAll(b, c); new ResizeObserver(f);"""
    # One function, whose body is `return_call 0`.
    wasm = bytes.fromhex("0061736d01000000 010401600000 03020100 0a06010400 1200 0b")
    packed = base64.b64encode(zlib.compress(wasm, 9)).decode()
    found = audit(f'<style>{styles}</style><script>{script}"{packed}"</script>')
    assert set(found["styles"]) == {
        *("color-mix()", "dvh", "accent-color", "overflow: clip", ":has", "backdrop-filter"),
        *(":focus-visible in a list of older selectors", "@container", "@media ranges", "cqw"),
    }
    assert set(found["scripts"]) == {
        *(".at", ".findLast", "Object.hasOwn", "structuredClone", "navigator.locks", ".inert"),
        *("requestIdleCallback", "lookbehind", "static blocks"),
    }
    assert found["wasm"] == ["tail-calls"]
