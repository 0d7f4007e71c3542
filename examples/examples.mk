# The examples. Each checks its own answer.

EXAMPLE := $(BUILD)/examples
EXAMPLE_PROGRAMS := $(addprefix $(EXAMPLE)/,attention curve_fit banded_solve containers minimal)
EXAMPLE_FLAGS = -O2 -Wall -Wextra -Wpedantic -Werror $(INCLUDES)
FOR_attention = -pthread
FOR_banded_solve = $(LAPACK_LIBS)
FOR_minimal = -std=c99 -Os

$(EXAMPLE)/%: examples/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c11 $(EXAMPLE_FLAGS) $(CFLAGS) $< $(FOR_$*) -lm $(LDFLAGS) -o $@

$(EXAMPLE)/%: examples/%.cpp $(HEADERS)
	@mkdir -p $(@D)
	$(CXX) -std=c++14 $(EXAMPLE_FLAGS) $(patsubst -I%,-isystem %,$(call package,--cflags,eigen3)) $(CXXFLAGS) $< $(LDFLAGS) -o $@

$(EXAMPLE)/%.so: examples/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c11 $(EXAMPLE_FLAGS) $(CFLAGS) -shared -fPIC $< $(LDFLAGS) -o $@

.PHONY: examples
examples: $(EXAMPLE_PROGRAMS) $(EXAMPLE)/from_numpy.so ## Build and run the examples
	@for program in $(EXAMPLE_PROGRAMS); do $$program || exit; done
	@$(or $(PEER_PYTHON),$(error the last example needs a Python with NumPy and SciPy: run `make deps-all`)) examples/from_numpy.py $(EXAMPLE)/from_numpy.so
