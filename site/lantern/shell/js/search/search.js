// Searching the handbook and the Notebook by section. The library and the index are loaded on first use.

/** @import MiniSearch, { SearchResult } from "../vendor/minisearch.js" */
import { html, part, root } from "../site.js";
import { read } from "../store.js";

const SHOWN = 20;
const EXCERPT = 150;

/** @type {Promise<MiniSearch> | undefined} */
let loaded;
/** @type {typeof import("./highlight.js")} */
let marks;
/** @type {typeof import("./notes.js") | undefined} */
let notes;
/** The Notebook's pages being brought up to date. @type {Promise<unknown> | undefined} */
let updating;

async function load() {
  const [{ default: MiniSearch }, highlighter, response] = await Promise.all([
    import("../vendor/minisearch.js"),
    import("./highlight.js"),
    fetch(`${root}search.json`),
  ]);
  marks = highlighter;
  const index = new MiniSearch({
    fields: ["title", "talk", "page", "text"],
    storeFields: ["title", "page", "game", "text", "address", "heading"],
    processTerm: (term) => term.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase(),
  });
  index.addAll(await response.json());
  return index;
}

/** @param {unknown} [typing] is given for all but the first search since the dialog opened */
export async function search(typing) {
  loaded ??= load();
  const index = await loaded.catch(() => undefined);
  if (!index) {
    loaded = undefined;
    part("#search [role=status]").textContent = "The index has not arrived. Check the connection.";
    return;
  }
  if (!typing || !updating) updating = Promise.resolve(updating).then(() => addNotes(index));
  show(index);
}

/** @param {MiniSearch} index */
async function addNotes(index) {
  try {
    const [any] = (await read(["note/*1"])).values();
    if (any.length) notes ??= await import("./notes.js");
    if (await notes?.updateNotes(index, read)) show(index);
  } catch {
    // The rules can still be searched, and the page says so if the store cannot be read.
  }
}

/** @param {MiniSearch} index */
function show(index) {
  const asked = new FormData(/** @type {HTMLFormElement} */ (part("#search form")));
  const query = String(asked.get("query")).trim();
  const found = query ? find(index, query, String(asked.get("game"))) : [];
  part("#search ol").replaceChildren(...found.slice(0, SHOWN).map(listItem));
  const count = `${found.length || "No"} section${found.length === 1 ? "" : "s"} found.`;
  part("#search [role=status]").textContent = query ? count : "";
}

/**
 * @param {MiniSearch} index
 * @param {string} query
 * @param {string} game or "" for all
 */
function find(index, query, game) {
  // Guess at typos, and then at single words, only when what was typed finds nothing.
  for (const [combineWith, forgiving] of /** @type {const} */ ([
    ["AND", false],
    ["AND", true],
    ["OR", true],
  ])) {
    const found = index.search(query, {
      combineWith,
      boost: { talk: 8, title: 4, page: 1.5 },
      prefix: (term) => term.length > 2,
      fuzzy: (term) => forgiving && (term.length > 5 ? 2 : term.length > 2 && 1),
      filter: (section) => !game || section.game === game || section.address,
      boostDocument: (_id, _term, section) => (section?.game === html.dataset.game ? 1.3 : 1),
    });
    if (found.length) return found;
  }
  return [];
}

/** @param {SearchResult} result */
function listItem({ id, address = id, heading, title, page, game, text, terms }) {
  const words = new RegExp(`(?<![\\p{L}\\d])(${terms.map(escaped).join("|")})`, "giu");
  const start = Math.max(0, text.lastIndexOf(" ", Math.max(0, text.search(words) - 40)));
  const excerpt = `${start ? "…" : ""}${text
    .slice(start, start + EXCERPT)
    .replace(/\s\S*$/, "")
    .trim()}…`;
  const item = element("li", "");
  const link = element("a", "");
  link.setAttribute("href", root + address);
  link.dataset.game = game;
  const onArrival = () => point(address, words, heading);
  link.onclick = () => addEventListener("lantern-arrived", onArrival, { once: true });
  const passage = element("span", "");
  passage.append(
    ...excerpt.split(words).map((piece, at) => (at % 2 ? element("mark", piece) : piece)),
  );
  link.append(element("small", page), element("strong", title), text ? passage : "");
  item.append(link);
  return item;
}

/**
 * Show the words that were found, if this is where their link led.
 * @param {string} address
 * @param {RegExp} words
 * @param {string} [title] of a section in the Notebook, whose anchor only Python knows
 */
function point(address, words, title) {
  marks.clearHighlights();
  if (new URL(root + address, location.href).href !== location.href) return;
  const heading =
    document.getElementById(decodeURIComponent(location.hash.slice(1))) ?? marks.inNote(title);
  marks.highlight(heading ?? part("main"), words);
}

/** @param {string} term */
function escaped(term) {
  return term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}
