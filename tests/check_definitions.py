"""Go-to-definition in clangd must land just under a comment that names the call. Usage: check_definitions.py SCRATCH"""
import json
import pathlib
import re
import subprocess
import sys
import urllib.parse

CALLS = ["diagops_tril(x, m, x, m, 0)", "diagops_tril_f32(x, m, x, m, 0)", "diagops_nd_tril(v, v, 0)"]
LINES = ["#include <diagops.h>", "void f(float *x, diagops_layout m, diagops_view *v) {", *(f"{c};" for c in CALLS), "}"]
NEAR = 3  # lines from the comment's end

clangd = subprocess.Popen(["clangd", "--background-index=false", "--log=error"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(method, params, **identifier):
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **identifier}).encode()
    clangd.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    clangd.stdin.flush()


def ask(method, params):
    send(method, params, id=1)
    while True:
        length = int(clangd.stdout.readline().split()[1])
        clangd.stdout.readline()
        message = json.loads(clangd.stdout.read(length))
        if message.get("id") == 1:
            return message["result"]


def comment_above(place):
    lines = pathlib.Path(urllib.parse.unquote(place["uri"].removeprefix("file://"))).read_text().splitlines()
    above = "\n".join(lines[:place["range"]["start"]["line"]])
    comment = list(re.finditer(r"/\*.*?\*/", above, re.S))[-1]
    return comment[0] if above.count("\n", comment.end()) < NEAR else ""


ask("initialize", {"capabilities": {}, "initializationOptions": {"fallbackFlags": [f"-I{pathlib.Path('include').resolve()}"]}})
failures = 0
for language in "c", "cpp":
    uri = pathlib.Path(sys.argv[1], f"calls.{language}").resolve().as_uri()
    send("textDocument/didOpen", {"textDocument": {"uri": uri, "languageId": language, "version": 1, "text": "\n".join(LINES)}})
    for line, call in enumerate(CALLS, 2):
        places = ask("textDocument/definition", {"textDocument": {"uri": uri}, "position": {"line": line, "character": 1}})
        if not places or not all(re.search(r"\bdiagops_tril\b", comment_above(place)) for place in places):
            failures += 1
            print(f"{language}: {call} leads to {places}")
clangd.kill()
sys.exit(failures)
