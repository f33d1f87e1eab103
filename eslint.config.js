import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  {
    files: ["src/web/page/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Names and moves come from other people, and must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  // The tests also hand functions to the browser.
  { files: ["tests/web/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
