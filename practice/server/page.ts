import { escapeHTML } from "../client/utils.ts";
import type { Manifest } from "../shared/protocol.ts";

/** Stands for Foundry's own default pictures. */
export const PLACEHOLDER_ICON = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" fill="#8a8f98">
  <circle cx="50" cy="34" r="20"/><path d="M14 94a36 36 0 0 1 72 0z"/>
</svg>`;

/** As in Foundry, the system's styles follow core's, each in its cascade layer. */
export function page({ id, title, styles }: Manifest): string {
  const imports = styles.map(({ src, layer }) => `@import "systems/${id}/${src}" layer(${layer});`);
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeHTML(title)}: practice table</title>
    <link rel="icon" href="icons/svg/mystery-man.svg" />
    <link rel="stylesheet" href="practice/main.css" />
    <style>${imports.join("\n")}</style>
    <script type="module" src="practice/main.js"></script>
  </head>
  <body></body>
</html>`;
}
