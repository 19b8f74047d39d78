// Writes a copy, as `copying.js` makes them, in Markdown. Its pictures are numbered from 1.

const BLOCK = "div, p, h2, h3, blockquote, pre, ul, ol, table, hr";

/** @param {Element} copied */
export function asMarkdown(copied) {
  for (const [index, image] of copied.querySelectorAll("img").entries())
    image.dataset.number = String(index + 1);
  return blocks(copied);
}

/**
 * Words that stand between blocks make a paragraph of their own.
 * @param {Element} parent
 */
function blocks(parent, gap = "\n\n") {
  const written = [];
  let words = "";
  for (const child of parent.childNodes) {
    if (child instanceof Element && child.matches(BLOCK)) {
      written.push(paragraph(words), block(child));
      words = "";
    } else {
      words += inline(child);
    }
  }
  return [...written, paragraph(words)].filter(Boolean).join(gap);
}

/**
 * @param {Element} element
 * @returns {string}
 */
function block(element) {
  switch (element.localName) {
    case "h2":
      return `## ${line(element)}`;
    case "h3":
      return `### ${line(element)}`;
    case "hr":
      return "***";
    case "blockquote":
      return blocks(element).replace(/^/gm, "> ");
    case "pre": {
      const code = element.textContent?.trimEnd() ?? "";
      const fence = ticksAround(code, 3);
      return `${fence}\n${code}\n${fence}`;
    }
    case "ul":
    case "ol":
      return list(element);
    case "table":
      return table(element);
    default:
      return blocks(element);
  }
}

/** @param {Element} element */
function list(element) {
  const items = [...element.children].map((item, index) => {
    const marker = element instanceof HTMLOListElement ? `${element.start + index}. ` : "- ";
    const text = blocks(item, item.querySelector("p, div, table") ? "\n\n" : "\n");
    return marker + text.replace(/\n(?=.)/g, `\n${" ".repeat(Math.max(4, marker.length))}`);
  });
  return items.join("\n");
}

/** @param {Element} element */
function table(element) {
  const rows = [...element.querySelectorAll("tr")].map((row) => [...row.children].map(line));
  const blank = rows[0]?.map(() => "") ?? [];
  const head = (element.querySelector("thead") && rows.shift()) || blank;
  const lines = [head, blank.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return lines.join("\n");
}

/** @param {Element} element */
const line = (element) => tidy(inlines(element));

/** @param {Element} element */
const inlines = (element) => [...element.childNodes].map(inline).join("");

/** @param {string} words */
const tidy = (words) => words.replace(/[ \t\r\n]+/g, " ").trim();

/**
 * Its first words must not read as the start of a list or a definition.
 * @param {string} words
 */
const paragraph = (words) => tidy(words).replace(/^(\d*)([-+:.)?])/, "$1\\$2");

/**
 * @param {Node} node
 * @returns {string}
 */
function inline(node) {
  if (!(node instanceof HTMLElement)) return escaped(node.textContent ?? "");
  if (node instanceof HTMLImageElement) return `![${escaped(node.alt)}](${node.dataset.number})`;
  if (node instanceof HTMLAnchorElement) return `[${inlines(node)}](<${node.href}>)`;
  const tag = node.localName;
  if (tag === "br") return "<br>";
  if (node.matches(`${BLOCK}, li`)) return ` ${inlines(node)} `;
  if (tag === "code") {
    const code = node.textContent ?? "";
    const ticks = ticksAround(code, 1);
    return `${ticks} ${node.closest("table") ? code.replaceAll("|", "\\|") : code} ${ticks}`;
  }
  // Unlike asterisks, a tag holds wherever it stands: in a word, or beside a space or a stop.
  return node.parentElement?.closest(tag) ? inlines(node) : `<${tag}>${inlines(node)}</${tag}>`;
}

/** @param {string} text */
function escaped(text) {
  const marked = text.replace(/[\\`*_[\]>|~=%#!{]/g, "\\$&");
  return marked.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/**
 * @param {string} code
 * @param {number} fewest
 */
function ticksAround(code, fewest) {
  const longer = (code.match(/`+/g) ?? []).map(({ length }) => length + 1);
  return "`".repeat(Math.max(fewest, ...longer));
}
