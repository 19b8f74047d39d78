// Keeps the Notebook's pages in the search index, beside the rules. The index is never stored.

/** @import { Card, Read } from "../notebook/records.js" */
/** @import MiniSearch from "../vendor/minisearch.js" */
import { liveCards, textAt } from "../notebook/records.js";

const FRONT_MATTER = /^---[ \t]*\n.*?\n---[ \t]*(\n|$)/s;
const HEADING = /^#{1,3}[ \t]+(.*)$/m;
const AT_ONCE = 50;

/** By page: its card when it was indexed, and the ids of its sections. */
const indexed = new Map();

/**
 * Only pages that have changed are read. Gives whether any had.
 * @param {MiniSearch} index
 * @param {Read} read
 */
export async function updateNotes(index, read) {
  const cards = await liveCards(read, "note");
  /** @param {Card | undefined} card */
  const stateOf = (card) => `${card?.digest} ${card?.path}`;
  const gone = [...indexed].filter(([id, { state }]) => state !== stateOf(cards.get(id)));
  for (const [id, { sections }] of gone) {
    index.discardAll(sections);
    indexed.delete(id);
  }
  const fresh = [...cards].filter(([id]) => !indexed.has(id));
  // Each wait for the store lets the reader's typing through.
  for (let at = 0; at < fresh.length; at += AT_ONCE) {
    const some = fresh.slice(at, at + AT_ONCE).map(async ([id, card]) => {
      const sections = sectionsOf(id, card, (await textAt(read, id))?.text ?? "");
      index.addAll(sections);
      indexed.set(id, { state: stateOf(card), sections: sections.map((each) => each.id) });
    });
    await Promise.all(some);
  }
  return gone.length + fresh.length > 0;
}

/**
 * @param {string} id
 * @param {Card} card
 * @param {string} text
 */
function sectionsOf(id, { path, title, aliases }, text) {
  const name = path.replace(/.*\/|\.[^./]*$/g, "");
  const body = text.replace(/\r\n?/g, "\n").replace(FRONT_MATTER, "");
  // A heading that opens the page is its title, and begins no section.
  const pieces = ["", ...body.replace(/^\s*# .*/, "").split(HEADING)];
  return Array.from({ length: pieces.length / 2 }, (_, at) => ({
    id: `${id} ${at}`,
    address: `notebook/#page-${id}`,
    heading: words(pieces[2 * at]),
    title: words(pieces[2 * at]) || title || name,
    talk: at ? "" : [name, aliases].join(" "),
    page: `Notebook · ${name}`,
    game: "",
    text: words(pieces[2 * at + 1]),
  }));
}

/**
 * Near enough to what a reader sees for searching, and for an excerpt.
 * @param {string} markdown
 */
function words(markdown) {
  return markdown
    .replace(/\[\[[^[\]|]*\||\]\([^()\]]*\)|\[![\w-]+\][-+]?|<\/?\w+>|\{#[\w-]+\}|[[\]*`~]|==/g, "")
    .replace(/[\s#>|_]+|-{3,}/g, " ")
    .trim();
}
