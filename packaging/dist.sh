#!/bin/sh
# Writes BUILD/NAME.tar.gz, which unpacks into NAME/. From the top of the source tree: dist.sh NAME BUILD
set -eu

name=$1
mkdir -p "$2"
build=$(CDPATH='' cd "$2" && pwd -P)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# In a checkout, the tracked files. Elsewhere, all but what a build leaves behind.
if [ -e .git ]; then
    git -c core.quotePath=false ls-files
else
    find . \( -path ./build -o -path "./${build#"$(pwd -P)"/}" -o -name __pycache__ \) -prune -o ! -type d -print
fi >"$stage/files"

mkdir "$stage/$name"
tar -cf "$stage/files.tar" -T "$stage/files"
tar -xf "$stage/files.tar" -C "$stage/$name"
chmod -R u+w,go-w,a+rX "$stage/$name"
# COPYFILE_DISABLE keeps the tar of macOS from adding a ._ file for each file.
COPYFILE_DISABLE=1 tar -czf "$build/$name.tar.gz" --numeric-owner -C "$stage" "$name"
