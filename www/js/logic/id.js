/** Tells apart what different tabs and devices make. It is short, since an entry stores one for each of its rounds. */
export const newId = () => Math.random().toString(36).slice(2, 12);
