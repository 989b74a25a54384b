import { type Data, deepClone } from "../../utils.ts";
import { loadTemplates, renderTemplate } from "../handlebars/templates.ts";
import { parse } from "../markup.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormOptions, RenderOptions } from "./options.ts";

export interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

type Parts = Record<string, Part>;

interface HandlebarsApplication {
  _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
}

type Mixed<Base extends typeof ApplicationV2> = Omit<Base, "prototype"> & {
  new (options?: Data): InstanceType<Base> & HandlebarsApplication;
  PARTS: Parts;
};

function rootOf(partId: string, part: Part, source: string): HTMLElement {
  const fragment = parse(source);
  if (part.root) {
    const holder = document.createElement("div");
    holder.append(fragment);
    return holder;
  }
  if (fragment.childElementCount !== 1) {
    throw new Error(`The part "${partId}" (${part.template}) must render a single HTML element.`);
  }
  return document.adoptNode(fragment.firstElementChild as HTMLElement);
}

export function HandlebarsApplicationMixin<Base extends typeof ApplicationV2>(
  base: Base,
): Mixed<Base> {
  class HandlebarsApplication extends (base as typeof ApplicationV2) {
    static PARTS: Parts = {};

    #descriptions: Parts = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Parts {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptions = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptions);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = options.parts!.map((partId) => this.#description(partId));
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    #description(partId: string): Part {
      const part = this.#descriptions[partId];
      if (!part) throw new Error(`${this.constructor.name} has no part "${partId}".`);
      return part;
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<unknown> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts!) {
        const part = this.#description(partId);
        const partContext = await this._preparePartContext(partId, context, options);
        const root = rootOf(partId, part, await renderTemplate(part.template, partContext));
        root.dataset.applicationPart = partId;
        if (part.id) root.setAttribute("id", `${this.id}-${part.id}`);
        root.classList.add(...(part.classes ?? []));
        rendered[partId] = root;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, fresh] of Object.entries(result as Record<string, HTMLElement>)) {
        const { root } = this.#description(partId);
        const prior = root
          ? content
          : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        this.#parts[partId] = root ? content : fresh;
        if (prior) this._syncPartState(partId, this.#parts[partId], prior, state);
        this._attachPartListeners(partId, this.#parts[partId], options);
      }
    }

    /** As in Foundry, focus survives only on a control that has a name, or an id fit for a selector. */
    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState) {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (name) state.focus = `${focused!.tagName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#description(partId).scrollable ?? []) {
        const [from, to] = [prior, fresh].map((root) =>
          selector ? root.querySelector(selector) : root,
        );
        if (from && to) state.scrollPositions.push([to, from.scrollTop, from.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState) {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [node, top, left] of state.scrollPositions ?? []) node.scrollTo(left, top);
    }

    _attachPartListeners(partId: string, root: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#description(partId).forms ?? {})) {
        const form = root.matches(selector) ? root : root.querySelector(selector)!;
        form.addEventListener("submit", (event) => this._onSubmitForm(config, event));
        form.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  }
  return HandlebarsApplication as unknown as Mixed<Base>;
}
