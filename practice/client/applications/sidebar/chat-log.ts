import type { ChatMessage } from "../../documents/chat-message.ts";
import { classOf } from "../../documents/document.ts";
import { game, ui } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import type { Data } from "../../utils.ts";
import { confirmed } from "../api/dialog.ts";
import { MarkupMixin } from "../api/markup-application.ts";
import { element, html, iconButton, type Markup } from "../markup.ts";
import { say } from "../text.ts";
import { dropFloatingCard, floatCard } from "./floating-cards.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";
import type { Sidebar } from "./sidebar.ts";

async function flush(): Promise<void> {
  if (!(await confirmed(say("clearChat"), say("clearChatQuestion")))) return;
  await classOf("ChatMessage").deleteDocuments(game.messages.contents.map(({ id }) => id));
}

function deleteMessage(_event: Event, target: HTMLElement): unknown {
  return game.messages.get(target.closest<HTMLElement>(".message")!.dataset.messageId)?.delete();
}

function sendOnEnter(event: KeyboardEvent): void {
  const box = event.target as HTMLTextAreaElement;
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  const content = html`${box.value.trim()}`.toString().replaceAll("\n", "<br>");
  box.value = "";
  if (content) void classOf("ChatMessage").create({ content });
}

function chatInput(): Markup {
  const prompt = say("chatPrompt");
  return html`<textarea
    class="chat-input"
    rows="1"
    aria-label="${prompt}"
    placeholder="${prompt}"
  ></textarea>`;
}

export class ChatLog extends MarkupMixin(AbstractSidebarTab) {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = { actions: { flush, deleteMessage } };

  #pending: Promise<unknown> = Promise.resolve();
  readonly #cards = new WeakMap<ChatMessage, HTMLElement>();
  #hooks: [hook: string, id: number][] = [];

  /** Core keeps the log in the light theme, whatever the page's. */
  markup(): Markup {
    return html`<div class="chat-scroll" tabindex="0" role="log" aria-label="${say("chat")}">
        <ol class="chat-log plain themed theme-light"></ol>
      </div>
      <div class="chat-form">
        ${chatInput()} ${game.user.isGM && iconButton("flush", "fa-trash", say("clearChat"))}
      </div>`;
  }

  override async _onFirstRender(): Promise<void> {
    this.#hooks = ["create", "update", "delete"].map((change) => {
      const hook = `${change}ChatMessage`;
      const follow = (message: ChatMessage): unknown =>
        this.updateMessage(message, { notify: change === "create" });
      return [hook, Hooks.on(hook, follow)];
    });
    if (this.isPopout) return;
    const input = element(chatInput());
    input.addEventListener("keydown", sendOnEnter);
    document.getElementById("chat-notifications")!.append(input);
  }

  override async _onRender(): Promise<void> {
    this.element.querySelector("textarea")!.addEventListener("keydown", sendOnEnter);
    const messages = game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp);
    await Promise.all(messages.map((message) => this.updateMessage(message)));
  }

  override _onClose(): void {
    for (const [hook, id] of this.#hooks) Hooks.off(hook, id);
  }

  /** Messages are drawn one after another, so that they keep their order. */
  updateMessage(message: ChatMessage, { notify = false } = {}): Promise<unknown> {
    this.#pending = this.#pending.then(() => this.#show(message, notify)).catch(reportError);
    return this.#pending;
  }

  async #show(message: ChatMessage, notify: boolean): Promise<void> {
    const card = game.messages.get(message.id) && message.visible && (await message.renderHTML());
    const log = this.element?.querySelector(".chat-log");
    const prior = this.#cards.get(message);
    if (card) this.#cards.set(message, card);
    if (!card) prior?.remove();
    else if (prior && prior.parentNode === log) prior.replaceWith(card);
    else log?.append(card);
    if (!card) dropFloatingCard(message.id);
    else if (!this.#isOnView) await floatCard(message, notify);
  }

  get #isOnView(): boolean {
    return this.isPopout || !!this.popout || (this.active && (ui.sidebar as Sidebar).expanded);
  }

  /** The log is laid out from its end, so position zero is the newest message. */
  async scrollBottom(): Promise<void> {
    this.element.querySelector(".chat-scroll")!.scrollTop = 0;
  }
}
