import type { ChatMessage } from "../../documents/chat-message.ts";
import { game } from "../../globals.ts";
import { Hooks } from "../../hooks.ts";
import { element, html, trusted } from "../markup.ts";
import { enrichHTML } from "../ux/content-links.ts";
import { say } from "../text.ts";

let clock: Intl.DateTimeFormat | undefined;

/** Core's frame around a message's content. */
export async function renderMessage(source: object): Promise<HTMLElement> {
  const message = source as ChatMessage;
  const { id, alias, author, whisper, flavor, isContentVisible } = message;
  const names = whisper.map((userId) => game.users.get(userId)?.name).join(", ");
  clock ??= new Intl.DateTimeFormat(game.i18n.lang === "cn" ? "zh-CN" : "en", {
    timeStyle: "short",
  });
  const time = clock.format(message.timestamp);
  const content = isContentVisible
    ? trusted(await enrichHTML(message.content))
    : say("privateRoll");
  const card = element(
    html`<li class="chat-message message flexcol ${names && "whisper"}" data-message-id="${id}">
      <header class="message-header flexrow">
        <h4 class="message-sender">${alias}</h4>
        <span class="message-metadata">
          <time class="message-timestamp">${time}</time>
          ${
            game.user.isGM &&
            html`<button
              type="button"
              class="message-delete fa-solid fa-trash"
              data-action="deleteMessage"
              aria-label="${say("deleteMessage")}"
            ></button>`
          }
        </span>
        ${names && html`<span class="whisper-to">${say("whisperTo", { names })}</span>`}
        ${flavor && isContentVisible && html`<span class="flavor-text">${trusted(flavor)}</span>`}
      </header>
      <div class="message-content">${content}</div>
    </li>`,
  );
  Hooks.callAll("renderChatMessageHTML", message, card, {
    message: message.toObject(),
    author,
    alias,
  });
  return card;
}
