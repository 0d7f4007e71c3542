# The ways in. docs/install.md describes them.

PREFIX ?= /usr/local

.PHONY: single-header dist install uninstall test-packaging
single-header: $(BUILD)/diagops.h ## Write the whole library as one file, build/diagops.h

$(BUILD)/diagops.h: packaging/single-header.awk LICENSE $(HEADERS)
	@mkdir -p $(@D)
	awk -v version=$(VERSION) -f $< > $@

dist: ## Write the source tarball, build/diagops-VERSION.tar.gz
	sh packaging/dist.sh diagops-$(VERSION) '$(BUILD)'

# Through the environment, so that no character of a path needs quoting. DESTDIR is there already, if it is set.
install uninstall: export PREFIX := $(PREFIX)

install: ## Install the headers, for pkg-config and find_package. Takes PREFIX and DESTDIR
	sh packaging/install.sh install $(VERSION)

uninstall: ## Remove what install wrote. Takes PREFIX and DESTDIR
	sh packaging/install.sh uninstall

test-packaging: ## Build and run a program through every way of installing
	CC='$(CC)' CXX='$(CXX)' CPPFLAGS='$(filter-out -Iinclude,$(INCLUDES))' bash tests/packaging/run.sh
