/** A game with a friend and its rematches. A rematch has its first game's id, followed by `-2`, `-3` and so on. */

/** @type {(id: string) => { series: string, number: number }} */
export function placeInSeries(id) {
  const [series = id, number = 1] = id.split("-");
  return { series, number: Number(number) };
}

/** @type {(series: string, number: number) => string} */
export const idInSeries = (series, number) => (number === 1 ? series : `${series}-${number}`);
