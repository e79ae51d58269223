"""Chromium over its DevTools pipe.

Playwright keeps its tabs visible and incognito, so none is hidden, frozen, discarded or installed.
"""

import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

from tools import programs
from tools.browsers.drivers import until

_DISCARD = """async (url) => {
  const tabs = (await import("./discards.js")).getOrCreateDetailsProvider();
  const { id } = (await tabs.getTabDiscardsInfo()).infos.find((tab) => tab.tabUrl.startsWith(url));
  await tabs.discardById(id, 1);
}"""


class BareChromium:
    def __init__(self, process):
        self._process, self._numbers = process, count(1)

    def send(self, method, session=None, **params):
        message = {"id": next(self._numbers), "method": method, "params": params}
        if session:
            message["sessionId"] = session
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while (reply := self._receive()).get("id") != message["id"]:
            pass
        assert "result" in reply, reply
        return reply["result"]

    def _receive(self):
        text = bytearray()
        while (byte := self._process.stdout.read(1)) != b"\0":
            assert byte, "Chromium has quit"
            text += byte
        return json.loads(text)

    def open(self, url):
        """Opens a tab in front of the others."""
        self.send("Target.createTarget", url=url)
        return self.attach(url)

    def _target(self, url):
        targets = self.send("Target.getTargets")["targetInfos"]
        pages = (it for it in targets if it["type"] == "page" and it["url"].startswith(url))
        return next(pages, {}).get("targetId")

    def attach(self, url):
        target = until(url, lambda: self._target(url))
        return self.send("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]

    def value(self, session, expression):
        answer = self.send(
            "Runtime.evaluate",
            session,
            expression=expression,
            awaitPromise=True,
            returnByValue=True,
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait_for(self, session, condition):
        until(condition, lambda: self.value(session, f"!!({condition})"))

    def discard(self, session, url):
        """As when memory runs short. Chromium spares a tab that is being debugged."""
        self.send("Target.detachFromTarget", sessionId=session)
        manager = self.open("chrome://discards")
        self.wait_for(manager, "document.querySelector('discards-main')")
        self.value(manager, f"({_DISCARD})({json.dumps(url)})")

    def return_to(self, url):
        self.send("Target.activateTarget", targetId=self._target(url))
        return self.attach(url)


@contextmanager
def bare_chromium(program, profile):
    (profile / "Local State").write_text('{"internal_only_uis_enabled": true}')
    flags = ["--headless", "--no-sandbox", "--no-first-run", "--disable-background-networking"]
    flags += ["--remote-debugging-pipe", f"--user-data-dir={profile}", *programs.CHROMIUM_FLAGS]
    # The pipe is descriptors 3 and 4.
    command = [
        "sh",
        "-c",
        'exec "$@" 3<&0 4>&1 </dev/null >&2',
        "sh",
        program,
        *flags,
        "about:blank",
    ]
    # Installing an app writes a launcher into the home folder.
    env = {name: it for name, it in os.environ.items() if not name.startswith("XDG_")}
    env["HOME"] = str(profile)
    with subprocess.Popen(
        command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
    ) as process:
        try:
            yield BareChromium(process)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
