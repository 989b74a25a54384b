import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { TEMPLATE_OPTIONS } from "../shared/templates.ts";

/** By source, so that only an edited template is compiled again. */
const compiled = new Map<string, string>();

/** A faulty template is left out, so that the tab meets its fault when it uses it. */
function compile(source: string): string {
  try {
    return `() => (${Handlebars.precompile(source, { ...TEMPLATE_OPTIONS })})`;
  } catch {
    return "undefined";
  }
}

/** A module of the system's templates, by path. It spares a test's tab compiling them. */
export function templatesModule(systemFolder: string, systemId: string): string {
  const folder = join(systemFolder, "templates");
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".hbs"))
    .map((file) => {
      const source = readFileSync(join(folder, file), "utf8");
      if (!compiled.has(source)) compiled.set(source, compile(source));
      const path = `systems/${systemId}/templates/${file.replaceAll("\\", "/")}`;
      return `${JSON.stringify(path)}: ${compiled.get(source)}`;
    });
  return `export default {${entries.join(",\n")}};`;
}
