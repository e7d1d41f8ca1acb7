import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readWholeNumber } from "../../www/js/logic/numbers.js";
import { holds } from "./support/property.js";

test("a whole number is read as any of these countries writes it", () => {
  const locales = fc.constantFrom(
    "en",
    "fi",
    "de",
    "de-CH",
    "fr",
    "ar-EG",
    "fa",
    "mr-u-nu-deva",
    "ja-u-nu-fullwide",
  );
  holds(fc.integer({ min: 0, max: 99_999 }), locales, fc.boolean(), (number, locale, useGrouping) => {
    const typed = number.toLocaleString(locale, { useGrouping });
    assert.equal(readWholeNumber(` ${typed} `), number, typed);
  });
  assert.deepEqual(
    ["1.000.000", "1 000 000", "1e6", "2,0", "007"].map(readWholeNumber),
    [1e6, 1e6, 1e6, 2, 7],
  );
});

test("a fraction, or anything else, is not taken for a whole number", () => {
  for (const typed of [
    "2,5",
    "2.5",
    "0.500",
    "1,00,0",
    "1.000,5",
    "1.000,000",
    "2 5",
    "-3",
    "3x",
    "0x10",
    "",
  ]) {
    assert.equal(readWholeNumber(typed), null, typed);
  }
});
