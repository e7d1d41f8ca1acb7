/** X's moves, for each result against `classic` on 3×3. */
export const WIN = [0, 4, 6, 3];
export const DRAW = [0, 2, 4, 5, 7];
export const LOSS = [0, 8, 2];
