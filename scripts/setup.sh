#!/usr/bin/env bash
# Installs what is missing for one job: setup.sh build|test|fuzz|train.
# A tool that the machine has is used as it is. Any other goes into .tools/, except a system package.
set -euo pipefail +h # +h: look each program up afresh, since this script installs newer ones.
cd "$(dirname "$0")/.."
# shellcheck source=scripts/env.sh
. scripts/env.sh

readonly TOOLS="$PWD/.tools"
readonly WASM=wasm32-unknown-unknown
readonly RUST=1.96 OLDEST_RUST=1.95
readonly NODE=22 OLDEST_NODE=20.19
readonly PYTHON=3.12 OLDEST_PYTHON=3.11
readonly WASM_PACK=0.14.0 OLDEST_WASM_PACK=0.13
readonly BINARYEN=121 OLDEST_BINARYEN=117

say() { echo "setup: $*" >&2; }

fail() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null; }

# version_of PROGRAM: the first number that its --version prints, or nothing.
version_of() { "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1 || true; }

# has_at_least PROGRAM VERSION
has_at_least() { printf '%s\n' "$2" "$(version_of "$1")" | sort -C -V; }

# from_conda PACKAGE…: fails if the machine has no conda client, or if that cannot download.
from_conda() {
  local client action=create
  [[ -d $TOOLS/conda/conda-meta ]] && action=install
  for client in micromamba mamba conda; do
    has "$client" || continue
    say "installing $* from conda-forge into .tools/"
    CONDA_PKGS_DIRS="$TOOLS/downloads" \
      "$client" "$action" --yes --quiet --prefix "$TOOLS/conda" --override-channels --channel conda-forge "$@"
    return
  done
  return 1
}

# from_cargo CRATE: a debug build, since it compiles in half the time and runs quickly enough.
from_cargo() {
  say "compiling $1 into .tools/, which takes a few minutes once"
  local install=(env CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet --debug --force --root "$TOOLS" "$1")
  "${install[@]}" && return
  # The newest release of a dependency may need a newer Rust than this one.
  say "trying again with the dependencies that $1 was released with"
  "${install[@]}" --locked
}

# from_npm PACKAGE
from_npm() {
  say "installing $1 from npm into .tools/"
  npm install --global --prefix "$TOOLS" "$1"
}

# Uses a rustup home of its own, so the machine's toolchains and default stay as they are.
from_rustup() {
  has rustup || return 1
  say "installing Rust $RUST with rustup into .tools/"
  if ! RUST_BACKTRACE=0 RUSTUP_HOME="$TOOLS/rustup" rustup toolchain install "$RUST" --no-self-update \
    --profile minimal --target "$WASM" --component clippy,rustfmt; then
    say "rustup could not download it"
    rm -rf "$TOOLS/rustup"
    return 1
  fi
  (cd "$TOOLS" && ln -sfn rustup/toolchains/"$RUST"-* rust)
}

# need_apt PACKAGE
need_apt() { has apt-get || fail "$1 is missing. Install it with your system's package manager, then try again."; }

apt_get() {
  local as_root=(env)
  [[ $(id -u) == 0 ]] || as_root=(sudo env)
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
}

# from_system PACKAGE…: the first of these names that apt knows.
from_system() {
  local package
  need_apt "$1"
  say "$1 is missing: installing it as a system package with apt-get, outside .tools/"
  apt_get update
  for package; do
    apt_get install --yes --no-install-recommends "$package" && return
  done
  fail "apt-get could not install $1. Install it yourself, then try again."
}

has_rust() { has_at_least rustc "$OLDEST_RUST" && [[ -d $(rustc --print target-libdir --target "$WASM") ]]; }

has_node() { has_at_least node "$OLDEST_NODE" && has npm; }

has_linters() { cargo clippy --version &>/dev/null && cargo fmt --version &>/dev/null; }

install_rust() {
  from_rustup || from_conda "rust=$RUST" "rust-std-$WASM=$RUST" ||
    fail "Rust for $WASM is missing. Install rustup (https://rustup.rs) or micromamba, then try again."
}

# The wasm-bindgen program must match the crate exactly.
need_wasm_bindgen() {
  local locked
  locked=$(sed -n '/^name = "wasm-bindgen"\r*$/{n;p;}' Cargo.lock | cut -d '"' -f 2)
  [[ $(version_of wasm-bindgen) == "$locked" ]] || from_cargo "wasm-bindgen-cli@$locked"
}

need_node_modules() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "installing the npm packages into node_modules/"
  npm ci --include=dev --no-audit --no-fund
}

