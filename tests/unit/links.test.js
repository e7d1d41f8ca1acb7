import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { openLink } from "../../www/js/actions/links.js";
import { placeOf } from "../../www/js/actions/navigation.js";
import {
  readLink as read,
  writeFriendLink,
  writeLink,
  writeLiveLink,
  writePuzzleLink,
} from "../../www/js/logic/links.js";
import { allOpponents } from "../../www/js/logic/opponent.js";
import { activeRound, firstState } from "../../www/js/logic/state.js";
import { TEXTS } from "../../www/js/texts/languages.js";
import { noticesText } from "../../www/js/texts/phrases.js";
import { games, play } from "./support/core.js";
import { holds } from "./support/property.js";

const links = fc.record({
  game: games,
  opponent: fc.constantFrom(...allOpponents()),
  mark: fc.constantFrom("X", "O"),
});

test("a written link reads back, also after a trip through a URL", () => {
  holds(links, (link) => {
    assert.deepEqual(read(new URL(writeLink(link), "http://localhost/").hash), { ...link });
  });
});

test("a link to an analysis keeps its side line and its step, however it was mangled", () => {
  const written = "#game=3x3x3:b2,a1&level=hard&view=analysis&line=3x3x3:b2,b1,a1&step=2";
  const link = read(written);
  assert.deepEqual([link.analysis.line.moves, link.analysis.step, writeLink(link)], [[4, 1, 0], 2, written]);
  for (const fragment of [
    `${written}).`,
    `#${encodeURIComponent(written.slice(1))}`,
    written.replaceAll("&", "&amp;"),
    written.replace("analysis", "Analysis"),
  ]) {
    assert.deepEqual(read(fragment), link, fragment);
  }
  assert.deepEqual(read("#game=3x3x3:b2&view=analysis."), read("#game=3x3x3:b2&view=analysis"));
  assert.deepEqual(read("#game=3x3x3:b2&view=other&step=x"), read("#game=3x3x3:b2"));
});

test("a link that was retyped or escaped on the way means the same", () => {
  const clean = read("#game=3x3x3:b2,a1&level=hard&as=o");
  assert.deepEqual([clean.game.moves, clean.opponent.level, clean.mark], [[4, 0], "hard", "O"]);
  for (const fragment of [
    "#game=3X3X3:B2,A1&level=Hard&as=O",
    "#game=3x3x3%3Ab2%2Ca1&level=hard&as=o",
    "#game=3%C3%973:b2;a1&level=hard&as=o",
    "#game=3x3x3:%20b2%20a1&level=+hard+&as=o%0D%0A",
    "#as=o&utm_source=mail&level=hard&game=3x3x3:b2,a1&",
  ]) {
    assert.deepEqual(read(fragment), clean, fragment);
  }
});

test("a link survives the punctuation around it, and being percent-encoded whole, once or twice", () => {
  const manglings = fc.constantFrom(
    (query) => query,
    (query) => query.replaceAll("&", "&amp;"),
    encodeURIComponent,
    (query) => encodeURIComponent(encodeURIComponent(query)),
  );
  const endings = fc.string({ unit: fc.constantFrom(...`.,;:!?)]}>"'*_~”»…。） `), maxLength: 3 });
  holds(links, manglings, endings, (link, mangle, ending) => {
    const url = new URL(`#${mangle(writeLink(link).slice(1))}${ending}`, "http://localhost/");
    assert.deepEqual(read(url.hash), { ...link }, url.hash);
  });
  for (const fragment of ["#game=3x3x3:b2,a1.", "#game=3x3x3:b2,a1).", "#game%3D3x3x3%3Ab2%2Ca1"]) {
    assert.deepEqual(read(fragment).game.moves, [4, 0], fragment);
  }
  assert.deepEqual(read("#game=3x3x3:b2,b2."), { fault: "taken", text: "b2" });
});

