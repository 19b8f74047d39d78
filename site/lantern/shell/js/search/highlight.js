// Marks the words that a search found in a section, and brings the best of them into view.

const NOT_PROSE = "lantern-widget:not([data-type=notebook]), nav, button";

/**
 * @param {Element} start the section's heading
 * @param {RegExp} words with one group, which holds the word
 */
export function highlight(start, words) {
  /** The different words in each paragraph. @type {Map<Element, Set<string>>} */
  const found = new Map();
  for (const node of textsFrom(start)) {
    const pieces = node.data.split(words);
    const block = node.parentElement?.closest("p, li, tr, dt, dd, caption, h1, h2, h3, h4");
    if (pieces.length === 1 || !block) continue;
    const matched = pieces.filter((_, at) => at % 2).map((word) => word.toLowerCase());
    found.set(block, new Set([...(found.get(block) ?? []), ...matched]));
    node.replaceWith(...pieces.map((piece, at) => (at % 2 ? marked(piece) : piece)));
  }
  const [best] = [...found].sort(([, one], [, other]) => other.size - one.size);
  const mark = best?.[0].querySelector("mark");
  if (mark && mark.getBoundingClientRect().bottom > innerHeight * 0.7)
    mark.scrollIntoView({ block: "center" });
}

/**
 * Go to the section of the Notebook's page that has this title, or else its top.
 * @param {string} [title]
 */
export function inNote(title = "") {
  /** @param {string | null} text */
  const letters = (text) => text?.replace(/[^\p{L}\p{N}]/gu, "");
  const headings = [...document.querySelectorAll(".notebook article :is(h1, h2, h3)")];
  const section = headings.slice(1).find((each) => letters(each.textContent) === letters(title));
  section?.scrollIntoView();
  return section ?? headings[0];
}

export function clearHighlights() {
  for (const mark of document.querySelectorAll("mark.found")) {
    const parent = mark.parentNode;
    mark.replaceWith(...mark.childNodes);
    parent?.normalize();
  }
}

/**
 * The prose from `start` to the next section.
 * @param {Element} start
 */
function textsFrom(start) {
  const walker = document.createTreeWalker(start.closest(".notebook article, main") ?? start);
  const texts = [];
  walker.currentNode = start;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Element && node.matches("h2[id], h3[id], .turn, .colophon")) break;
    if (node instanceof Text && !node.parentElement?.closest(NOT_PROSE)) texts.push(node);
  }
  return texts;
}

/** @param {string} textContent */
function marked(textContent) {
  return Object.assign(document.createElement("mark"), { className: "found", textContent });
}