need_build_tools() {
  has cc || from_system build-essential
  has_rust || install_rust
  has_node || from_conda "nodejs=$NODE" ||
    fail "Node.js $OLDEST_NODE or later, with npm, is missing. Install it (https://nodejs.org) or micromamba, then try again."
  has_at_least wasm-pack "$OLDEST_WASM_PACK" || from_conda "wasm-pack=$WASM_PACK" || from_cargo "wasm-pack@$WASM_PACK"
  # npm's Binaryen lacks wasm-split, without which the site is built with its wasm in one piece.
  has_at_least wasm-split "$OLDEST_BINARYEN" || from_conda "binaryen=$BINARYEN" ||
    has_at_least wasm-opt "$OLDEST_BINARYEN" || from_npm "binaryen@$BINARYEN"
  need_wasm_bindgen
  need_node_modules
}

# WebKitGTK has no headless mode, so it gets a virtual screen.
need_webkit() {
  has WebKitWebDriver || from_system webkit2gtk-driver
  has xvfb-run || from_system xvfb
  has xauth || from_system xauth
}

# conda-forge's Mosquitto has no WebSockets. Debian's package would start a system service, so it is only unpacked,
# and apt-get installs just the libraries that it needs.
need_mosquitto() {
  PATH=$PATH:/usr/sbin:/usr/local/sbin has mosquitto && return
  need_apt mosquitto
  say "mosquitto is missing: unpacking it into .tools/, and installing its libraries with apt-get, outside .tools/"
  local unpacked=$TOOLS/mosquitto
  rm -rf "$unpacked"
  mkdir -p "$unpacked" "$TOOLS/bin"
  apt_get update
  (cd "$unpacked" && apt-get download -qq mosquitto)
  apt_get satisfy --yes --no-install-recommends "$(dpkg-deb --field "$unpacked"/*.deb Depends)"
  dpkg-deb --extract "$unpacked"/*.deb "$unpacked"
  ln -sf ../mosquitto/usr/sbin/mosquitto "$TOOLS/bin/"
}

# need_python_packages REQUIREMENTS: they go into a virtual environment in .tools/.
need_python_packages() {
  local environment=$TOOLS/python stamp=$TOOLS/python/${1##*/}
  cmp -s "$1" "$stamp" && return
  if [[ ! -x $environment/bin/pip ]]; then
    has_at_least python3 "$OLDEST_PYTHON" || from_conda "python=$PYTHON" || from_system python3-venv
    python3 -c 'import ensurepip' 2>/dev/null || from_system python3-venv
    python3 -m venv "$environment"
  fi
  say "installing the Python packages of $1 into .tools/"
  "$environment/bin/pip" install --quiet --disable-pip-version-check --requirement "$1"
  cp "$1" "$stamp"
}

need_test_tools() {
  need_python_packages training/requirements-lint.txt
  has_linters || install_rust
  has geckodriver || from_conda geckodriver || from_cargo geckodriver
  has firefox || has firefox-esr || [[ ${FIREFOX:-} ]] || from_system firefox-esr firefox
  has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome || [[ ${CHROMIUM:-} ]] ||
    from_system chromium-headless-shell chromium
  if [[ $(uname) == Linux ]]; then need_webkit; fi
  need_mosquitto
}

need_fuzz_tools() {
  has c++ || from_system build-essential
  has cargo-fuzz || from_cargo cargo-fuzz
}

# PyTorch compiles the model with the C++ compiler.
need_train_tools() {
  has c++ || from_system build-essential
  need_python_packages training/requirements.txt
}

case ${1:-} in
  build) need_build_tools ;;
  test | fuzz | train)
    need_build_tools
    "need_$1_tools"
    ;;
  *) fail "usage: scripts/setup.sh build|test|fuzz|train" ;;
esac
