# The benchmarks. Each file in bench/families becomes a shared object, which the driver loads. diagops and its peers
# get the same flags. docs/performance.md describes the variables.

FILTER ?= .
FAMILIES := %
OPT := -O3
MODE := header
REV :=

BENCH_MODE_plain := -DDIAGOPS_NO_SIMD=1
BENCH_MODE_small := -DDIAGOPS_SMALL=1
BENCH_MODE_extern := -DDIAGOPS_EXTERN=1
BENCH_MODE_dispatch := -DDIAGOPS_EXTERN=1 -DDIAGOPS_DISPATCH=1
BENCH_KERNELS_extern := diagops
BENCH_KERNELS_dispatch := diagops diagops_avx2 diagops_avx512
BENCH_MODE = $(if $(filter header plain small extern dispatch,$(MODE)),$(BENCH_MODE_$(MODE)),$(error MODE is header, plain, small, extern or dispatch))
BENCH_MARCH := $(if $(filter dispatch,$(MODE)),none,$(MARCH))

# include/ and src/ are this tree's, or a copy of revision REV's.
BENCH_COMMIT := $(if $(REV),$(or $(shell git rev-parse --short '$(REV)^{commit}'),$(error no revision $(REV))))
BENCH_TREE := $(if $(REV),$(BUILD)/revision-$(BENCH_COMMIT),.)
BENCH_LIBRARY := $(if $(REV),$(BENCH_TREE)/include/diagops.h,$(HEADERS))

BENCH_COMPILER := $(firstword $(filter-out cc c++ gcc g++,$(notdir $(CC) $(CXX))))
BENCH := $(BUILD)/bench-$(MODE)-$(BENCH_MARCH)$(OPT)$(addprefix -,$(BENCH_COMPILER))$(addprefix -,$(BENCH_COMMIT))
BENCH_DRIVER := $(BUILD)/bench-driver/bench

# With its functions and loops aligned, a cell of a few nanoseconds does not change when its neighbours do.
BENCH_FLAGS = -I$(BENCH_TREE)/include $(filter-out -Iinclude,$(INCLUDES)) $(addprefix -march=,$(filter-out none,$(BENCH_MARCH))) \
              -DNDEBUG -fPIC -fvisibility=hidden -falign-functions=64 -falign-loops=32
BENCH_CXX = $(CXX) -std=c++17 $(OPT) $(BENCH_FLAGS) $(BENCH_MODE) $(if $(HAVE_CLANG),-DHAVE_CLANG) \
            $(patsubst -I%,-isystem %,$(call package,--cflags,eigen3))

