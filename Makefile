# The LLVM major version to build for: one of LLVMS.
LLVM ?= 22
# `PROFILE=dev` builds faster and runs slower.
PROFILE ?= release
# The lit tests to run.
TESTS ?= test

# Where `make install` installs, under DESTDIR if that is set.
export PREFIX ?= /usr/local
export DESTDIR

MAKEFLAGS += --no-print-directory

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
LLVMS := $(shell sed -n 's/^llvm-\([0-9]*\) = .*/\1/p' Cargo.toml)
# `make test` covers these, and `make test-llvms` the others.
TESTED_LLVMS := 14 19 22
OTHER_LLVMS ?= $(filter-out $(TESTED_LLVMS),$(LLVMS))
ifeq ($(filter $(LLVM),$(LLVMS)),)
$(error LLVM=$(LLVM) is not one of $(LLVMS))
endif

CACHE = $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/genx-lower
# Debian 12 has no LLVM after 22. Unless the system has it, that of Debian unstable is unpacked.
UNPACKED = $(if $(filter 23,$(LLVM)),$(if $(shell command -v llvm-config-23),,$(CACHE)/llvm-23))
LLVM_CONFIG ?= $(if $(UNPACKED),$(UNPACKED)/bin/llvm-config,llvm-config-$(LLVM))
SYSTEM_LIBRARIES = $(if $(filter $(UNPACKED)/bin/llvm-config,$(LLVM_CONFIG)),$(UNPACKED)/root/usr/lib/x86_64-linux-gnu)
BUILD = target/llvm-$(LLVM)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
FEATURES = --no-default-features --features llvm-$(LLVM)
CARGO_FLAGS = --locked --profile $(PROFILE) --target-dir target/llvm-$(LLVM) $(FEATURES)
CARGO = LLVM_CONFIG='$(LLVM_CONFIG)' LLVM_SYSTEM_LIBRARIES='$(SYSTEM_LIBRARIES)' GENX_PROFILE=$(notdir $(BUILD)) cargo

# Make expands a whole recipe before it runs the first line, which may be the one that installs
# LLVM. So it is the shell that asks llvm-config, never $(shell).
ASK_LLVM = '$(LLVM_CONFIG)'

.PHONY: plugin command install dist run example setup setup-build test test-latest test-llvms
.PHONY: setup-latest test-esimd lit rust-test doc-test fuzz fuzz-machine fuzz-spirv
.PHONY: test-front-ends test-routes-23 sweep fuzz-routes bench lint clean

plugin:
	$(CARGO) build --lib $(CARGO_FLAGS)

# genx-run links no LLVM, so one build of it serves all.
command:
	$(CARGO) build $(QUIET) $(CARGO_FLAGS)
	cargo build $(QUIET) --locked --profile $(PROFILE) --target-dir target/run --package genx-run
	install -C target/run/$(notdir $(BUILD))/genx-run $(BUILD)

# An LLVM that the user names is not ours to install.
setup-build:
	@$(if $(filter file,$(origin LLVM_CONFIG)),$(if $(UNPACKED),scripts/llvm.sh $(LLVM) '$(UNPACKED)' >/dev/null,scripts/setup.sh build $(LLVM)),:)

setup:
	@scripts/setup.sh test $(TESTED_LLVMS)

install: setup-build
	$(MAKE) command
	scripts/install.sh $(BUILD) $(LLVM) $(VERSION) "$$DESTDIR$$PREFIX"

DIST = genx-lower-$(VERSION)-llvm-$(LLVM)-$(shell uname -m)-linux
dist:
	rm -rf target/dist/$(DIST)
	$(MAKE) install DESTDIR= PREFIX=target/dist/$(DIST)
	mkdir -p dist
	tar -czf dist/$(DIST).tar.gz --owner=0 --group=0 -C target/dist $(DIST)

RUN_SCALE = examples/emulate/scale.ll --kernel scale --on emulator --workgroup 4 --check examples/emulate/x.npy
run: setup-build
	@echo 'Building the plugin and the commands in $(BUILD); the first time takes a few minutes' >&2
	@$(MAKE) --silent command QUIET=--quiet
	@echo '== Before'
	@sed -n '/^define/,/^}/p' examples/genx/gather.ll
	@echo '== genx-lower --cpu Gen9 --validate --remarks examples/genx/gather.ll'
	@$(BUILD)/genx-lower --cpu Gen9 --validate --remarks examples/genx/gather.ll -o $(BUILD)/gather.ll 2>&1
	@echo '== After'
	@sed -n '/^define/,/^}/p' $(BUILD)/gather.ll
	@echo '== A whole kernel'
	@sed -n '1p; /^define/,/^}/p' examples/emulate/scale.ll
	@echo '== genx-run $(RUN_SCALE) 100'
	@$(BUILD)/genx-run $(RUN_SCALE) 100
	@echo '== With one element too many'
	@! $(BUILD)/genx-run $(RUN_SCALE) 101 2>&1

# `NAME=mlir-spirv` picks one of the examples that are written in Rust.
example: command
	$(CARGO) run $(CARGO_FLAGS) --example $(NAME) -- $(ARGS)

