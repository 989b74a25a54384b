import { onDemand } from "../orders/on-demand.ts";
import { isOwnWrite } from "../orders/own-write.ts";
import { cardOf } from "../orders/queue/cards.ts";

const frames = onDemand(() => import("./frame.ts"));

export function registerChat(): void {
  class MazticaMessage extends CONFIG.ChatMessage.documentClass {
    /** A message with rolls would take the roll mode that the GM happens to have chosen. */
    protected override async _preCreate(
      ...[data, options, user]: Parameters<ChatMessage["_preCreate"]>
    ): Promise<boolean | void> {
      const whisper = [...this.whisper];
      const allowed = await super._preCreate(data, options, user);
      const isAltered = this.blind || this.whisper.join() !== whisper.join();
      if (isOwnWrite(options) && isAltered) this.updateSource({ whisper, blind: false });
      return allowed;
    }

    override async renderHTML(
      ...options: Parameters<ChatMessage["renderHTML"]>
    ): Promise<HTMLElement> {
      const element = await super.renderHTML(...options);
      const card = cardOf(this as MessageDoc);
      if (card && this.isContentVisible) await (await frames()).showCard(element, this.id!, card);
      return element;
    }
  }
  CONFIG.ChatMessage.documentClass = MazticaMessage as typeof CONFIG.ChatMessage.documentClass;
}
