# The LLVM major version to build for: 14, 19 or 22.
LLVM ?= 22
# `PROFILE=dev` builds faster and runs slower.
PROFILE ?= release
# The lit tests to run.
TESTS ?= test

# Where `make install` installs, under DESTDIR if that is set.
export PREFIX ?= /usr/local
export DESTDIR

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
LLVMS := 14 19 22
LLVM_CONFIG ?= llvm-config-$(LLVM)
# An LLVM that the user names is not ours to install.
SET_UP_BUILD = $(if $(filter file,$(origin LLVM_CONFIG)),scripts/setup.sh build $(LLVM))
TOOLS = $(shell $(LLVM_CONFIG) --bindir)
LIT = $(firstword $(wildcard $(TOOLS)/lit $(TOOLS)/../build/utils/lit/lit.py))
BUILD = target/llvm-$(LLVM)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
PLUGIN = $(CURDIR)/$(BUILD)/libgenx_lower.so
FEATURES = --no-default-features --features llvm-$(LLVM)
CARGO_FLAGS = --locked --profile $(PROFILE) --target-dir target/llvm-$(LLVM) $(FEATURES)
CARGO = LLVM_CONFIG='$(LLVM_CONFIG)' cargo

# Tests are written with typed pointers wherever they have any, which every LLVM reads. These
# folders need LLVM 22.
ONLY_22 := test/llvm22

.PHONY: plugin command install dist run example test lit rust-test fuzz bench lint setup clean

plugin:
	$(CARGO) build --lib $(CARGO_FLAGS)

command:
	$(CARGO) build $(CARGO_FLAGS)

install:
	$(SET_UP_BUILD)
	$(MAKE) command
	scripts/install.sh $(BUILD) $(LLVM) $(VERSION) "$$DESTDIR$$PREFIX"

DIST = genx-lower-$(VERSION)-llvm-$(LLVM)-$(shell uname -m)-linux
dist:
	rm -rf target/dist/$(DIST)
	$(MAKE) install DESTDIR= PREFIX=target/dist/$(DIST)
	mkdir -p dist
	tar -czf dist/$(DIST).tar.gz --owner=0 --group=0 -C target/dist $(DIST)

run:
	$(SET_UP_BUILD)
	$(MAKE) plugin
	@echo '== Before'
	@sed -n '/^define/,/^}/p' examples/genx/gather.ll
	@echo '== After genx-lower<cpu=Gen9>'
	@$(TOOLS)/opt -load-pass-plugin=$(PLUGIN) -passes='genx-lower<cpu=Gen9;validate>' \
		-pass-remarks=genx -S examples/genx/gather.ll -o $(BUILD)/gather.ll
	@sed -n '/^define/,/^}/p' $(BUILD)/gather.ll

# `NAME=mlir-spirv` picks one of the examples that are written in Rust.
example: plugin
	GENX_PROFILE=$(notdir $(BUILD)) $(CARGO) run $(CARGO_FLAGS) --example $(NAME)

setup:
	scripts/setup.sh test

test: setup
	for llvm in $(LLVMS); do $(MAKE) lit LLVM=$$llvm || exit 1; done
	$(MAKE) rust-test
	$(MAKE) example NAME=mlir-spirv

lit: plugin
	python3 $(LIT) -sv --no-progress-bar $(TESTS) \
		$(if $(filter 22,$(LLVM)),,--filter-out '$(ONLY_22)/') \
		-Dllvm=$(LLVM) -Dtools=$(TOOLS) -Dplugin=$(PLUGIN)

# `ARGS='--test planner'` picks tests.
rust-test: plugin
	GENX_PROFILE=$(notdir $(BUILD)) $(CARGO) test $(CARGO_FLAGS) $(ARGS)

# `SEED=N CASES=N KIND=name ONLY_LLVM=N JOBS=N` pick the cases; see docs/emulation.md.
fuzz: SEED = $(shell date +%s)00
fuzz: CASES = 100000
fuzz:
	for llvm in $(or $(ONLY_LLVM),$(LLVMS)); do $(MAKE) plugin LLVM=$$llvm || exit 1; done
	FUZZ_SEED=$(SEED) FUZZ_CASES=$(CASES) FUZZ_KIND=$(KIND) FUZZ_LLVM=$(ONLY_LLVM) FUZZ_JOBS=$(JOBS) \
		$(MAKE) rust-test ARGS='--test differential -- --nocapture lowering_keeps_the_meaning'

# `ARGS=compile-time` picks sections.
bench: setup
	for llvm in 14 22; do $(MAKE) plugin LLVM=$$llvm || exit 1; done
	GENX_PROFILE=$(notdir $(BUILD)) $(CARGO) bench $(CARGO_FLAGS) --bench bench -- $(ARGS)

lint:
	cargo fmt --check
	$(CARGO) clippy --all-targets --locked --target-dir target/lint $(FEATURES) -- -D warnings

clean:
	rm -rf target dist
