// Holds the shell's JavaScript to the oldest browsers, which are `browserslist` in package.json.

import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";

const require = createRequire(import.meta.url);
const { api, javascript } = require("@mdn/browser-compat-data");
const { browserslist } = require("./package.json");

/** Used only where they are found, or not the platform's at all. */
const ALLOWED = ["configure", "destroy", "format", "share", "take", "vibrate"];

const isSupported = ({ support }) =>
  browserslist.every((browser) => {
    const [name, oldest] = browser.replace("ios_saf", "safari_ios").split(" ");
    const { version_added: since } = [support[name]].flat()[0];
    return since && Number.parseFloat(since.replace("≤", "")) <= Number(oldest);
  });

// The plugin knows globals, but not what kind of object a method is called on. So a method is
// refused if nothing in those browsers has one of that name.
const members = Object.values({ ...api, ...javascript.builtins })
  .flatMap(Object.entries)
  .filter(([, { __compat }]) => __compat?.status?.standard_track && !__compat.status.experimental)
  .map(([name, { __compat }]) => [name.replace("_static", ""), isSupported(__compat)]);
const usable = new Set([...ALLOWED, ...members.filter(([, is]) => is).map(([name]) => name)]);
const tooNew = new Set(members.map(([name]) => name).filter((name) => !usable.has(name)));

export default [
  compat.configs["flat/recommended"],
  {
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `CallExpression[callee.property.name=/^(${[...tooNew].join("|")})$/]`,
          message: "One of the oldest browsers lacks this method.",
        },
      ],
    },
  },
];
