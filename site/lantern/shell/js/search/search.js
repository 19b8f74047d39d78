// Searching the handbook by section. Loaded, with its index, on first use.

/** @import { SearchResult } from "../vendor/minisearch.js" */
import { html, part, root } from "../site.js";
import MiniSearch from "../vendor/minisearch.js";

/** @typedef {{ id: string, title: string, page: string, game: string, talk: string, text: string }} Section */

const SHOWN = 20;
const EXCERPT = 150;

const form = /** @type {HTMLFormElement} */ (part("#search form"));
const index = new MiniSearch({
  fields: ["title", "talk", "page", "text"],
  storeFields: ["title", "page", "game", "text"],
  processTerm: (term) => term.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase(),
});

/** @type {Promise<void> | undefined} */
let loaded;

export async function search() {
  loaded ??= fetch(`${root}search.json`)
    .then((response) => response.json())
    .then((/** @type {Section[]} */ sections) => index.addAll(sections));
  try {
    await loaded;
  } catch (error) {
    loaded = undefined;
    throw error;
  }
  const asked = new FormData(form);
  const query = String(asked.get("query")).trim();
  const found = query ? find(query, String(asked.get("game"))) : [];
  part("#search ol").replaceChildren(...found.slice(0, SHOWN).map(listItem));
  const count = `${found.length || "No"} section${found.length === 1 ? "" : "s"} found.`;
  part("#search [role=status]").textContent = query ? count : "";
}

/**
 * @param {string} query
 * @param {string} game or "" for all
 */
function find(query, game) {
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
      filter: (section) => !game || section.game === game,
      boostDocument: (_id, _term, section) => (section?.game === html.dataset.game ? 1.3 : 1),
    });
    if (found.length) return found;
  }
  return [];
}

/** @param {SearchResult} result */
function listItem({ id, title, page, game, text, terms }) {
  const words = new RegExp(`(?<![\\p{L}\\d])(${terms.map(escaped).join("|")})`, "giu");
  const start = Math.max(0, text.lastIndexOf(" ", Math.max(0, text.search(words) - 40)));
  const excerpt = `${start ? "…" : ""}${text
    .slice(start, start + EXCERPT)
    .replace(/\s\S*$/, "")
    .trim()}…`;
  const item = element("li", "");
  const link = element("a", "");
  link.setAttribute("href", root + id);
  link.dataset.game = game;
  const passage = element("span", "");
  passage.append(
    ...excerpt.split(words).map((piece, at) => (at % 2 ? element("mark", piece) : piece)),
  );
  link.append(element("small", page), element("strong", title), text ? passage : "");
  item.append(link);
  return item;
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
