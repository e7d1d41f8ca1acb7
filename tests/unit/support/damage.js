/** Stored JSON with something wrong in it. */

import fc from "fast-check";

export function edited(text, edit) {
  const data = JSON.parse(text);
  edit(data);
  return JSON.stringify(data);
}

const pathsIn = (value) =>
  Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);

/** One of these texts, with any one value removed, or replaced by any other. */
export function withOneValueReplaced(texts) {
  const places = texts.flatMap((text) => pathsIn(JSON.parse(text)).map((path) => ({ text, path })));
  const values = fc.oneof(fc.constant(undefined), fc.jsonValue(), fc.integer({ min: -2, max: 300 }));
  return fc.tuple(fc.constantFrom(...places), values).map(([{ text, path }, value]) =>
    edited(text, (data) => {
      path.slice(0, -1).reduce((inner, key) => inner[key], data)[path.at(-1)] = value;
    }),
  );
}
