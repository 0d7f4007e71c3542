# The examples. Each checks its own answer.

EXAMPLE := $(BUILD)/examples
EXAMPLE_PROGRAMS := $(addprefix $(EXAMPLE)/,attention kalman kalman_with_loops curve_fit banded_solve containers from_dlpack minimal)
EXAMPLE_FLAGS = -O2 -Wall -Wextra -Wpedantic -Werror $(INCLUDES)
# Versioned tensors need a newer DLPack and NumPy than Debian's. `make deps-all` puts both here.
NUMPY_2 = $(shell sh scripts/tools_dir.sh)/numpy

FOR_attention = -pthread
FOR_banded_solve = $(LAPACK_LIBS)
FOR_from_dlpack = -isystem $(NUMPY_2)/include
FOR_from_dlpack.so = $(FOR_from_dlpack) -shared -fPIC
FOR_kalman_with_loops = -DKALMAN_WITH_LOOPS
FOR_minimal = -std=c99 -Os

define c_example
@mkdir -p $(@D)
$(CC) -std=c11 $(EXAMPLE_FLAGS) $(CFLAGS) $< $(FOR_$(@F)) -lm $(LDFLAGS) -o $@
endef

$(EXAMPLE)/%: examples/%.c $(HEADERS)
	$(c_example)

$(EXAMPLE)/%.so: examples/%.c $(HEADERS)
	$(c_example)

$(EXAMPLE)/kalman_with_loops: examples/kalman.c
	$(c_example)

$(EXAMPLE)/%: examples/%.cpp $(HEADERS)
	@mkdir -p $(@D)
	$(CXX) -std=c++14 $(EXAMPLE_FLAGS) $(patsubst -I%,-isystem %,$(call package,--cflags,eigen3)) $(CXXFLAGS) $< $(LDFLAGS) -o $@

.PHONY: examples
examples: $(EXAMPLE_PROGRAMS) $(EXAMPLE)/from_dlpack.so $(BUILD)/libdiagops.so ## Build and run the examples
	@for program in $(EXAMPLE_PROGRAMS); do $$program || exit; done
	@$(or $(PEER_PYTHON),$(error from_numpy.py needs a Python with NumPy and SciPy: run `make deps-all`)) examples/from_numpy.py $(BUILD)/libdiagops.so
	@$(NUMPY_2)/bin/python examples/from_dlpack.py $(EXAMPLE)/from_dlpack.so