test: setup
	for llvm in $(TESTED_LLVMS); do $(MAKE) command lit LLVM=$$llvm || exit 1; done
	$(MAKE) rust-test
	$(MAKE) rust-test PROFILE=dev ARGS='--test stress debug_build'
	$(MAKE) doc-test
	examples/mlir-spirv/run.sh

# `LATEST=DIR` names a folder with your own ocloc, iga64, llvm-spirv-N and spirv-val.
WITH_LATEST = GENX_LATEST=$$(realpath -m '$(or $(LATEST),$(CACHE)/latest/bin)')
WITH_MESA = $(if $(LATEST),,CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER=scripts/mesa.sh)
setup-latest: setup
	@$(if $(LATEST),:,scripts/latest.sh '$(CACHE)/latest' && scripts/mesa.sh /bin/true)
	@scripts/drivers.sh lavapipe /bin/true

test-latest: setup-latest
	for llvm in $(TESTED_LLVMS); do $(MAKE) command LLVM=$$llvm || exit 1; done
	$(WITH_LATEST) $(WITH_MESA) $(CARGO) test $(CARGO_FLAGS) --test latest --test ocloc --test routes --test run $(ARGS)
	$(WITH_LATEST) $(WITH_MESA) $(CARGO) test $(CARGO_FLAGS) --test drivers -- emitted::
	$(WITH_LATEST) $(CARGO) test $(CARGO_FLAGS) --test differential -- machine_code_keeps_the_meaning saved_kernels

# Intel's DPC++ has a licence of its own, so it is not ours to install. `ICPX=FILE` names it.
ICPX ?= icpx
WITH_ICPX = GENX_ICPX=$$(command -v '$(ICPX)' | xargs -r -d '\n' realpath)
test-esimd:
	@command -v '$(ICPX)' >/dev/null || \
		{ echo "This needs Intel's DPC++ on PATH, or ICPX=FILE; see docs/esimd.md" >&2; exit 1; }
	$(MAKE) setup-latest
	$(MAKE) command LLVM=22
	$(WITH_ICPX) $(WITH_LATEST) $(CARGO) test $(CARGO_FLAGS) --test esimd $(ARGS)

# `OTHER_LLVMS='18 20'` picks versions.
test-llvms: setup
	failed=; for llvm in $(OTHER_LLVMS); do \
		config=$$(scripts/llvm.sh $$llvm '$(CACHE)'/llvm-$$llvm) && \
		$(MAKE) command lit LLVM=$$llvm LLVM_CONFIG="$$config" || failed="$$failed $$llvm"; \
	done; \
	$(if $(filter 23,$(OTHER_LLVMS)),$(MAKE) test-routes-23 || failed="$$failed 23";) \
	[ -z "$$failed" ] || { echo "These LLVMs failed:$$failed" >&2; exit 1; }

# The same kernels as with LLVM 22 go down every route, by the command for LLVM 23.
WITH_23 = ROUTES_LLVM=23 GENX_TOOLS_23="$$("$$(scripts/llvm.sh 23 '$(CACHE)/llvm-23')" --bindir)"
test-routes-23: setup-latest
	$(MAKE) setup-build command LLVM=23
	$(WITH_23) $(WITH_LATEST) $(WITH_MESA) ROUTES=emulator,opencl,vulkan,dg2,bmg \
		$(CARGO) test $(CARGO_FLAGS) --test routes

# JAX writes the IR of LLVM 23. `KERNEL=blur` picks kernels, and `ROUTES=vulkan` routes.
FRONT_ENDS_TEST = GENX_FRONT_ENDS='$(CACHE)/front-ends' ROUTES=$(ROUTES) \
	$(WITH_LATEST) $(WITH_MESA) $(CARGO) test $(CARGO_FLAGS) --test front-ends -- --nocapture --test-threads=1
test-front-ends: ROUTES ?= emulator,opencl,vulkan,tgl,dg2,mtl,pvc,bmg,ptl
test-front-ends: setup-latest
	scripts/setup.sh front-ends
	$(MAKE) command LLVM=22
	$(MAKE) setup-build command LLVM=23
	$(FRONT_ENDS_TEST) --skip jax
	$(WITH_23) $(FRONT_ENDS_TEST) jax

# Few builds of LLVM come with lit, FileCheck and `not`, so those of Debian's LLVM 22 serve them all.
LIT_LLVM_CONFIG ?= llvm-config-22
LIT ?= "$$($(LIT_LLVM_CONFIG) --bindir)/lit"
# The verifier of LLVM 15 refuses a call with a vector above 16 KiB, which these tests hold.
LIT_FLAGS_15 = --filter-out 'masked/limit.ll|shuffle/regions.ll|verify/malformed.ll'
# These need clang or tools of LLVM 22, or an lli that takes local pointers of 32 bits.
LIT_FLAGS_23 = --filter-out 'plugin/llvm22/|emulate/.*(launch.test|local.ll)|views/.*(example.test|column.ll)'
lit: plugin
	$(LIT) -sv --no-progress-bar $(LIT_FLAGS_$(LLVM)) $(TESTS) \
		-Dllvm=$(LLVM) -Dplugin='$(CURDIR)/$(BUILD)/libgenx_lower.so' \
		-Dtools="$$($(ASK_LLVM) --bindir)" -Dhelpers="$$($(LIT_LLVM_CONFIG) --bindir)"

