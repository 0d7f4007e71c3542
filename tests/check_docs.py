"""Every public name is in the manual, every link leads somewhere, and every C or C++ sample compiles and runs.
A block marked `output` after a sample is what it must print.

Usage: check_docs.py SCRATCH_DIRECTORY
"""
import os
import pathlib
import re
import subprocess
import sys

scratch = pathlib.Path(sys.argv[1])
scratch.mkdir(parents=True, exist_ok=True)
COMPILERS = {"c": [os.environ.get("CC", "cc"), "-std=c11"], "cpp": [os.environ.get("CXX", "c++"), "-std=c++11"]}
pages = [pathlib.Path("README.md"), *sorted(pathlib.Path("docs").glob("*.md"))]
REFERENCE = ["docs/reference.md", "docs/contract.md", "docs/configuration.md"]
results = []


def check(ok, message):
    results.append(ok)
    if not ok:
        print("FAILED:", message)


def names_in(text):
    return set(re.findall(r"\b(?:diagops|DIAGOPS)_\w+", text))


code = "".join(path.read_text() for path in pathlib.Path("include").rglob("*.h"))
code = re.sub(r"/\*.*?\*/", "", code, flags=re.S)
public = {name for name in names_in(code) if not re.match(r"diagops_impl_|DIAGOPS_IMPL_|DIAGOPS_(\w+_)?H$|.*_$", name)}
documented = names_in("".join(pathlib.Path(page).read_text() for page in REFERENCE))
check(len(public) > 100 and public <= documented, f"missing from the reference: {sorted(public - documented)}")

for page in pages:
    text = page.read_text()
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        check((page.parent / target).exists(), f"{page} links to {target}")
    samples = re.findall(r"^```(c|cpp)\n(.*?)^```(?:\s+^```output\n(.*?)^```)?", text, re.S | re.M)
    for n, (language, sample, output) in enumerate(samples):
        source = scratch / f"{page.stem}_{n}.{language}"
        source.write_text(sample)
        program = source.with_suffix("")
        built = subprocess.run([*COMPILERS[language], "-Wall", "-Wextra", "-Werror", "-Iinclude", source, "-lm", "-o", program])
        ran = built.returncode == 0 and subprocess.run([program], stdout=subprocess.PIPE, text=True)
        check(bool(ran) and ran.returncode == 0 and output in ("", ran.stdout), source)

print(f"docs: {sum(results)} passed, {results.count(False)} failed")
sys.exit(not all(results))
