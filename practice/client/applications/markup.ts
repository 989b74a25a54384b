import Handlebars from "handlebars";

export type Markup = Handlebars.SafeString;

function write(value: unknown): string {
  if (Array.isArray(value)) return value.map(write).join("");
  if (value === false || value === null || value === undefined) return "";
  return Handlebars.escapeExpression(value as string);
}

/** Markup in which every value is escaped, unless it is markup itself. */
export function html(strings: TemplateStringsArray, ...values: unknown[]): Markup {
  return trusted(String.raw({ raw: strings }, ...values.map(write)));
}

export function trusted(source: string): Markup {
  return new Handlebars.SafeString(source);
}

export function parse(markup: Markup | string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = markup.toString();
  return template.content;
}

export function element<T extends HTMLElement = HTMLElement>(markup: Markup): T {
  return document.adoptNode(parse(markup).firstElementChild as T);
}

export function attributes(values: Record<string, unknown>): Markup {
  const present = Object.entries(values).filter(([, value]) => (value ?? false) !== false);
  return html`${present.map(([name, value]) => html` ${name}="${value === true ? "" : value}"`)}`;
}

export function iconButton(action: string, icon: string, label: string, more = {}): Markup {
  const all = { class: `inline-control icon fa-solid ${icon}`, "aria-label": label, ...more };
  return html`<button
    type="button"
    data-action="${action}"
    data-tooltip
    ${attributes(all)}
  ></button>`;
}

export function textButton(action: string, icon: string, label: string, more = {}): Markup {
  return html`<button type="button" data-action="${action}" ${attributes(more)}>
    <i class="fa-solid ${icon}" inert aria-hidden="true"></i><span>${label}</span>
  </button>`;
}

/** Drops scripts and handlers but keeps markup, as Foundry does with notices and dialogs. */
export function cleanHTML(source: string): string {
  const holder = document.implementation.createHTMLDocument().body;
  holder.innerHTML = source;
  holder.querySelectorAll("script, style, iframe, object, embed").forEach((node) => node.remove());
  for (const node of holder.querySelectorAll("*")) {
    for (const { name, value } of [...node.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) node.removeAttribute(name);
    }
  }
  return holder.innerHTML;
}
