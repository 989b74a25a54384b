import { templatePath } from "./system.ts";

/** The HTML of a template. It and its partials are named as `templatePath` takes them. */
export async function renderView(
  name: string,
  view: object,
  partials: string[] = [],
): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  if (partials.length) await loadTemplates(partials.map(templatePath));
  return renderTemplate(templatePath(name), { ...view });
}
