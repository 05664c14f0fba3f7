import js from "@eslint/js";
import globals from "globals";

// People's text must stay text, so nothing on the page may parse a string as markup.
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "srcdoc"].map((property) => ({
  property,
  message: "Use write() or make() from dom.js.",
}));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  {
    files: ["assets/guests/*.js", "src/devices/browser/*.js"],
    // Tablets are kept for years, so the page keeps to syntax that they know.
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { "no-restricted-properties": ["error", ...MARKUP] },
  },
  { files: ["packaging/web/*.js"], languageOptions: { globals: globals.node } },
  {
    // A test hands some of its functions to the browser.
    files: ["tests/guests/page/*.js", "tests/devices/browser/*.js", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
