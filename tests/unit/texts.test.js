import assert from "node:assert/strict";
import { test } from "node:test";
import { pickLanguage } from "../../www/js/logic/language.js";
import { en } from "../../www/js/texts/en.js";
import { fi } from "../../www/js/texts/fi.js";
import { source } from "./support/core.js";

test("the language is the browser's first that the page speaks", () => {
  assert.equal(pickLanguage(["sv-FI", "FI-fi", "en"]), "fi");
  assert.equal(pickLanguage(["en-GB", "fi"]), "en");
  assert.equal(pickLanguage(["fil", "de"]), "en");
  assert.equal(pickLanguage([]), "en");
});

test("every label that index.html names exists in each language", () => {
  const keys = [...String(source("index.html")).matchAll(/data-(?:text|label)="(\w+)"/g)].map(
    ([, key]) => key,
  );
  assert.ok(keys.length > 0);
  assert.deepEqual(
    keys.filter((key) => !en.labels[key] || !fi.labels[key]),
    [],
  );
});

test("counts agree with their nouns", () => {
  assert.deepEqual([1, -1, 0, 2].map(en.points), ["1 point", "−1 point", "0 points", "2 points"]);
  assert.deepEqual([1, -1, 0, 2].map(fi.points), ["1 piste", "−1 piste", "0 pistettä", "2 pistettä"]);
  assert.deepEqual(
    [5, 12].map((toWin) => fi.boardName(15, 15, toWin)),
    ["15×15, viiden suora", "15×15, 12:n suora"],
  );
  assert.equal(fi.boardName(15, 15, 5, true), "15×15, tasan viiden suora");
});