# `threads` brings a header-only build of its own, so it says nothing about the other modes.
BENCH_ALL := $(sort $(basename $(notdir $(wildcard bench/families/*.cpp))))
BENCH_CHOSEN := $(filter-out $(if $(and $(HAVE_OPENMP),$(filter header,$(MODE))),,threads),$(filter $(FAMILIES),$(BENCH_ALL)))
BENCH_UNKNOWN := $(strip $(foreach name,$(FAMILIES),$(if $(filter $(name),$(BENCH_ALL)),,$(name))))
BENCH_FAMILIES := $(BENCH_CHOSEN:%=$(BENCH)/%.so)
BENCH_LINKED := $(BENCH)/entry.o $(BENCH_KERNELS_$(MODE):%=$(BENCH)/kernels/%.o)
BENCH_RUN = OPENBLAS_NUM_THREADS=1 $(BENCH_DRIVER) --benchmark_filter='$(FILTER)' $(BENCH_ARGS) $(BENCH_FAMILIES)

$(BUILD)/revision-%/include/diagops.h:
	mkdir -p $(BUILD)/revision-$* && git archive $* | tar -x -m -C $(BUILD)/revision-$*

$(BUILD)/bench-driver/%.o: bench/driver/%.cpp bench/cell.hpp $(wildcard bench/driver/*.hpp)
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -O2 $(INCLUDES) $(call package,--cflags,benchmark) -c $< -o $@

$(BENCH_DRIVER): $(patsubst bench/driver/%.cpp,$(BUILD)/bench-driver/%.o,$(wildcard bench/driver/*.cpp))
	$(CXX) $^ $(call package,--libs,benchmark) -ldl $(LDFLAGS) -o $@

$(BENCH)/entry.o: bench/entry.cpp bench/cell.hpp $(BENCH_LIBRARY)
	@mkdir -p $(@D)
	$(BENCH_CXX) -c $< -o $@

$(BENCH)/kernels/%.o: $(BENCH_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(OPT) $(BENCH_FLAGS) $(BENCH_MODE) -c $(BENCH_TREE)/src/$*.c -o $@

$(BENCH)/with_%.o: bench/builds.c bench/builds.h $(BENCH_LIBRARY)
	@mkdir -p $(@D)
	$(BUILD_WITH_$*) $(BENCH_FLAGS) $(BENCH_MODE) -DFILL_WITH=fill_with_$* -c $< -o $@
BUILD_WITH_o2 = $(CC) -O2
BUILD_WITH_o3 = $(CC) -O3
BUILD_WITH_clang = clang -O3
BUILD_WITH_openmp = $(CC) -O3 -fopenmp -DDIAGOPS_OPENMP=1

# The old object goes first, so that a comparison never loads one that no longer compiles.
$(BENCH_ALL:%=$(BENCH)/%.so): $(BENCH)/%.so: bench/families/%.cpp $(wildcard bench/*.h* bench/calls/*) $(BENCH_LINKED)
	@rm -f $@ && echo 'Compiling $@'
	@$(BENCH_CXX) -shared $< $(filter %.o,$^) $(BENCH_LIBS_$*) $(LAPACK_LIBS) $(LDFLAGS) -o $@
$(BENCH)/cliffs.so: $(BENCH)/with_o2.o $(BENCH)/with_o3.o $(if $(HAVE_CLANG),$(BENCH)/with_clang.o)
$(BENCH)/threads.so: $(BENCH)/with_o3.o $(BENCH)/with_openmp.o
BENCH_LIBS_threads := -fopenmp

# The scan has every typed call twice: as this build makes it, and as its plain loop.
SCAN_HARNESS := $(addprefix tests/harness/,request.h typed_calls.h typed_table.h)
SCAN_MODE_kernels = $(BENCH_MODE)
SCAN_MODE_loops = -DDIAGOPS_SMALL=1
$(BENCH)/scan_%.o: bench/scan/calls.c $(SCAN_HARNESS) $(BENCH_LIBRARY)
	@mkdir -p $(@D)
	$(CC) $(OPT) $(BENCH_FLAGS) $(SCAN_MODE_$*) -DSCANNED=scanned_$* -c $< -o $@

$(BENCH)/scan: $(wildcard bench/scan/*pp) $(SCAN_HARNESS) $(BENCH)/scan_kernels.o $(BENCH)/scan_loops.o \
               $(BENCH_KERNELS_$(MODE):%=$(BENCH)/kernels/%.o)
	$(CXX) -std=c++17 -O1 $(INCLUDES) $(call package,--cflags,benchmark) $(filter %.cpp %.o,$^) \
	    $(call package,--libs,benchmark) $(LDFLAGS) -o $@

.PHONY: bench-scan bench bench-build bench-directory bench-tree bench-compare bench-full bench-report footprint
bench-build: ## Build the benchmarks without running them
	$(if $(BENCH_UNKNOWN),$(error no family $(BENCH_UNKNOWN); there are: $(BENCH_ALL)))
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(BENCH_DRIVER) $(BENCH_FAMILIES)

bench: bench-build ## Run the quick grid. Takes FAMILIES=names, FILTER=regex, MARCH, OPT, MODE and REV
	@$(BENCH_RUN)

bench-scan: ## List the cliffs of every call and kind of number. Takes FILTER=regex, CC, MARCH, OPT and MODE
	@$(MAKE) --no-print-directory -s -j$(JOBS) $(BENCH)/scan
	@$(BENCH)/scan --benchmark_filter='$(FILTER)'

bench-directory:
	@echo $(BENCH)

# An older revision lacks some calls, so the families that make them may fail to compile there.
bench-compare: bench-build ## Time this build in turn with another, such as AGAINST='REV=HEAD~1'
	$(if $(AGAINST),,$(error AGAINST holds the other build's variables, such as AGAINST='REV=HEAD~1'))
	@$(MAKE) --no-print-directory -k bench-build $(AGAINST) 2>$(BUILD)/bench-against.log || \
	    echo 'Some of the other build did not compile: see $(BUILD)/bench-against.log'
	@$(BENCH_RUN) --against="$$($(MAKE) --no-print-directory -s bench-directory $(AGAINST))"

bench-full: ## Run the full grid in each build, and write docs/performance.md
	CXX='$(CXX)' $(PYTHON) bench/report/collect.py $(BUILD)/bench-results
	@$(MAKE) --no-print-directory bench-report

bench-report: ## Write docs/performance.md again, from the figures of the last bench-full
	$(PYTHON) bench/report/report.py $(BUILD)/bench-results

bench-tree: $(BENCH_LIBRARY)
	@echo $(BENCH_TREE)

# A comparison is of the last table alone, whose files are compiled one at a time.
footprint: export CC := $(CC)
footprint: export CPPFLAGS := $(CPPFLAGS)
footprint: $(BENCH_LIBRARY) ## Measure code size, stack and compile time. Takes FILTER=regex, REV and AGAINST
	$(if $(AGAINST),,@$(PYTHON) bench/report/footprint.py $(BENCH_TREE) $(JOBS) '$(FILTER)')
	@$(PYTHON) bench/report/adoption.py $(BENCH_TREE) '$(FILTER)' \
	    $(if $(AGAINST),"$$($(MAKE) --no-print-directory -s bench-tree REV= $(AGAINST))")
