# The tests. docs/testing.md says what each target checks.

SANITIZE ?= -fsanitize=address,undefined -fno-sanitize-recover=all
TEST := $(BUILD)/test
TEST_CFLAGS = -std=c11 -g1 $(SANITIZE) $(INCLUDES) $(CFLAGS)
TEST_HEADERS := $(HEADERS) $(wildcard tests/*/*.h)
HARNESS := $(filter-out %/subject.c,$(wildcard tests/harness/*.c))

# One build of the library for each back end. The low threshold brings streaming stores within reach of small cases.
BACKENDS := $(if $(findstring x86_64,$(shell $(CC) -dumpmachine)),avx512 avx2) baseline scalar small
FLAGS_small := -DDIAGOPS_SMALL=1
FLAGS_scalar := -DDIAGOPS_NO_SIMD=1
FLAGS_avx2 := -mavx2 -mf16c
FLAGS_avx512 := -mavx512bw -mavx512vl -mf16c
SUBJECT_FLAGS ?= -O0

TEST_SOURCES := $(filter-out $(if $(HAVE_OPENMP),,%/test_threads.c),$(wildcard tests/test_*.c))
# The slowest to compile comes first.
TEST_OBJECTS := $(TEST)/constant_subject.o $(BACKENDS:%=$(TEST)/subject_%.o) $(TEST)/kernels.o \
    $(TEST)/whole_harness.o $(patsubst tests/%.c,$(TEST)/%.o,tests/harness/arena.c $(TEST_SOURCES))

$(TEST)/subject_%.o: tests/harness/subject.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(TEST_CFLAGS) $(SUBJECT_FLAGS) $(FLAGS_$*) -DDIAGOPS_STREAM_BYTES=8192 \
	    $(if $(filter small,$*),,-DWITH_FORCED_PATHS) -DSUBJECT=subject_$* -c $< -o $@

$(TEST)/constant_subject.o: tests/programs/constant_subject.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -O2 $(or $(filter --coverage,$(SANITIZE)),-DQUICK) $(INCLUDES) $(CFLAGS) -c $< -o $@

# The sanitizers watch the library here. The harness needs them only where it marks memory, and `make fuzz` runs all of it
# under them.
$(TEST)/whole_harness.o: tests/programs/whole_harness.c $(HARNESS) $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -g1 -O3 $(INCLUDES) $(CFLAGS) -c $< -o $@

$(TEST)/harness/arena.o: TEST_CFLAGS += -O2

# The test files share one copy of the kernels, unless they choose switches of their own.
$(TEST)/kernels.o: src/diagops.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) $(TEST_CFLAGS) -DDIAGOPS_EXTERN=1 -c $< -o $@

$(TEST)/%.o: tests/%.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(CC) $(TEST_CFLAGS) $$(grep -q '^#define DIAGOPS_' $< || echo -DDIAGOPS_EXTERN=1) $(call package,--cflags,criterion) -c $< -o $@

$(TEST)/test_threads.o: TEST_CFLAGS += -fopenmp
$(TEST)/test_error_hook.o: tests/harness/subject.c

$(TEST)/tests: $(TEST_OBJECTS)
	$(CC) $(SANITIZE) $(if $(HAVE_OPENMP),-fopenmp) $(CFLAGS) $^ $(call package,--libs,criterion) $(LAPACK_LIBS) -lm $(LDFLAGS) -o $@

.PHONY: test test-headers test-targets test-peers test-docs fuzz coverage lint
test: ## Run the Criterion tests on every back end that this CPU has, under ASan and UBSan
	@$(MAKE) --no-print-directory -j$(JOBS) $(TEST)/tests
	OPENBLAS_NUM_THREADS=1 $(TEST)/tests $(TEST_ARGS)

test-headers: ## Check the headers: warnings, each alone, each type alone, modes, names, sizes, refusals. Takes ONLY=groups
	JOBS=$(JOBS) tests/check_headers.sh $(BUILD)/headers $(ONLY)

test-targets: ## Compare with the reference on other compilers, CPUs and checkers. Takes TARGETS=names
	JOBS=$(JOBS) tests/check_targets.sh $(BUILD)/targets $(TARGETS)

# A distribution's NumPy is seen by its own Python, which may not be the first on the PATH.
PEER_PYTHON ?= $(shell for p in $(PYTHON) /usr/bin/python3; do $$p -c 'import scipy' 2>/dev/null && echo $$p && break; done)

$(BUILD)/libdiagops_test.so: tests/harness/subject.c $(TEST_HEADERS)
	@mkdir -p $(@D)
	$(CC) -shared -fPIC $(INCLUDES) $(CFLAGS) $< -o $@

test-peers: $(BUILD)/libdiagops_test.so ## Compare with NumPy and SciPy
	$(or $(PEER_PYTHON),$(error test-peers needs a Python with NumPy and SciPy: run `make deps-all`)) tests/peers.py $<

test-docs: ## Check that the reference names every public name, and run every sample in the docs
	CC='$(CC)' CXX='$(CXX)' $(PYTHON) tests/check_docs.py $(BUILD)/docs

FUZZ_SECONDS ?= 40
FUZZ_FLAGS ?= -march=native

# Only the library and the target guide the search; the reference would drown them.
$(BUILD)/fuzz/fuzz: tests/programs/fuzz.c tests/harness/subject.c $(HARNESS) $(TEST_HEADERS)
	@mkdir -p $(@D)/corpus
	cd $(@D) && clang -O2 -g1 $(SANITIZE) -I$(CURDIR)/include -c $(abspath $(HARNESS))
	clang -O1 -g1 -fsanitize=fuzzer $(SANITIZE) $(FUZZ_FLAGS) -DDIAGOPS_STREAM_BYTES=8192 -DWITH_FORCED_PATHS $(INCLUDES) \
	    $(wordlist 1,2,$^) $(addprefix $(@D)/,$(notdir $(HARNESS:.c=.o))) -lm -o $@

fuzz: $(BUILD)/fuzz/fuzz ## Fuzz raw views and layouts from a fixed seed. Takes FUZZ_SECONDS
	$< -seed=1 -max_len=160 -max_total_time=$(FUZZ_SECONDS) -timeout=20 -verbosity=0 -print_final_stats=1 \
	    -artifact_prefix=$(<D)/ $(<D)/corpus

coverage: ## Measure the headers' line coverage over all back ends, and fail below 98%
	rm -rf $(BUILD)/coverage
	OMP_NUM_THREADS=3 OMP_WAIT_POLICY=passive $(MAKE) --no-print-directory test BUILD=$(BUILD)/coverage CC=gcc SANITIZE=--coverage SUBJECT_FLAGS="-O0 -fkeep-inline-functions" \
	    FLAGS_scalar='$(FLAGS_scalar) -fopenmp -DDIAGOPS_OPENMP=1 -DDIAGOPS_THREAD_BYTES=4096' LDFLAGS=-fopenmp
	$(PYTHON) tests/coverage.py $(BUILD)/coverage 98

SOURCES = $(shell find include tests bench examples -name '*.[ch]' -o -name '*.[ch]pp')

lint: ## Run clang-format and clang-tidy on all C and C++
	clang-format --dry-run -Werror $(SOURCES)
	JOBS=$(JOBS) BUILD=$(BUILD) tests/check_tidy.sh $(filter %.c %.cpp,$(SOURCES))
