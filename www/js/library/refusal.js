/**
 * An error like the core's own, for an argument that never reaches the core.
 * @type {(name: string, allowed: string) => Error}
 */
export const mustBe = (name, allowed) =>
  Object.assign(new Error(`${name} must be ${allowed}`), { code: "INVALID_ARGUMENT" });
