# The ways in. docs/install.md describes them.

PREFIX ?= /usr/local

.PHONY: vendor single-header shared dist install uninstall test-packaging
vendor: ## Copy the headers, and those of SIMDe that they need, into your project. Takes DEST and SIMDE
	@sh packaging/vendor.sh $(CC) $(INCLUDES)

single-header: $(BUILD)/diagops.h ## Write the whole library as one file, build/diagops.h

$(BUILD)/diagops.h: packaging/single-header.awk LICENSE $(HEADERS)
	@mkdir -p $(@D)
	awk -v version=$(VERSION) -f $< > $@

shared: ## Build the shared library, build/libdiagops.so, which chooses its vectors at run time
	@$(MAKE) --no-print-directory -j$(JOBS) $(BUILD)/libdiagops.so

$(BUILD)/shared/%.o: src/%.c $(HEADERS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -O2 -fPIC -DDIAGOPS_EXTERN=1 -DDIAGOPS_DISPATCH=1 $(INCLUDES) $(CFLAGS) -c $< -o $@

# The calls on views are stable under this name. What typed calls import has a version in its symbols instead.
SONAME := libdiagops.so.1
APPLE_SONAME := -Wl,-install_name,@rpath/$(SONAME)
OTHER_SONAME := -Wl,-soname,$(SONAME)
SONAME_FLAG = $(if $(findstring apple,$(shell $(CC) -dumpmachine 2>/dev/null)),$(APPLE_SONAME),$(OTHER_SONAME))

$(BUILD)/$(SONAME): $(patsubst src/%.c,$(BUILD)/shared/%.o,$(wildcard src/*.c))
	$(CC) -shared $(SONAME_FLAG) $(CFLAGS) $^ $(LDFLAGS) -o $@

$(BUILD)/libdiagops.so: $(BUILD)/$(SONAME)
	ln -f $< $@

dist: ## Write the source tarball, build/diagops-VERSION.tar.gz
	sh packaging/dist.sh diagops-$(VERSION) '$(BUILD)'

# Through the environment, so that no character of a path needs quoting. DESTDIR is there already, if it is set.
install uninstall: export PREFIX := $(PREFIX)

install: ## Install the headers and src/, for pkg-config and find_package. Takes PREFIX and DESTDIR
	sh packaging/install.sh install $(VERSION)

uninstall: ## Remove what install wrote, and nothing else. Takes PREFIX and DESTDIR
	sh packaging/install.sh uninstall $(VERSION)

test-packaging: ## Build and run a program through every way of installing
	CC='$(CC)' CXX='$(CXX)' CPPFLAGS='$(filter-out -Iinclude,$(INCLUDES))' bash tests/packaging/run.sh
