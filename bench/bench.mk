# The benchmarks. diagops and its peers get the same flags.

FILTER ?= .
BENCH := $(BUILD)/bench-$(MARCH)
BENCH_OBJECTS := $(patsubst bench/%.cpp,$(BENCH)/%.o,$(wildcard bench/*.cpp)) $(BENCH)/with_o2.o \
                 $(if $(HAVE_CLANG),$(BENCH)/with_clang.o) $(if $(HAVE_OPENMP),$(BENCH)/with_openmp.o)
BENCH_CXXFLAGS = -std=c++17 -O3 -DNDEBUG $(ARCH_FLAG) $(if $(HAVE_CLANG),-DHAVE_CLANG) $(if $(HAVE_OPENMP),-DHAVE_OPENMP) \
                 $(patsubst -I%,-isystem %,$(call package,--cflags,eigen3 benchmark))
BENCH_C = $(INCLUDES) $(ARCH_FLAG) -DFILL_WITH=fill_$(basename $(@F)) -c $< -o $@

$(BENCH)/%.o: bench/%.cpp $(wildcard bench/*.h*) $(HEADERS)
	@mkdir -p $(@D)
	$(CXX) $(INCLUDES) $(BENCH_CXXFLAGS) -c $< -o $@

$(BENCH)/with_%.o: bench/builds.c bench/builds.h $(HEADERS)
	@mkdir -p $(@D)
	$(BUILD_WITH_$*) $(BENCH_C)
BUILD_WITH_o2 = $(CC) -O2
BUILD_WITH_clang = clang -O3
BUILD_WITH_openmp = $(CC) -O3 -fopenmp -DDIAGOPS_OPENMP=1

$(BENCH)/bench: $(BENCH_OBJECTS)
	$(CXX) $^ $(if $(HAVE_OPENMP),-fopenmp) $(call package,--libs,benchmark) $(LAPACK_LIBS) $(LDFLAGS) -o $@

.PHONY: bench bench-build bench-full footprint
bench-build: ## Build the benchmarks without running them
	@$(MAKE) --no-print-directory -j$(JOBS) $(BENCH)/bench

bench: bench-build ## Run the quick grid. Takes MARCH=none|x86-64-v3|native and FILTER=regex
	OPENBLAS_NUM_THREADS=1 $(BENCH)/bench --benchmark_filter='$(FILTER)' $(BENCH_ARGS)

bench-full: ## Run the full grid in each build, and write docs/performance.md
	CC='$(CC)' CXX='$(CXX)' $(PYTHON) bench/report.py $(BUILD)

footprint: ## Measure the code size and compile time of a few calls
	CC='$(CC)' $(PYTHON) bench/footprint.py
