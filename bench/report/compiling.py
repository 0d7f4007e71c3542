"""Compiles C text against a tree's headers, and measures the result."""
import dataclasses
import os
import pathlib
import re
import shlex
import subprocess
import sys
import tempfile

CC = tuple(shlex.split(os.environ.get("CC", "cc")))
SCRATCH = tempfile.TemporaryDirectory()


@dataclasses.dataclass
class Compiled:
    path: pathlib.Path
    size: int  # bytes of code and constants
    frame: int  # bytes of the largest stack frame
    seconds: float  # of CPU time


def output_of(*command: str | pathlib.Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def compile_file(tree: pathlib.Path, text: str, flags: tuple[str, ...], cc: tuple[str, ...] = CC) -> Compiled:
    source = pathlib.Path(tempfile.mkdtemp(dir=SCRATCH.name), "file.c")
    source.write_text(text)
    path = source.with_suffix(".o")
    compiler = subprocess.Popen([*cc, f"-I{tree}/include", *shlex.split(os.environ.get("CPPFLAGS", "")), *flags,
                                 "-Werror=implicit-function-declaration", "-fstack-usage", "-c", source, "-o", path])
    _, status, usage = os.wait4(compiler.pid, 0)
    if status != 0:
        sys.exit(f"This did not compile with {' '.join(flags)}:\n{text}")
    sections = re.findall(r"^\.(?:text|rodata|data\.rel\.ro)\S*\s+(\d+)", output_of("size", "-A", path), re.M)
    frames = [line.split("\t")[1] for report in path.parent.glob("*.su") for line in report.read_text().splitlines()]
    return Compiled(path, sum(map(int, sections)), max(map(int, frames), default=0), usage.ru_utime + usage.ru_stime)


def kib(size: int) -> str:
    return f"{size / 1024:.2f}" if size < 10240 else f"{size / 1024:.0f}"
