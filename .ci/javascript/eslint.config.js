// The paths are from the repository's root, where .ci/steps/25-javascript runs ESLint.

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**/*.js"],
    languageOptions: { sourceType: "module", globals: globals.browser },
    rules: {
      "no-warning-comments": ["error", { terms: ["ts-ignore", "ts-expect-error", "ts-nocheck"], location: "anywhere" }],
    },
  },
  { files: ["engine-tests/**/*.js", "{benches,scripts}/*.js", ".ci/**/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  // These tests hand functions to the browser.
  { files: ["engine-tests/browser/**/*.js", "benches/*.js"], languageOptions: { globals: globals.browser } },
];
