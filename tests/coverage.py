"""Line coverage of include/ over every object in a build directory. Usage: coverage.py DIRECTORY PERCENT"""
import collections
import json
import os
import pathlib
import subprocess
import sys

directory, wanted = pathlib.Path(sys.argv[1]), float(sys.argv[2])
hits = collections.Counter()
for data in directory.rglob("*.gcda"):
    report = subprocess.run(["gcov", "--json-format", "--stdout", str(data)], check=True, capture_output=True).stdout
    for source in json.loads(report)["files"]:
        path = os.path.normpath(source["file"])
        for line in source["lines"] if path.startswith("include/") else []:
            hits[path, line["line_number"]] += line["count"]

missed = sorted(place for place, count in hits.items() if count == 0)
for path, line in missed:
    print(f"not run: {path}:{line}")
percent = 100 * (1 - len(missed) / len(hits))
print(f"coverage: {percent:.2f}% of {len(hits)} lines")
sys.exit(percent < wanted)
