// The npm package's entry. The wasm is embedded and starts synchronously, so no runtime or bundler
// needs a flag, a plugin, top-level await or an init call.

import * as bindings from "../pkg/tic_tac_toe_bg.js";
import bytes from "../pkg/tic_tac_toe_bg.wasm";

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), {
  "./tic_tac_toe_bg.js": bindings,
});
bindings.__wbg_set_wasm(exports);
exports.__wbindgen_start();

export {
  analyse,
  chooseMove,
  Dice,
  experiment,
  judgeMove,
  ladder,
  puzzleOfTheDay,
  puzzles,
  solution,
  TicTacToe,
} from "../pkg/tic_tac_toe_bg.js";
