import fc from "fast-check";

/** Checks a property on the same cases in every run. The arbitraries come first, and the check last. */
export const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20_260_101, numRuns: 500 });
