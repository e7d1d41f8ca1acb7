import assert from "node:assert/strict";
import { hkdfSync } from "node:crypto";
import { test } from "node:test";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { managedNonce } from "@noble/ciphers/utils.js";
import { ed25519 } from "@noble/curves/ed25519.js";
import { chooseCell } from "../../www/js/actions/board.js";
import { linkOf } from "../../www/js/actions/links.js";
import { afterAction, emptyGame } from "../../www/js/core/game.js";
import { latestOf, newLedger, withEvent } from "../../www/js/logic/ledger.js";
import { readLink } from "../../www/js/logic/links.js";
import { MAX_NAME_CODE_UNITS } from "../../www/js/logic/names.js";
import { firstTableOf } from "../../www/js/logic/room.js";
import { rematch, takeBack } from "../../www/js/modes/friend/actions.js";
import { answerTakeBack, giveName, send } from "../../www/js/modes/friend/live/actions.js";
import { Envelopes, newKeyPair } from "../../www/js/relay/envelope.js";
import { MAX_MESSAGE_BYTES } from "../../www/js/relay/topics.js";
import { source } from "./support/core.js";
import { createRelay, movesIn, roomIn, sceneIn, tableAt } from "./support/relay.js";

const move = (action, ms = 0) => ({ kind: "act", action, ms, at: 0 });
const envelopesOf = (tab) => new Envelopes(roomIn(tab).invitation, roomIn(tab).keys);
const proposing = (ledger, by, ...events) => ({ ...ledger, proposed: { by, events } });

/** X has the centre and O a corner, and X is to move. `changesNothing` publishes each of some messages. */
async function underWay() {
  const relay = createRelay();
  const [host, guest] = await relay.pair();
  const watcher = await relay.open(linkOf(host.state));
  await relay.act(host, chooseCell, 4);
  const beforeReply = envelopesOf(host).openLedger(relay.history.at(-1).message);
  await relay.act(guest, chooseCell, 0);
  const { channel, message } = relay.history.at(-1);

  async function changesNothing(messages) {
    const table = tableAt(host);
    for (const [name, forged] of Object.entries(messages)) {
      relay.publish(channel, "game", forged);
      relay.publish(channel, "presence", forged);
      await relay.pass(2);
      const late = await relay.open(linkOf(host.state));
      for (const tab of [host, guest, watcher, late]) assert.deepEqual(tableAt(tab), table, name);
      late.close();
    }
  }
  return {
    relay,
    host,
    guest,
    watcher,
    beforeReply,
    message,
    ledger: envelopesOf(host).openLedger(message),
    changesNothing,
  };
}

test("neither a watcher nor the relay can move, resign or take a seat", async () => {
  const { watcher, ledger, message, changesNothing } = await underWay();
  const [seal, { keys, invitation }] = [
    (...args) => envelopesOf(watcher).sealLedger(...args),
    roomIn(watcher),
  ];
  const join = { kind: "join", key: keys.publicKey, at: 0 };
  await changesNothing({
    "a move for the host": seal(proposing(ledger, "host", move(8)), "host"),
    "a resignation for the guest": seal(proposing(ledger, "guest", move("resign")), "guest"),
    "a second guest": seal(proposing(ledger, "guest", join), "guest"),
    "an earlier guest": seal(proposing(newLedger(firstTableOf(invitation)), "guest", join), "guest"),
    "a table with another guest": seal(
      { ...ledger, agreed: { ...ledger.agreed, guest: keys.publicKey, moves: 9 } },
      "guest",
    ),
    "a flipped bit": message.with(100, message[100] ^ 1),
    "a message that was cut": message.slice(0, 30),
    "an empty one": new Uint8Array(),
    "an oversized one": new Uint8Array(MAX_MESSAGE_BYTES + 1),
  });
});

