"""Starting the real server, and asking it for things."""

import http.client
import re
import subprocess
from contextlib import closing, contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit


@contextmanager
def served(command, **options):
    """Run a command that plays, on a free port, until the block ends."""
    command = [*command, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes, **options) as process:
        try:
            greeting = process.stdout.readline()
            url = re.search(r"http://\S+", greeting)
            assert url, greeting or process.stderr.read()
            yield SimpleNamespace(url=url[0], process=process)
        finally:
            process.terminate()


def fetch(url, path="/", method="GET", headers=None):
    """One request, with the path sent as it is written and no proxy in between."""
    with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)) as connection:
        connection.request(method, path, headers=headers or {})
        answer = connection.getresponse()
        return SimpleNamespace(status=answer.status, headers=answer.headers, body=answer.read())
