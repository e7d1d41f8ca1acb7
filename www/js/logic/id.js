/** Tells apart what different tabs make. `crypto.randomUUID` is missing over plain HTTP. */
export const newId = () => Math.random().toString(36).slice(2, 10);
