"""Just enough of the W3C WebDriver protocol to drive browsers that Playwright cannot."""

import base64
import http.client
import json
import socket
import subprocess
import time
from contextlib import contextmanager

PATIENCE = 45
SPACE, LEFT, RIGHT = " ", "\ue012", "\ue014"


def until(what, look):
    """The first truthy result of `look`."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.1)
    return found


class Browser:
    def __init__(self, port, capabilities):
        self._port, self._path = port, "/session"
        session = self.send("", {"capabilities": {"alwaysMatch": capabilities}})
        self._path += f"/{session['sessionId']}"
        self.name = "{browserName} {browserVersion}".format(**session["capabilities"])

    def send(self, command, body=None, method=None):
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=2 * PATIENCE)
        method = method or ("GET" if body is None else "POST")
        data = None if body is None else json.dumps(body)
        connection.request(method, self._path + command, data, {"Content-Type": "application/json"})
        response = connection.getresponse()
        value = json.load(response)["value"]
        connection.close()
        assert response.status == 200, f"{command}: {value['error']}: {value['message']}"
        return value

    def run(self, script, *args):
        return self.send("/execute/sync", {"script": script, "args": args})

    def pointer(self, kind, *actions):
        source = {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}}
        self.send("/actions", {"actions": [source | {"actions": actions}]})

    def key(self, key):
        actions = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.send("/actions", {"actions": [{"type": "key", "id": "keys", "actions": actions}]})

    def screenshot(self):
        return base64.b64decode(self.send("/screenshot"))


@contextmanager
def driving(driver, capabilities, log):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with log.open("w") as output:
        process = subprocess.Popen([driver, f"--port={port}"], stdout=output, stderr=output)
    try:
        until(driver, listens)
        browser = Browser(port, capabilities)
        try:
            yield browser
        finally:
            browser.send("", method="DELETE")
    finally:
        process.terminate()
        process.wait(30)
