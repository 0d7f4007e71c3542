# Nothing here is needed to use the headers. `make help` lists the targets.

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

# -march for the demo and the benchmarks. `none` passes no flag.
MARCH ?= $(if $(filter x86_64 amd64,$(shell uname -m)),native,none)
ARCH_FLAG := $(if $(filter-out none,$(MARCH)),-march=$(MARCH))

.DELETE_ON_ERROR:
.PHONY: help deps deps-all demo clean

# Under -j, the goals after `deps` must still wait for it.
ifneq ($(filter deps deps-all,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1=/p' $(MAKEFILE_LIST) | awk '{ name = $$0; sub(/=.*/, "", name); sub(/^[^=]*=/, ""); printf "  %-16s%s\n", name, $$0 }'

deps: ## Install what the demo, the tests and the benchmarks need
	@CC='$(CC)' CXX='$(CXX)' CPPFLAGS='$(CPPFLAGS)' sh scripts/deps.sh

deps-all: ## Install what every other check needs too (Debian, with micromamba)
	@CC='$(CC)' CXX='$(CXX)' CPPFLAGS='$(CPPFLAGS)' sh scripts/deps.sh all
	@sh scripts/conda_deps.sh

demo: ## Show the five framework operators, and time an attention mask
	@mkdir -p $(BUILD)
	$(CC) -std=c11 -O3 $(ARCH_FLAG) $(INCLUDES) $(CFLAGS) examples/demo.c -lm -o $(BUILD)/demo
	@$(BUILD)/demo

clean: ## Remove the build directory
	rm -rf $(BUILD)

include tests/tests.mk
include examples/examples.mk
include bench/bench.mk
include packaging/packaging.mk
