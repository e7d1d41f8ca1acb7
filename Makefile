# docs/developing.md describes these targets. Each installs the tools that it needs first.

SHELL := bash
export PATH := $(shell . scripts/env.sh && echo "$$PATH")

WASM := --target wasm32-unknown-unknown
# wasm-pack gives cargo the test runner's whole path, which cargo would split at a space.
RUNNER_BY_NAME := --config 'target.wasm32-unknown-unknown.runner="wasm-bindgen-test-runner"'
# Keeps a native build to 128-bit vectors, to compare it with WebAssembly.
NARROW := --target-dir target/narrow --config 'target."cfg(unix)".rustflags=["--cfg=disable_dispatch_avx2", "--cfg=disable_dispatch_avx512"]'
PYTHON_TOOLS := .tools/python/bin
FUZZ_CRATE := fuzz/.crate
FUZZ_TARGETS ?= position typed_move gomocup record certificate
FUZZ_SECONDS ?= 60

.PHONY: run dist package test lint test-rust test-package test-relay test-page bench train puzzles book fuzz soak clean
.PHONY: wasm build-tools test-tools fuzz-tools train-tools
# The steps share target/ and pkg/, and cargo already uses every core.
.NOTPARALLEL:

# Some shells export HOST as the machine's name, so only make's command line can open the server to a network.
run: dist
	node scripts/serve.js $(if $(filter command line,$(origin HOST)),--host="$$HOST")

dist: wasm
	node scripts/dist.js

package: wasm
	node scripts/package.js

wasm: build-tools
	wasm-pack build

# A whole run compiles each thing once, which is quicker without the incremental cache.
test: export CARGO_INCREMENTAL = 0
test: lint test-rust test-package test-relay test-page

lint: test-tools wasm
	cargo fmt --check --all
	cargo fmt --check --manifest-path $(FUZZ_CRATE)/Cargo.toml
	cargo clippy --locked --workspace --all-targets --all-features -- -D warnings
	cargo clippy --locked --all-targets $(WASM) -- -D warnings
	cargo clippy --manifest-path $(FUZZ_CRATE)/Cargo.toml --target-dir target --no-default-features -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --workspace --lib --no-deps
	npm run lint
	npm run types
	$(PYTHON_TOOLS)/ruff format --check training
	$(PYTHON_TOOLS)/ruff check training
	cd training && ../$(PYTHON_TOOLS)/mypy

test-rust: test-tools
	cargo test --locked --workspace --tests
	cargo test --locked --doc
	wasm-pack test --headless --firefox $(RUNNER_BY_NAME)

test-package: test-tools package
	npm run test:package

test-relay: test-tools dist
	npm run test:relay

test-page: test-tools dist
	npm run test:unit
	npm run test:page

bench: test-tools dist package
	cargo bench --bench solver
	cargo bench --bench levels
	cargo bench --bench puzzles
	cargo bench --bench certificates
	cargo bench --bench records
	cargo bench --bench advice
	cargo bench --bench swap2
	cargo bench --bench calibration --features training
	cargo build --release
	cargo build --release $(NARROW)
	node benches/search.js
	npm run bench:page
	node benches/workers.js
	node benches/relay.js
ifdef GAMES
	cargo bench --bench steadiness -- --positions "$(GAMES)"
endif
ifdef OPPONENT
	cargo bench --bench matches -- --opponent "$(OPPONENT)" $(MATCH_FLAGS)
endif

train: train-tools
	cargo build --release --features training --example self_play
	$(PYTHON_TOOLS)/python training/train.py $(TRAIN_FLAGS)

puzzles: build-tools
	cargo run --release --example puzzles

# The second run has the new book built in.
book: build-tools
	cargo run --release --features training --example book -- write
	cargo run --release --features training --example book -- verify

# The crate has no unsafe code, so it needs no sanitizer, and so no nightly Rust.
fuzz: fuzz-tools
	for target in $(FUZZ_TARGETS); do \
		mkdir -p "target/corpus/$$target" && \
		cargo fuzz run --fuzz-dir $(FUZZ_CRATE) --target-dir target/fuzz --sanitizer none "$$target" \
			"target/corpus/$$target" "fuzz/seeds/$$target" -- -max_total_time=$(FUZZ_SECONDS) -timeout=10 || exit; \
	done

soak: test-tools dist
	cargo bench --bench long_use
	npm run soak:page

clean:
	rm -rf dist pkg target

build-tools test-tools fuzz-tools train-tools:
	@bash scripts/setup.sh $(@:-tools=)
