/** Four club games on 3×3, which a review proves at once. Aino has three: a loss, a win, and a draw that she could have won. */
export const WEEK = `
(;SZ[3]RU[Freestyle]PB[Ben]PW[Aino Mäki];B[bb];W[bc];B[ac];W[ca];B[aa];W[cc];B[ab])
(;SZ[3]RU[Freestyle]PB[MÄKI, Aino]PW[Cecilia <b>]RE[B+R];B[bb];W[ab];B[aa])
(;SZ[3]RU[Freestyle]PB[Ben]PW[Cecilia <b>];B[bb];W[aa])
(;SZ[3]RU[Freestyle]PB[Aino Mäki]PW[Dan];B[bb];W[ba];B[bc];W[aa];B[ca];W[ac];B[ab];W[cb];B[cc])`;
