#!/usr/bin/env python3
"""Prints the version that a config.h defines, for Meson's project(), which cannot read a header itself."""
import pathlib
import re
import sys

config: str = pathlib.Path(sys.argv[1]).read_text(encoding="utf-8")
print(".".join(re.findall(r"^#define DIAGOPS_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)", config, re.MULTILINE)))
