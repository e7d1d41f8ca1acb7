/** An opening book for the benchmark: every line has 8 moves, and no line makes five. */

const [DEPTH, BRANCHES] = [8, 5];
const SIDE = 15;

/** The point of a move in SGF. Each ply has a row of its own, so no cell is played twice. */
const point = (ply, branch) => String.fromCharCode(97 + ((ply * 4 + branch * 2) % SIDE), 100 + ply);

/** Returns SGF with this many nodes. Every fifth has a comment. */
export function openingBook(nodes) {
  let count = 0;
  function linesFrom(ply) {
    let text = "";
    for (let branch = 0; ply < DEPTH && branch < BRANCHES && count < nodes; branch++) {
      const comment = ++count % 5 === 0 ? `C[Line ${count % 100_000}.]` : "";
      text += `(;${ply % 2 === 0 ? "B" : "W"}[${point(ply, branch)}]${comment}${linesFrom(ply + 1)})`;
    }
    return text;
  }
  return `(;GM[4]SZ[${SIDE}]RU[Freestyle]PB[Book]${linesFrom(0)})`;
}
