# The library is its headers; nothing here is needed to use it. `make help` lists the targets.

BUILD ?= build
PYTHON ?= python3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

HEADERS := $(shell find include -name '*.h')
VERSION := $(shell sed -n 's/^\#define DIAGOPS_VERSION_[A-Z]* //p' include/diagops/config.h | paste -s -d . -)

# Looked up when a recipe runs, so that `make deps test` finds what `deps` has just installed.
BREW := $(shell command -v brew >/dev/null && brew --prefix)
INCLUDES = -Iinclude $(if $(BREW),-isystem $(BREW)/include) $(CPPFLAGS)
package = $(shell PKG_CONFIG_PATH="$$PKG_CONFIG_PATH:$(BREW)/opt/openblas/lib/pkgconfig" pkg-config $(1) $(2))
LAPACK_LIBS = $(or $(call package,--silence-errors --libs,openblas),-lopenblas)
HAVE_CLANG := $(shell command -v clang)
HAVE_OPENMP := $(shell echo '\#include <omp.h>' | $(CC) -fopenmp -E -x c - >/dev/null 2>&1 && echo yes)

.DELETE_ON_ERROR:
.PHONY: help
help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | awk -F '\t' '{ printf "  %-16s%s\n", $$1, $$2 }'

include bench/bench.mk
include tests/tests.mk
-include packaging/packaging.mk
