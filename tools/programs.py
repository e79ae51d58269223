"""Finding, or else installing, the programs that tests and benchmarks need."""

import os
import shutil
import subprocess
import sys

from tools.layout import PYTHON, SetupError
from tools.steps import exclusive, say, step

CHROMIUM_SETTING = "NINELIVES_CHROMIUM"
CHROMIUM_PLACES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
# The same engine without a browser's windows around it. It opens a tab in a third of the time.
HEADLESS_SHELL = "chromium-headless-shell"

_UNWANTED_FEATURES = (
    # Each new window would load the address bar's own web pages, which takes longer than our page.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
    "InitialWebUI,WebUIReloadButton",
    # Our list replaces Playwright's, so these repeat what it turns off.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades",
    "LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled",
    "PreconnectToSearch",
)
# Without a graphics card Chromium emulates one, which is far slower than drawing in software.
CHROMIUM_FLAGS = ["--disable-gpu", f"--disable-features={','.join(_UNWANTED_FEATURES)}"]


def find_chromium() -> str | None:
    """The system's Chromium. None leaves Playwright to use its own."""
    if chosen := os.environ.get(CHROMIUM_SETTING):
        if found := shutil.which(chosen):
            return found
        raise SetupError(f"{CHROMIUM_SETTING} is {chosen!r}, which is not a program.")
    candidates = (shutil.which(os.path.expandvars(place)) for place in CHROMIUM_PLACES)
    return next(filter(None, candidates), None)


def find_quickest_chromium() -> str | None:
    """The system's headless shell, unless there is none or another program was chosen."""
    shell = None if os.environ.get(CHROMIUM_SETTING) else shutil.which(HEADLESS_SHELL)
    return shell or find_chromium()


def require_chromium() -> None:
    with exclusive("programs"):
        if find_chromium() or (_apt_install("chromium", extra=HEADLESS_SHELL) and find_chromium()):
            return
        try:
            # Does nothing, and asks no server, when Playwright's browser is already there.
            step("Getting Chromium", [PYTHON, "-m", "playwright", "install", "chromium"])
        except SetupError as error:
            advice = f"Install Chromium or Chrome, or set {CHROMIUM_SETTING} to its path."
            raise SetupError(f"{error} {advice}") from error


def require_git() -> None:
    with exclusive("programs"):
        if not shutil.which("git") and not _apt_install("git"):
            raise SetupError("The tests need git. Install it, then run this again.")


def _apt_install(package: str, extra: str | None = None) -> bool:
    """Install a Debian package, and the extra one where it exists, if that needs no password."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if sudo and (
        not shutil.which("sudo") or subprocess.run([*sudo, "true"], capture_output=True).returncode
    ):
        return False
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    try:
        step("Reading the system's package list", [*apt, "update"])
        install = [*apt, "install", "-y", "--no-install-recommends", package]
        if extra and _apt_offers(extra):
            install.append(extra)
        step(f"Installing {package}", install)
    except SetupError as error:
        say(str(error))
        return False
    return True


def _apt_offers(package: str) -> bool:
    return bool(subprocess.run(["apt-cache", "show", package], capture_output=True).stdout)
