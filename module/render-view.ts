import { templatePath } from "./system.ts";

const loaded = new Set<string>();

/** The HTML of a template. It and its partials are named as `templatePath` takes them. */
export async function renderView(
  name: string,
  view: object,
  partials: string[] = [],
): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  const missing = partials.filter((partial) => !loaded.has(partial));
  if (missing.length) await loadTemplates(missing.map(templatePath));
  for (const partial of missing) loaded.add(partial);
  return renderTemplate(templatePath(name), { ...view });
}
