# Needs GNU make 3.81 or later. `make V=1` prints the commands.
# CC, CFLAGS, CPPFLAGS, LDFLAGS, LDLIBS, PREFIX and DESTDIR are the caller's.
VERSION = 0.1.0

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
CLASSDIR ?= $(PREFIX)/share/tiling/class
CFLAGS ?= -O3 -g

# Where the products go; set both to keep a second build beside the first.
BIN = bin
BUILD = build

TOOLS = tile-gen tile-check tile-render tile-stats
SCRIPTS = $(notdir $(wildcard tools/class/*))
PAGES = $(notdir $(wildcard man/*.[157]))
LIBRARIES = $(BUILD)/libcli.a $(BUILD)/libimport.a $(BUILD)/libtile.a
PROGRAMS = $(TOOLS:%=$(BIN)/%)
ORACLES = $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/oracle/*.c))
LINKED = $(BUILD)/oracle/checker $(BUILD)/oracle/both-paths $(BUILD)/oracle/patience
BENCHES = $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
FUZZERS = $(patsubst tests/fuzz/%.c,$(BUILD)/fuzz-%,$(wildcard tests/fuzz/*.c))
objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $(1:%=%/*.c))))
OBJECTS = $(call objects,lib/* lib/*/* tools/* tools/*/*)

WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wformat=2 -Wvla
DEFINES = -D_XOPEN_SOURCE=700 -D_FILE_OFFSET_BITS=64 -DVERSION='"$(VERSION)"'
COMPILE = $(CC) -std=c11 -pthread -iquote lib $(DEFINES) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)

# Starts a recipe: names its step and product, and hides the command, unless V is 1.
step = $(if $(filter 1,$(V)),,@$(if $(SILENT),,printf '  %-4s %s\n' $(1) '$@';))
SILENT = $(findstring s,$(filter-out --% $(MAKEOVERRIDES),$(firstword $(MAKEFLAGS))))

all: $(PROGRAMS)

# This file changes when the flags do, and everything compiled depends on it.
SETTINGS = CC CPPFLAGS CFLAGS LDFLAGS LDLIBS
FLAGS = $(foreach name,$(SETTINGS) COMPILE,'$(name)=$(subst ','\'',$($(name)))')
$(BUILD)/settings: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' $(FLAGS) | cmp -s - $@ || printf '%s\n' $(FLAGS) >$@

# `make install` takes the flags of the last build, so that it installs what was built.
ifeq ($(MAKECMDGOALS),install)
ifneq ($(wildcard $(BUILD)/settings),)
$(foreach name,$(SETTINGS),$(eval $(name) := $$(shell sed -n 's/^$(name)=//p' $(BUILD)/settings)))
endif
endif

$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(call step,CC) $(COMPILE) -MMD -MP -c -o $@ $<

.SECONDEXPANSION:
$(LIBRARIES): $(BUILD)/lib%.a: $$(call objects,lib/$$* lib/$$*/*)
	@rm -f $@
	$(call step,AR) $(AR) rcs $@ $^

$(PROGRAMS): $(BIN)/%: $$(call objects,tools/$$* tools/$$*/*) $(LIBRARIES)
	@mkdir -p $(@D)
	$(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -pthread $(LDLIBS)

# The oracles and the benchmark's rivals share no code with the tools.
$(ORACLES) $(BENCHES): $(BUILD)/%: tests/%.c $(wildcard tests/oracle/*.h) $(BUILD)/settings
	@mkdir -p $(@D)
	$(call step,CC) $(COMPILE) -O2 $(LDFLAGS) -o $@ $< $(LDLIBS)

# These test parts of the library, and get no more of it than they name.
$(BUILD)/oracle/checker: $(BUILD)/tests/linked/checker.o $(BUILD)/libtile.a
$(BUILD)/oracle/both-paths: $(BUILD)/tests/linked/both-paths.o $(BUILD)/libimport.a $(BUILD)/libtile.a
$(BUILD)/oracle/patience: $(BUILD)/tests/linked/patience.o $(BUILD)/tools/tile-check/run/patience.o
$(LINKED):
	@mkdir -p $(@D)
	$(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

# tests/fuzz/run builds these with clang.
$(FUZZERS): $(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o \
		$(filter-out %/main.o,$(call objects,$(addprefix tools/,tile-check tile-check/* tile-gen tile-gen/*))) $(LIBRARIES)
	$(call step,LINK) $(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ -pthread $(LDLIBS)

objects: $(OBJECTS)
oracles: $(ORACLES) $(LINKED)
rivals: $(BENCHES)
fuzzers: $(FUZZERS)

test: all oracles
	@MAKE='$(MAKE_COMMAND)' BIN='$(abspath $(BIN))' BUILD='$(abspath $(BUILD))' tests/run $(TESTS)

bench: all oracles rivals
	@MAKE='$(MAKE_COMMAND)' BIN='$(abspath $(BIN))' BUILD='$(abspath $(BUILD))' tests/bench/run $(GROUPS)

install: all
	mkdir -p '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(COMPLETIONDIR)' '$(DESTDIR)$(CLASSDIR)'
	install -m 755 $(PROGRAMS) '$(DESTDIR)$(BINDIR)'
	install -m 755 $(filter-out %.jq,$(SCRIPTS:%=tools/class/%)) '$(DESTDIR)$(CLASSDIR)'
	install -m 644 tools/class/*.jq '$(DESTDIR)$(CLASSDIR)'
	for tool in $(TOOLS); do \
		install -m 644 tools/completion.bash '$(DESTDIR)$(COMPLETIONDIR)'/$$tool || exit; done
	for page in $(PAGES); do section='$(DESTDIR)$(MANDIR)'/man$${page##*.}; \
		mkdir -p "$$section" && install -m 644 man/$$page "$$section" || exit; done

uninstall:
	for tool in $(TOOLS); do \
		rm -f '$(DESTDIR)$(BINDIR)'/$$tool '$(DESTDIR)$(COMPLETIONDIR)'/$$tool || exit; done
	for page in $(PAGES); do rm -f '$(DESTDIR)$(MANDIR)'/man$${page##*.}/$$page || exit; done
	for script in $(SCRIPTS); do rm -f '$(DESTDIR)$(CLASSDIR)'/$$script || exit; done

DIST = tiling-$(VERSION)
dist:
	rm -rf $(BUILD)/$(DIST)
	mkdir -p $(BUILD)/$(DIST)
	cp -R Makefile README.md lib man tests tools $(BUILD)/$(DIST)
	cd $(BUILD) && tar -czf $(DIST).tar.gz $(DIST) && rm -rf $(DIST)

clean:
	rm -rf $(BIN) $(BUILD)

-include $(patsubst %.o,%.d,$(OBJECTS) $(call objects,tests/fuzz tests/linked))

.PHONY: all objects oracles rivals fuzzers test bench install uninstall dist clean FORCE
.DELETE_ON_ERROR:
