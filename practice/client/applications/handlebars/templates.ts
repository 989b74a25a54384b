import Handlebars, { type TemplateDelegate } from "handlebars";
import { COMPILED_TEMPLATES, TEMPLATE_OPTIONS } from "../../../shared/templates.ts";
import { CORE_TEMPLATES } from "./core-templates.ts";

/** Only a test's tab asks for it. A benchmark's compiles its templates, as Foundry does. */
const PRECOMPILED = new URLSearchParams(location.search).has("precompiled");

const compiled = new Map<string, Promise<TemplateDelegate>>();

async function compile(path: string): Promise<TemplateDelegate> {
  if (PRECOMPILED) {
    const { default: ready } = await import(new URL(COMPILED_TEMPLATES, location.href).href);
    if (ready[path]) return Handlebars.template(ready[path]());
  }
  let source = CORE_TEMPLATES[path];
  if (!source) {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`There is no template at ${path}.`);
    source = await response.text();
  }
  return Handlebars.compile(source, { ...TEMPLATE_OPTIONS });
}

/** A loaded template is also a partial, under its path or the given id. */
export async function getTemplate(path: string, id = path): Promise<TemplateDelegate> {
  if (!compiled.has(path)) compiled.set(path, compile(path));
  const template = await compiled.get(path)!;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(context, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
  });
}