# `ARGS='--test planner'` picks tests.
rust-test: plugin
	$(CARGO) test --workspace $(CARGO_FLAGS) $(ARGS)

# Only the API has examples. What is indented in the comments of other modules is a sketch of IR.
doc-test:
	libraries=$$($(ASK_LLVM) --libdir) && \
	RUSTDOCFLAGS=$$(printf -- '-Clink-arg=%s ' -L$$libraries -Wl,-rpath,$$libraries $$($(ASK_LLVM) --libs)) \
		$(CARGO) test --doc $(CARGO_FLAGS) -- src/api src/lib.rs

# `SEED=N CASES=N KIND=name ONLY_LLVM=N JOBS=N` pick the cases; see docs/emulation.md.
# `FORM=long` goes on to fuzz-machine.
FUZZ = FUZZ_SEED=$(SEED) FUZZ_CASES=$(CASES) FUZZ_KIND=$(KIND) FUZZ_LLVM=$(ONLY_LLVM) FUZZ_JOBS=$(JOBS) \
	$(CARGO) test $(CARGO_FLAGS) --test differential -- --nocapture
fuzz: SEED = $(shell date +%s)00
fuzz: CASES = 100000
fuzz: setup
	for llvm in $(or $(ONLY_LLVM),$(TESTED_LLVMS)); do $(MAKE) plugin LLVM=$$llvm || exit 1; done
	$(FUZZ) lowering_keeps_the_meaning
	$(if $(filter long,$(FORM)),$(MAKE) fuzz-machine)

# The same through Debian's Intel compiler and Debian unstable's, into the simulator; see docs/simulation.md.
fuzz-machine: SEED = $(shell date +%s)00
fuzz-machine: CASES = 10000
fuzz-machine: setup-latest
	$(MAKE) plugin LLVM=$(or $(ONLY_LLVM),14)
	$(if $(filter-out 14,$(ONLY_LLVM)),:,$(FUZZ) machine_code_keeps_the_meaning)
	$(WITH_LATEST) $(FUZZ) machine_code_keeps_the_meaning

# Random kernels and shaders through the command, beside lli. `SPIRV_SEEDS=0..100` picks others.
fuzz-spirv: SPIRV_SEEDS ?= 1000..3500
fuzz-spirv: setup-latest
	$(MAKE) command LLVM=22
	SPIRV_SEEDS=$(SPIRV_SEEDS) $(WITH_LATEST) $(WITH_MESA) \
		$(CARGO) test $(CARGO_FLAGS) --test drivers -- emitted::groups::

# The long runs of docs/routes.md, with Debian's tools and then with the current ones.
ROUTES_TEST = $(CARGO) test $(CARGO_FLAGS) --test routes -- --nocapture --test-threads=1
sweep: EVERY = 1
sweep: setup-latest
	for llvm in 14 22; do $(MAKE) command LLVM=$$llvm || exit 1; done
	SWEEP_EVERY=$(EVERY) $(ROUTES_TEST) operation
	SWEEP_EVERY=$(EVERY) SWEEP_DEVICES=6 $(WITH_LATEST) $(WITH_MESA) $(ROUTES_TEST) operation

fuzz-routes: SEED = $(shell date +%s)00
fuzz-routes: CASES = 20000
fuzz-routes: setup-latest
	for llvm in 14 22; do $(MAKE) command LLVM=$$llvm || exit 1; done
	FUZZ_SEED=$(SEED) FUZZ_CASES=$(CASES) $(ROUTES_TEST) random_
	FUZZ_SEED=$(SEED) FUZZ_CASES=$(CASES) $(WITH_LATEST) $(WITH_MESA) $(ROUTES_TEST) random_

# `ARGS=compile-time` picks sections. `KERNEL=softmax` picks within `whole-kernels` and `shaders`, and
# `ROUTES=bmg` within the first.
bench: setup-latest
	scripts/setup.sh bench
	for llvm in 14 22; do $(MAKE) command LLVM=$$llvm || exit 1; done
	$(WITH_ICPX) $(WITH_LATEST) $(WITH_MESA) $(CARGO) bench $(CARGO_FLAGS) --bench bench -- $(ARGS)

# To cargo, "all targets" are those that run by default, which these three do not.
CLIPPY = $(CARGO) clippy --locked --target-dir target/lint $(FEATURES)
RUFF = '$(CACHE)/ruff/bin/ruff'
# No test has code for one LLVM only, so the other versions check the product alone.
lint:
	@scripts/setup.sh lint
	$(RUFF) check
	$(RUFF) format --check
	cargo fmt --all --check
ifeq ($(LLVM),22)
	$(CLIPPY) --workspace --all-targets -- -D warnings
	$(CLIPPY) --test latest --test esimd --test front-ends -- -D warnings
else
	$(CLIPPY) -- -D warnings
endif

clean:
	rm -rf target dist
