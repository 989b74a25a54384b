import { templatePath } from "../system.ts";

const { loadTemplates, renderTemplate } = foundry.applications.handlebars;

const PARTIALS = [
  "line",
  "step",
  "attack",
  "check",
  "initiative",
  "result",
  "sides",
  "modifiers",
  "dice",
];

let partials: Promise<unknown> | undefined;

function pathOf(name: string): string {
  return templatePath(`chat/${name}`);
}

export async function renderChatTemplate(name: string, context: object): Promise<string> {
  const named = PARTIALS.map((partial) => [`mz-card-${partial}`, pathOf(partial)]);
  named.push(["mz-card-score", templatePath("tracker/score")]);
  await (partials ??= loadTemplates(Object.fromEntries(named)));
  return renderTemplate(pathOf(name), context as Record<string, unknown>);
}