test("an opponent's unlawful event changes nothing, though it is signed", async () => {
  const { host, guest, ledger, beforeReply, changesNothing } = await underWay();
  const by = (role, ...events) =>
    envelopesOf(role === "host" ? host : guest).sealLedger(proposing(ledger, role, ...events), role);
  const asGuest = (forged) => envelopesOf(guest).sealLedger(forged, "guest");
  await changesNothing({
    "out of turn": by("guest", move(8)),
    "two moves": by("host", move(8), move(7)),
    "a taken cell": by("host", move(0)),
    "off the board": by("host", move(9)),
    "a number that wraps": by("host", move(2 ** 32 + 8)),
    "a fraction": by("host", move(1.5)),
    "an unknown action": by("host", move("win")),
    "a pass": by("host", move("pass")),
    "time that runs backwards": by("host", move(8, -1)),
    "a draw that nobody offered": by("guest", move("acceptDraw")),
    "a takeback that allows itself": by("guest", { kind: "takeBack" }, { kind: "allow" }),
    "a rematch in mid-game": by("guest", { kind: "rematch" }),
    "a flag with no clock": by("guest", { kind: "claim" }),
    "an unknown event": by("guest", { kind: "constructor" }),
    "a name that is too long": by("guest", { kind: "name", name: "a".repeat(MAX_NAME_CODE_UNITS + 1) }),
    "too many events": by(
      "guest",
      ...Array.from({ length: 200 }, (_, n) => ({ kind: "name", name: `${n}` })),
    ),
    "an event of the host's": asGuest(proposing(ledger, "host", move("resign"))),
    "a table that only one has signed": asGuest({
      ...ledger,
      agreed: { ...ledger.agreed, match: "3x3x3:b2,c3", moves: 3 },
    }),
    "another move in place of one that is agreed": asGuest(
      proposing(beforeReply, "guest", move(8), { kind: "name", name: "Bo" }),
    ),
  });
});

test("old messages, in any order, undo no takeback and no rematch", async () => {
  const { relay, host, guest, changesNothing } = await underWay();
  await relay.act(guest, takeBack);
  await relay.act(host, answerTakeBack, "allow");
  await changesNothing(
    relay.history
      .slice(-6)
      .map(({ message }) => message)
      .reverse(),
  );
  await relay.act(guest, (state) => send(state, state.mode, move("resign")));
  for (const tab of [host, guest]) await relay.act(tab, rematch);
  await changesNothing(relay.history.slice(-8).map(({ message }) => message));
  assert.deepEqual([tableAt(host).number, movesIn(host)], [2, []]);
});

test("a link with other terms, or of another game, opens none of a room's messages", async () => {
  const { host, message } = await underWay();
  const link = linkOf(host.state);
  for (const altered of [
    link.replace("3x3x3", "4x4x4"),
    link.replace("as=o", "as=x"),
    link.replace(/key=\w{8}/, "key=00000000"),
  ]) {
    const envelopes = new Envelopes(readLink(altered).live, roomIn(host).keys);
    assert.notEqual(envelopes.channel, envelopesOf(host).channel);
    assert.equal(envelopes.openLedger(message), null);
  }
});

test("the relay sees no move, name or key, and a link has no signing key", async () => {
  const { relay, host, guest } = await underWay();
  await relay.act(host, giveName, "Aino");
  const secrets = ["Aino", "3x3x3", "b2,a1", roomIn(host).invitation.secret, roomIn(host).keys.publicKey];
  for (const { channel, message } of relay.history) {
    assert.equal(message.length % 512, 0);
    for (const secret of secrets) assert.equal(`${channel}${Buffer.from(message)}`.includes(secret), false);
  }
  for (const tab of [host, guest])
    assert.equal(linkOf(tab.state).includes(roomIn(tab).keys.secretKey), false);
});

test("the largest game, with the longest clock, names and proposal, fits in a message", async () => {
  const [host] = await createRelay().pair();
  let game = emptyGame("26x26x26", "X", { clock: "180+180" });
  // Two columns to a mark, shifted in every row, so that nobody has a line.
  const cells = Array.from({ length: 676 }, (_, cell) => cell);
  const isX = (cell) => (Math.floor((cell % 26) / 2) + Math.floor(cell / 26)) % 2 === 0;
  const [ofX, ofO] = [cells.filter(isX), cells.filter((cell) => !isX(cell))];
  for (let index = 0; index < 675; index++) game = afterAction(game, (index % 2 ? ofO : ofX)[index >> 1]);
  const name = "\u0001".repeat(MAX_NAME_CODE_UNITS);
  let { ledger } = roomIn(host);
  ledger = { ...ledger, agreed: { ...ledger.agreed, match: game.text, names: { host: name, guest: name } } };
  for (let next = ledger, count = 0; next; count++) {
    ledger = next;
    next = withEvent(ledger, "host", { kind: "name", name: `${count}`.padEnd(100, "語") });
  }
  assert.ok(ledger.proposed.events.length > 20);
  assert.ok(envelopesOf(host).sealLedger(ledger, "host").length <= MAX_MESSAGE_BYTES);
});

