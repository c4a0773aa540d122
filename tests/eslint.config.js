import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { files: ["static/**"], languageOptions: { globals: globals.browser } },
  // Tests run in Node, and pass functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
