import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";

const INTERFACE = ["applications", "canvas", "chat", "self-test"];

/** Forbids `files` to import from the named folders, so that imports point one way. */
function layer(files, above) {
  const group = [...above, "practice", "tools"].map((folder) => `**/${folder}/**`);
  const message = "Imports point one way: interface → orders → data → rules.";
  return {
    files,
    ignores: ["**/*.test.ts"],
    rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] },
  };
}

const NOT_IN_BOTH_VERSIONS = "Foundry V13 and V14 do not share this; see docs/foundry-api.md.";

const unsharedGlobals = [
  "$",
  "jQuery",
  "Application",
  "FormApplication",
  "Dialog",
  "ActorSheet",
  "ItemSheet",
  "mergeObject",
  "deepClone",
  "duplicate",
  "randomID",
  "getProperty",
  "setProperty",
  "expandObject",
  "flattenObject",
  "renderTemplate",
  "loadTemplates",
  "TextEditor",
  "MeasuredTemplate",
  "MeasuredTemplateDocument",
  "ContextMenu",
  "ActiveEffect",
  "_del",
].map((name) => ({ name, message: NOT_IN_BOTH_VERSIONS }));

const unsharedSyntax = [
  "Identifier[name=/^(rollMode|messageMode|applyRollMode|applyMode|placeRegion|modifyBatch)$/]",
  "Identifier[name=/^(ForcedDeletion|ForcedReplacement|appv1|ContextMenu|MeasuredTemplate)$/]",
  "Literal[value=/(^|\\.)(-=|==)\\w|^MeasuredTemplate$/]",
  "TemplateElement[value.raw=/(^|\\.)-=/]",
].map((selector) => ({ selector, message: NOT_IN_BOTH_VERSIONS }));

const secureContextOnly = [
  ["crypto", "randomUUID"],
  ["crypto", "subtle"],
  ["navigator", "clipboard"],
].map(([object, property]) => ({ object, property, message: "Absent on plain HTTP." }));

export default tseslint.config(
  { ignores: ["dist", "lib", "release", ".practice", "test-results"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "always" }],
    },
  },
  {
    files: ["{bench,module,practice,tools}/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    files: ["module/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", ...unsharedGlobals],
      "no-restricted-syntax": ["error", ...unsharedSyntax],
      "no-restricted-properties": ["error", ...secureContextOnly],
    },
  },
  layer(["module/**/*.ts"], []),
  layer(["module/orders/**/*.ts"], INTERFACE),
  layer(["module/data/**/*.ts"], [...INTERFACE, "orders"]),
  layer(
    ["module/{headless,opponent,painter,scenario,spreadsheets}/**/*.ts"],
    [...INTERFACE, "orders", "data"],
  ),
  layer(["module/rules/**/*.ts"], [...INTERFACE, "orders", "data", "opponent"]),
  {
    files: ["module/{rules,opponent,headless,painter,scenario}/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        "game",
        "foundry",
        "canvas",
        "ui",
        "CONFIG",
        "Hooks",
        "document",
        "window",
        "Date",
        "performance",
        "setTimeout",
      ],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
