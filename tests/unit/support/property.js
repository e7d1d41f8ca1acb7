import fc from "fast-check";

/** Checks a property on the same cases in every run. The arbitraries come first, and the check last. */
export const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20_260_101, numRuns: 500 });

/** The same for a check that has to wait, and so takes fewer cases. */
export const holdsInTime = (...parts) =>
  fc.assert(fc.asyncProperty(...parts), { seed: 20_260_101, numRuns: 150 });
