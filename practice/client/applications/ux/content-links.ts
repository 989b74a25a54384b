import { fromUuid } from "../../documents/uuid.ts";
import { html, type Markup, parse } from "../markup.ts";
import { notifications } from "../ui/notifications.ts";
import { say } from "../text.ts";

const LINK = /@UUID\[([^#\]]+)(?:#([^\]]+))?](?:{([^}]+)})?/g;

async function link([, uuid, hash, label]: RegExpMatchArray): Promise<Markup> {
  const target = await fromUuid(uuid);
  const [state, icon] = target ? ["", "fa-file-lines"] : ["broken", "fa-link-slash"];
  const words = html`<i class="fa-solid ${icon}" inert aria-hidden="true"></i
    >${label ?? target?.name ?? uuid}`;
  return html`<a class="content-link ${state}" data-link data-uuid="${uuid}" data-hash="${hash}"
    >${words}</a
  >`;
}

/** Turns `@UUID[…]{label}` in text into content links. */
export async function enrichHTML(source: string | null): Promise<string> {
  if (!source?.includes("@UUID[")) return source ?? "";
  const holder = document.createElement("template");
  holder.innerHTML = source;
  const walker = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(LINK)].reverse()) {
      const code = text.splitText(match.index);
      code.splitText(match[0].length);
      code.replaceWith(parse(await link(match)));
    }
  }
  return holder.innerHTML;
}

export async function openDocument(uuid: string, anchor?: string): Promise<void> {
  const target = await fromUuid(uuid);
  if (!target) notifications.warn(say("brokenLink"));
  else if (target.documentName !== "JournalEntryPage") await target.sheet?.render(true);
  else await target.parent!.sheet?.render(true, { pageId: target.id, anchor });
}

export function followContentLinks(): void {
  document.body.addEventListener("click", (event) => {
    const anchor = (event.target as Element).closest<HTMLElement>("a[data-link]");
    if (!anchor) return;
    event.preventDefault();
    void openDocument(anchor.dataset.uuid!, anchor.dataset.hash);
  });
}