test("a link and a retained message that this release made open in every later one", () => {
  const { link, channel, message } = JSON.parse(source("tests/cases/live-v5.json"));
  const envelopes = new Envelopes(readLink(link).live, newKeyPair());
  const { number, match, names } = latestOf(envelopes.openLedger(Buffer.from(message, "base64")));
  assert.deepEqual(
    [envelopes.channel, number, match.split("&")[0], names.guest],
    [channel, 2, "7x7x4:d4,d3", "Aino"],
  );
});

/** Opens a message, lets `change` alter it, and seals it again, perhaps signed anew. */
function tampered(tab, message, change, signer) {
  const { secret, host, start, mark } = roomIn(tab).invitation;
  const info = Buffer.from(JSON.stringify(["tic-tac-toe live 1", "encryption", host, start, mark]));
  const key = new Uint8Array(hkdfSync("sha256", Buffer.from(secret, "hex"), "", info, 32));
  const cipher = managedNonce(xchacha20poly1305)(key);
  const envelope = JSON.parse(Buffer.from(cipher.decrypt(message)));
  const ledger = JSON.parse(envelope.body);
  change(ledger);
  envelope.body = JSON.stringify(ledger);
  if (signer) {
    const statement = Buffer.from(`${envelopesOf(tab).channel} ledger ${envelope.body}`);
    const signature = ed25519.sign(statement, Buffer.from(roomIn(signer).keys.secretKey, "hex"));
    envelope.signature = Buffer.from(signature).toString("hex");
  }
  return cipher.encrypt(Buffer.from(JSON.stringify(envelope)));
}

test("a watcher cannot edit a player's events, and a player cannot leave their own proposal unsigned", async () => {
  const { host, guest, watcher, ledger } = await underWay();
  const message = envelopesOf(host).sealLedger(proposing(ledger, "host", move(8)), "host");
  const opens = (change, signer) =>
    envelopesOf(guest).openLedger(tampered(watcher, message, change, signer)) !== null;
  // With no clock, the time makes no difference to the table, so only the message's own signature covers it.
  const slower = ({ proposed }) => Object.assign(proposed.events[0], { ms: 1 });
  const unsigned = ({ proposed, signatures }) => Object.assign(proposed, { signature: signatures.host });
  assert.deepEqual(
    [opens(slower, host), opens(slower), opens(slower, watcher), opens(unsigned, host)],
    [true, false, false, false],
  );
});

test("the host cannot give the seat of a guest who has moved to another key", async () => {
  const { relay, host, guest, watcher, ledger } = await underWay();
  const table = tableAt(guest);
  const agreed = {
    ...ledger.agreed,
    guest: roomIn(watcher).keys.publicKey,
    match: "3x3x3:a1,a2,b1,b2,c1",
    moves: 99,
  };
  const signedByOne = envelopesOf(watcher).sealLedger({ agreed, signatures: {}, proposed: null }, "guest");
  const signatures = {};
  tampered(watcher, signedByOne, (read) => Object.assign(signatures, read.signatures));
  const forged = envelopesOf(host).sealLedger({ agreed, signatures, proposed: null }, "host");
  assert.notEqual(envelopesOf(guest).openLedger(forged), null);
  relay.publish(relay.history.at(-1).channel, "game", forged);
  await relay.pass(2);
  assert.deepEqual([tableAt(guest), (await guest.listed()).length], [table, 1]);
  assert.equal(sceneIn(guest).connection.text, "Your friend has gone on with someone else.");
});
