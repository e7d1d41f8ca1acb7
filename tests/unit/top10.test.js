import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { enter, mergeLists, qualifies } from "../../www/js/logic/top10.js";
import { holds } from "./support/property.js";

const listOf = (scores, prefix = "") =>
  scores.reduce((list, points, index) => enter(list, { name: prefix + index, points, rounds: 1, at: 0 }), []);
const scores = fc.array(fc.integer({ min: -4, max: 4 }), { maxLength: 25, size: "max" });

test("the list is the best ten, with the earlier of equals higher, even if the clock stands still", () => {
  holds(scores, (points) => {
    const expected = [...points.keys()].sort((a, b) => points[b] - points[a]).slice(0, 10);
    assert.deepEqual(
      listOf(points).map(({ name }) => Number(name)),
      expected,
    );
  });
});

test("any score qualifies until there are ten, and then only one that beats the tenth", () => {
  assert.equal(qualifies(listOf(Array(9).fill(2)), -20), true);
  assert.equal(qualifies(listOf(Array(10).fill(2)), 2), false);
  assert.equal(qualifies(listOf(Array(10).fill(2)), 3), true);
});

test("merging is the same either way round, and merging again changes nothing", () => {
  holds(scores, scores, (first, second) => {
    const [ours, theirs] = [{ key: listOf(first, "a") }, { key: listOf(second, "b") }];
    const merged = mergeLists(ours, theirs);
    assert.deepEqual(mergeLists(theirs, ours), merged);
    assert.deepEqual(mergeLists(merged, ours), merged);
    assert.equal(merged.key.length, Math.min(10, first.length + second.length));
  });
});