test("links to a friend and to a puzzle survive the same mangling", () => {
  holds(games, (game) => {
    for (const [link, write] of [
      [{ friend: "p0m2c7wd-2", game }, writeFriendLink],
      [{ puzzle: game.position }, writePuzzleLink],
    ]) {
      const written = write(link);
      assert.match(written, /^#mode=(friend|puzzle)&.*&v=3$/);
      const asVersion2 = written.replace("mode=", "level=").replace("v=3", "v=2");
      for (const fragment of [
        written,
        asVersion2,
        `${written}).`,
        `${written}%20Your%20turn`,
        `${written}?source=chat`,
        written.toUpperCase().replace(/\w+=/g, (key) => key.toLowerCase()),
        `#${encodeURIComponent(written.slice(1))}`,
        written.replaceAll("&", "&amp;"),
      ]) {
        assert.deepEqual(read(fragment), link, fragment);
      }
    }
  });
});

test("a link to a friend or to a puzzle that is cut short anywhere is broken", () => {
  const { game } = read("#game=15x15x5:h8,h10,i11");
  for (const written of [
    writeFriendLink({ friend: "p0m2c7wd", game }),
    writePuzzleLink({ puzzle: game.position }),
  ]) {
    for (let length = "#mode".length; length < written.length; length++) {
      assert.ok(read(written.slice(0, length)).fault, written.slice(0, length));
    }
  }
});

test("a link from a later release, or to a puzzle that one may have, stays in the address and opens nothing", () => {
  for (const fragment of [
    "#v=7&game=3x3x3:b2",
    "#v=10&lesson=1",
    "#v%3D7%26game%3D3x3x3q",
    "#v=2&level=puzzle&game=3x3x3:b2",
  ]) {
    const state = openLink(firstState(), fragment);
    assert.deepEqual(
      [state.mode.kind, state.notices, placeOf(state).fragment],
      ["play", [{ kind: "updating" }], fragment],
    );
    assert.equal(placeOf(play(state, [0])).fragment, fragment);
    assert.match(placeOf(openLink(state, "#game=3x3x3:a1")).fragment, /^#game=3x3x3:a1&/);
  }
});

test("a link names its version for a level that earlier releases lack", () => {
  const rewritten = (level) => writeLink(read(`#game=15x15x5:h8&level=${level}`));
  assert.equal(rewritten("champion"), "#game=15x15x5:h8&level=champion&as=o");
  assert.equal(rewritten("grandmaster"), "#game=15x15x5:h8&level=grandmaster&as=o&v=6");
});

test("the mark is by default the side to move, and a fragment without known keys is no link", () => {
  assert.equal(read("#game=3x3x3:b2").mark, "O");
  assert.equal(read("#top"), null);
});

test("each fault is named, with the piece that is wrong", () => {
  for (const [fragment, fault, text] of [
    ["#level=easy", "noGame", ""],
    ["#game=", "noGame", ""],
    ["#game=chess", "board", "chess"],
    ["#game=27x3x3", "size", "27x3x3"],
    ["#game=3x3x4", "toWin", "3x3x4"],
    ["#game=3x3x3q:", "variant", "q"],
    ["#game=3x3x3:22", "move", "22"],
    ["#game=3x3x3:d1", "offBoard", "d1"],
    ["#game=3x3x3:a1,a1", "taken", "a1"],
    ["#game=3x3x1:a1,b1", "afterEnd", "b1"],
    [`#game=${"9".repeat(20_000)}`, "tooLong", `${"9".repeat(24)}…`],
    [`#game=3x3&level=${"z".repeat(20_000)}`, "level", `${"z".repeat(24)}…`],
    ["#v=2&level=friend&game=3x3x3:b2", "cut", ""],
    ["#game=3x3&as=y", "mark", "y"],
    ["#game=3x3:a1&view=analysis&step=2", "step", "2"],
    ["#game=3x3:a1&view=analysis&step=-1", "step", "-1"],
    ["#game=3x3:a1&view=analysis&line=4x4x4:a1", "line", "4x4x4:a1"],
    ["#game=3x3:a1&view=analysis&line=3x3:b2,b2", "taken", "b2"],
  ]) {
    assert.deepEqual(read(fragment), { fault, text });
  }
});

test("a mangled link opens a game, or else changes nothing but gives a short notice", () => {
  const noise = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("%", "&", "=", "%00", "%ff", "\ud800", ""),
  );
  holds(links, fc.nat(), fc.nat(4), noise, (link, at, cut, inserted) => {
    const fragment = [...writeLink(link)];
    fragment.splice(at % fragment.length, cut, inserted);
    const before = firstState();
    const after = openLink(before, fragment.join(""));
    const opened = read(fragment.join(""));
    if (opened?.game) return assert.deepEqual(activeRound(after).game, opened.game);
    assert.deepEqual({ ...after, notices: [] }, before);
    for (const texts of opened ? Object.values(TEXTS) : []) {
      assert.match(noticesText(after.notices, texts), /^.{25,160}\.$/su);
    }
  });
});

test("a link's keys are read in any case", () => {
  for (const link of ["#game=4x4x4:a1&level=hard&as=o", "#mode=friend&id=abc&game=3x3x3:b2&v=3"])
    assert.deepEqual(read(link.toUpperCase()), read(link));
});

const KEYS = `host=${"ab".repeat(32)}&key=${"0f".repeat(16)}`;
const INVITATION = `#mode=live&game=15x15x5r:&opening=swap2&clock=5+3&as=o&${KEYS}&v=5`;

test("an invitation is the same one after what chat and mail do to it", () => {
  const { live } = read(INVITATION);
  assert.deepEqual([live.start, writeLiveLink({ live })], ["15x15x5r:&opening=swap2&clock=5+3", INVITATION]);
  for (const changed of [
    `${INVITATION}).`,
    `${INVITATION}&utm_source=chat`,
    `${INVITATION}&relay=wss://example.org`,
    INVITATION.toUpperCase(),
    INVITATION.replaceAll("&", "&amp;"),
    INVITATION.replace("+", "%20"),
    `#${encodeURIComponent(encodeURIComponent(INVITATION.slice(1)))}`,
  ])
    assert.deepEqual(read(changed), { live }, changed);
});

test("an invitation that is cut anywhere in its keys is refused", () => {
  for (let length = INVITATION.indexOf("host="); length < INVITATION.length; length++)
    assert.equal(read(INVITATION.slice(0, length)).fault, "cut");
});

test("a club's link needs only a board, and a part that does not fit is named", () => {
  const invite = (keys) => read(`#mode=invite&${keys}`);
  assert.deepEqual(["game=3x3x3:", "game=3x3x3o:&as=O&clock=5", "game=7x7x4:d4"].map(invite), [
    { live: { start: "3x3x3:", mark: "O" } },
    { live: { start: "3x3x3o:&clock=5+0", mark: "X" } },
    { live: { start: "7x7x4:d4", mark: "O" } },
  ]);
  const broken = {
    "game=3x3x3:&clock=soon": "clock",
    "game=3x3x3:b2&clock=5+3": "clock",
    "game=3x3x3:&opening=swap2": "match",
    "game=3x3x3:&as=z": "mark",
    "game=3x3x3:a1,b2,b1,c3,c1": "over",
    "as=x": "noGame",
  };
  assert.deepEqual(
    Object.keys(broken).map((keys) => invite(keys).fault),
    Object.values(broken),
  );
});
