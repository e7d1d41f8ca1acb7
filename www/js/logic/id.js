/** Tells apart what different tabs make. `crypto.randomUUID` is missing over plain HTTP. */
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
