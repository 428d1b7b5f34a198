// Run from the repository's root (`npm run lint` does), so that bench/ is covered too.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/.*/", "build/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
      // Chat text must never be parsed as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { ignores: ["extension/qontext/**"], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ["extension/qontext/core/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["extension/qontext/**", "extension/e2e/**"],
    ignores: ["extension/qontext/core/**"],
    languageOptions: { globals: { ...globals.browser, SillyTavern: "readonly", toastr: "readonly" } },
  },
];
