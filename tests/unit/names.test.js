import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { checkName } from "../../www/js/logic/names.js";
import { source } from "./support/core.js";
import { holds } from "./support/property.js";

const { accepted, refused } = JSON.parse(source("tests/cases/names.json"));

test("the example names are listed, or refused for their reason", () => {
  for (const { typed, listed } of accepted) assert.deepEqual(checkName(typed), { name: listed });
  for (const { typed, why } of refused) {
    assert.deepEqual(checkName(typed), { fault: why === "too long" ? "tooLong" : why }, typed);
  }
});

test("length is counted as a reader counts it", () => {
  assert.ok("name" in checkName("q\u0308".repeat(30)));
  assert.ok("name" in checkName("𐐀".repeat(30)));
  assert.deepEqual(checkName("q\u0308".repeat(31)), { fault: "tooLong" });
  assert.deepEqual(checkName("\u1100".repeat(100_000)), { fault: "tooLong" });
});

test("a letter takes four accents and no more, whether or not one composes with it", () => {
  for (const letter of ["a", "q"]) {
    assert.ok("name" in checkName(letter + "\u0308".repeat(4)));
    assert.ok("fault" in checkName(letter + "\u0308".repeat(5)));
  }
});

test("invisible characters are refused, at the ends too", () => {
  for (const typed of ["Bo\u200b", "\ufeffBo", "B\u00ado", "Bo\ufe0f", "B\u034fo"]) {
    assert.deepEqual(checkName(typed), { fault: "special" }, typed);
  }
});

test("a joiner or a middle dot stands only between letters, and only one at a time", () => {
  for (const sign of "\u200c\u200d·・‧") {
    assert.deepEqual(checkName(`Gal${sign}la`), { name: `Gal${sign}la` });
    for (const typed of [`${sign}Bo`, `Bo${sign}`, `B${sign}${sign}o`, `Bo ${sign}Ek`, `Bo${sign}-Ek`]) {
      assert.deepEqual(checkName(typed), { fault: "special" }, typed);
    }
  }
  assert.ok("name" in checkName("র\u200d্যাব"), "Bengali puts a joiner before a mark");
});

test("a listed name is accepted again unchanged", () => {
  const pieces = fc.constantFrom(..."aÄß李न \u00a0\t-'’\u0308\u093e\u200c·");
  holds(fc.string({ unit: pieces, maxLength: 6 }), (typed) => {
    const checked = checkName(typed);
    if ("name" in checked) assert.deepEqual(checkName(checked.name), checked);
  });
});
