import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist"] },
  js.configs.recommended,
  { ignores: ["web/**"], languageOptions: { globals: globals.node } },
  // The tests hold functions that run in the page.
  { files: ["web/**", "tests/e2e/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/**"], languageOptions: { globals: { BUILD: "readonly", RELEASE: "readonly" } } },
];
