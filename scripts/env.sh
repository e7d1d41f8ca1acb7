# Puts the tools that set-up fetched on PATH. In bash or zsh: . scripts/env.sh
# shellcheck shell=bash

tictactoe_tools="$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]:-$0}")/.." >/dev/null && pwd)/.tools"
export PATH="$tictactoe_tools/bin:$tictactoe_tools/rust/bin:$tictactoe_tools/conda/bin:$PATH"
unset tictactoe_tools
