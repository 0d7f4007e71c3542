#!/bin/sh
# Prints the directory of the tools that come from conda-forge. It is outside the checkout, so that checkouts share it.
echo "${DIAGOPS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/diagops}"
