/**
 * The profile: all that the device keeps apart from games. Each puzzle, seat, room, search and top 10 entry is a row of its own,
 * so two tabs that write at the same moment never lose each other's.
 */

/** @import { Language } from "../logic/language.js" */
/** @import { LongSearch, Seat } from "../logic/progress.js" */
/** @import { Room } from "../logic/room.js" */
/** @import { Settings } from "../logic/settings.js" */
/** @import { State } from "../logic/state.js" */
/** @import { Lists } from "../logic/top10.js" */
import { LANGUAGES } from "../logic/language.js";
import { mergeProgress, NO_PROGRESS } from "../logic/progress.js";
import { identity, mergeLists } from "../logic/top10.js";
import { entry, list, seat, settings, writeSettings } from "./fields.js";
import { room } from "./rooms.js";
import { ifSound, integer, object, oneOf, shape, string } from "./shapes.js";

/** @typedef {Pick<State, "language" | "keepsTop10" | "lists" | "progress">} Profile */

/**
 * Values by their keys. Among changes, `undefined` deletes a row.
 * @typedef {Map<string, unknown>} Rows
 */

/** @typedef {[string, unknown]} Row */

/** @type {(rows: Rows, changes: Rows) => Rows} */
export const changedRows = (rows, changes) =>
  new Map([...rows, ...changes].filter(([, value]) => value !== undefined));

/** @type {(lists: Lists) => Row[]} */
export const listRows = (lists) =>
  Object.entries(lists).flatMap(([key, entries]) =>
    entries.map((it) => /** @type {Row} */ ([`entry/${key}/${identity(it)}`, { list: key, ...it }])),
  );

/** @type {(kind: string, names: string[]) => Row[]} */
const nameRows = (kind, names) => names.map((name) => [`${kind}/${name}`, true]);

/** @type {(it: Seat) => Row} */
const seatRow = (it) => [`seat/${it.id}`, it];

/** @type {(it: Room) => Row} */
export const roomRow = (it) => [`room/${it.invitation.id}`, it];

/** @type {(it: LongSearch) => Row} */
const searchRow = (it) => [`search/${it.position}`, it];

/**
 * The core checks the rest of it when an analysis takes it in.
 * @type {(value: unknown) => LongSearch}
 */
function search(value) {
  shape({ position: string, passMs: integer, best: shape({ verdict: object }) })(value);
  return /** @type {LongSearch} */ (value);
}

/**
 * The parts of a profile apart from its seats, rooms and searches: what each is made from, and its rows.
 * @type {{ sources: (profile: Profile) => unknown[], rows: (profile: Profile) => Row[] }[]}
 */
const PARTS = [
  {
    sources: ({ language }) => [language],
    rows: ({ language }) => (language ? [["language", language]] : []),
  },
  {
    sources: ({ keepsTop10, lists }) => [keepsTop10, lists],
    rows: ({ keepsTop10, lists }) => (keepsTop10 ? [["keepsTop10", true], ...listRows(lists)] : []),
  },
  {
    sources: ({ progress }) => [progress.solved],
    rows: ({ progress }) => nameRows("solved", progress.solved),
  },
  {
    sources: ({ progress }) => [progress.offered],
    rows: ({ progress }) => nameRows("offered", progress.offered),
  },
];

/** @type {(profile: Profile) => Rows} */
export const rowsOf = (profile) =>
  new Map([
    ...PARTS.flatMap(({ rows }) => rows(profile)),
    ...Array.from(profile.progress.seats.values(), seatRow),
    ...Array.from(profile.progress.rooms.values(), roomRow),
    ...Array.from(profile.progress.searches.values(), searchRow),
  ]);

/**
 * Seats, rooms and searches are many, and are only ever replaced.
 * @type {<T>(known: ReadonlyMap<string, T>, now: ReadonlyMap<string, T>) => T[]}
 */
const replacedIn = (known, now) =>
  now === known ? [] : [...now].flatMap(([id, it]) => (it === known.get(id) ? [] : [it]));

/** @type {(before: Profile, after: Profile) => Rows} */
export function profileChanges(before, after) {
  /** @type {Rows} */
  const changes = new Map();
  for (const { sources, rows } of PARTS) {
    const earlier = sources(before);
    if (sources(after).every((source, index) => source === earlier[index])) continue;
    const [old, now] = [new Map(rows(before)), new Map(rows(after))];
    for (const key of old.keys()) if (!now.has(key)) changes.set(key, undefined);
    for (const [key, value] of now) {
      const known = old.get(key);
      if (value !== known && JSON.stringify(value) !== JSON.stringify(known)) changes.set(key, value);
    }
  }
  const [known, { seats, rooms, searches }] = [before.progress, after.progress];
  for (const it of replacedIn(known.seats, seats)) changes.set(...seatRow(it));
  for (const it of replacedIn(known.rooms, rooms)) changes.set(...roomRow(it));
  for (const it of replacedIn(known.searches, searches)) changes.set(...searchRow(it));
  return changes;
}

/**
 * A row that is damaged is passed over. It is then no part of any change, so it stays in the store.
 * @type {(rows: Rows) => Profile}
 */
export function readProfile(rows) {
  /** @type {(kind: string) => Row[]} */
  const ofKind = (kind) =>
    [...rows].flatMap(([key, value]) =>
      key.startsWith(`${kind}/`) ? [[key.slice(kind.length + 1), value]] : [],
    );
  /** @type {Lists} */
  const lists = {};
  for (const [, value] of ofKind("entry")) {
    const read = ifSound(() => ({ ...shape({ list })(value), entry: entry(value) }));
    if (read) lists[read.list] = [...(lists[read.list] ?? []), read.entry];
  }
  /** @type {Seat[]} */
  const seats = ofKind("seat").flatMap(([, value]) => ifSound(() => seat(value)) ?? []);
  const rooms = ofKind("room").flatMap(([, value]) => ifSound(() => room(value)) ?? []);
  const names = (/** @type {string} */ kind) => ofKind(kind).map(([name]) => name);
  return {
    /** @type {Language | null} */
    language: ifSound(() => oneOf(LANGUAGES)(rows.get("language"))),
    keepsTop10: rows.has("keepsTop10"),
    lists,
    progress: mergeProgress(NO_PROGRESS, {
      solved: names("solved"),
      offered: names("offered"),
      seats,
      rooms,
      searches: ofKind("search").flatMap(([, value]) => ifSound(() => search(value)) ?? []),
    }),
  };
}

/**
 * Joins two profiles. Where they have to differ, the first stands.
 * @type {(first: Profile, second: Profile) => Profile}
 */
export const mergeProfiles = (first, second) => ({
  language: first.language ?? second.language,
  keepsTop10: first.keepsTop10,
  lists: mergeLists(first.lists, second.lists),
  progress: mergeProgress(first.progress, {
    ...second.progress,
    seats: [...second.progress.seats.values()],
    rooms: [...second.progress.rooms.values()],
    searches: [...second.progress.searches.values()],
  }),
});

/**
 * The settings that the player chose last, with which a new tab starts.
 * @type {(chosen: Settings) => Row}
 */
export const settingsRow = (chosen) => ["settings", writeSettings(chosen)];

/** @type {(rows: Rows) => Settings | null} */
export const readSettings = (rows) => ifSound(() => settings(rows.get("settings")));
