import "./support/core.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { sourceOfFiles } from "../../www/js/dom/files.js";
import { collectionOf } from "../../www/js/logic/collection.js";

const PAST_THE_LIMIT = new Uint8Array(10_000_001);

test("a file past the limit is refused from its start alone, and RenjuNet's database by name", async () => {
  for (const [start, refusal] of [
    ['<?xml version="1.0"?>\n<database version="1.0">', "renjuNet"],
    ["(;SZ[15]", "tooLarge"],
  ]) {
    const source = await sourceOfFiles([new Blob([start, PAST_THE_LIMIT])]);
    assert.equal(source.contents[0].length, 1024);
    assert.equal(collectionOf(source, { records: [], errors: [] }).refusal, refusal);
  }
});
