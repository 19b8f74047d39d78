// Holds the shell's CSS to the oldest browsers, which are `browserslist` in package.json.

/** A page is only a little plainer without these. */
const NICETIES = [
  "at-rules.page",
  "properties.forced-color-adjust",
  "properties.initial-letter",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.selection",
];
/** Each browser has its own names for the parts of a bar. */
const BAR_PARTS = [
  "selectors.-moz-progress-bar",
  "selectors.-webkit-meter-bar",
  "selectors.-webkit-meter-inner-element",
  "selectors.-webkit-meter-optimum-value",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: [...NICETIES, ...BAR_PARTS], partialImplementation: true } },
    ],
    // The plugin reads no values. For text that is not to be spoken, there is `--unspoken`.
    "declaration-property-value-disallowed-list": { content: [/" \/ "/] },
    "function-disallowed-list": ["light-dark", "round", "mod", "rem", "anchor", "calc-size"],
    // Chromium would restyle most of the page whenever anything in it changed.
    "selector-disallowed-list": [
      /:has\(.*::first-letter/,
      /:has\(.*\)\s+(>\s+)?(span|button|p|\*)$/,
    ],
    "max-nesting-depth": [0, { ignore: ["blockless-at-rules"] }],
  },
};
