// The browser's record, as it is stored and exported. docs/levels.md describes the format.
// Each entry has a key of its own in localStorage, so two tabs never write over each other's games.

const VERSION = 1;
const FORMAT = "puzzle-parlour-record";
const PREFIX = "parlour-record:";
const GAMES = document.documentElement.dataset.games.replaceAll(" ", "|");
const KEY = new RegExp(String.raw`^(won|open|lost)/((${GAMES})/(?:(level)/(\d+)|(daily)/(\d{4}-\d\d-\d\d)|(free)))/[0-9a-f]{8}(?:-[0-9a-f]+)?$`);
const PLAYED = { title: "string", query: "string", moves: "number", helped: "boolean", time: "number" };
const FIELDS = { open: PLAYED, lost: PLAYED, won: { ...PLAYED, kind: "string", par: "number", stars: "number" } };
const MOST = { moves: 10_000, par: 10_000, stars: 3, time: Number.MAX_SAFE_INTEGER };

const unsaved = new Map(); // what storage would not take. It lasts as long as the page

/** Null where the browser allows no storage. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isSound(key, value) {
  const fields = FIELDS[KEY.exec(key)?.[1]];
  const fits = ([name, type]) => typeof value[name] === type && (type !== "number" || (Number.isInteger(value[name]) && value[name] >= 0 && value[name] <= MOST[name]));
  return Boolean(fields) && value?.v === VERSION && Object.entries(fields).every(fits);
}

const textAt = (key) => unsaved.get(key) ?? storage()?.getItem(PREFIX + key) ?? undefined;

function keys() {
  const stored = Object.keys(storage() ?? {}).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

export function get(key) {
  const value = parsed(textAt(key));
  return isSound(key, value) ? value : undefined;
}

/** The sound entries whose keys begin so, as with "won", newest first and with the parts of their keys. */
export function entries(beginning) {
  const found = keys().filter((key) => key.startsWith(beginning) && get(key)).map((key) => {
    const [name, game, where, at] = KEY.exec(key).slice(2).filter(Boolean);
    return { ...get(key), key, name, game, where, at };
  });
  return found.sort((one, other) => other.time - one.time);
}

export const unreadable = () => keys().filter((key) => !get(key));

export function isKept() {
  try {
    storage().setItem("parlour-test", "");
    storage().removeItem("parlour-test");
    return true;
  } catch {
    return false;
  }
}

/** False if it could not be stored. What cannot be read is moved aside, and never written over. */
export function put(key, value) {
  const fields = Object.keys(FIELDS[KEY.exec(key)[1]]).map((name) => [name, value[name]]);
  const text = JSON.stringify({ v: VERSION, ...Object.fromEntries(fields) });
  try {
    if (textAt(key) !== undefined && !get(key)) storage().setItem(`${PREFIX}aside/${Date.now()}/${key}`, textAt(key));
    storage().setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  return !unsaved.has(key);
}

export function remove(key) {
  unsaved.delete(key);
  storage()?.removeItem(PREFIX + key);
}

/** Below 0 if one win is better than the other. */
export const byMerit = (one, other) => other.stars - one.stars || one.helped - other.helped || one.moves - other.moves;

/** Keeps the better of two wins, and the later of two unfinished games. */
export function merge(key, value) {
  const had = get(key);
  const isBetter = !had || (key.startsWith("won") ? byMerit(value, had) < 0 : value.time > had.time);
  return isBetter ? put(key, value) : true;
}

export function exported() {
  const each = (chosen, read) => Object.fromEntries(chosen.map((key) => [key, read(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, entries: each(keys().filter(get).sort(), get), unreadable: each(unreadable(), textAt) }, null, 1);
}

/** Says how it went. A file with any fault changes nothing. */
export function imported(text) {
  const file = parsed(text);
  if (file?.format !== FORMAT) return !file && text.includes(FORMAT) ? "damaged" : "foreign";
  if (file.version > VERSION) return "newer";
  const pairs = file.entries?.constructor === Object && Object.entries(file.entries);
  if (file.version !== VERSION || !pairs || !pairs.every((pair) => isSound(...pair))) return "damaged";
  return pairs.map((pair) => merge(...pair)).every(Boolean) ? "done" : "full";
}
