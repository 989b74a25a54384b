import { Hooks } from "../../hooks.ts";
import { notInBothVersions, notModelled } from "../../strict.ts";
import type { Data } from "../../utils.ts";
import { notifications } from "../ui/notifications.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { localize } from "../text.ts";
import {
  mergeOptions,
  type FormOptions,
  type HeaderControl,
  type Options,
  type Position,
  type RenderOptions,
} from "./options.ts";
import { describeTabs, showTab, type TabsConfiguration } from "./tabs.ts";
import { buildFrame, place, showHeaderControls, type WindowParts } from "./window-frame.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

export const instances = new Map<string, ApplicationV2>();

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabsConfiguration> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      minimizable: true,
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static #lastId = 0;
  static #topZ = 100;

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  readonly options: Readonly<Options>;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #window: WindowParts = {};
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get #class(): typeof ApplicationV2 {
    return this.constructor as typeof ApplicationV2;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return localize(this.options.window.title);
  }

  get element(): HTMLElement {
    return this.#element!;
  }

  get classList(): DOMTokenList {
    return this.element.classList;
  }

  get window(): WindowParts {
    return this.#window;
  }

  get form(): HTMLFormElement | null {
    const candidates = [this.#element, this.#window.content];
    return candidates.find((candidate) => candidate instanceof HTMLFormElement) ?? null;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  /** V14 gives these names to read-only members, so a subclass must not assign them. */
  set parent(_value: unknown) {
    notInBothVersions("an application's own `parent`");
  }

  set children(_value: unknown) {
    notInBothVersions("an application's own `children`");
  }

  _initializeApplicationOptions(given: Data): Options {
    const defaults = [...(this.constructor as typeof ApplicationV2).inheritanceChain()]
      .filter((ancestor) => Object.hasOwn(ancestor, "DEFAULT_OPTIONS"))
      .map((ancestor) => ancestor.DEFAULT_OPTIONS);
    const options = [...defaults.reverse(), given].reduce(mergeOptions, {}) as Options;
    options.uniqueId = String(++ApplicationV2.#lastId);
    if (options.window.frame) options.classes.unshift("application");
    options.classes = [...new Set(options.classes)];
    return options;
  }

  render(options: boolean | RenderOptions = {}, more: RenderOptions = {}): Promise<this> {
    const all = typeof options === "boolean" ? { ...more, force: options } : { ...options };
    return this.#enqueue(() => this.#render(all));
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this._tearDown(options);
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  async #enqueue(job: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(job);
    // The caller gets the failure; later jobs must still run.
    this.#queue = done.catch(() => undefined);
    await done;
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = this.#state <= STATES.NONE;
    if (options.isFirstRender && !options.force) return;
    if (this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    const before = this.#state;
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      const result = await this._renderHTML(context, options);
      this._replaceHTML(result, this.#window.content ?? this.element, options);
    } catch (error) {
      this.#state = before;
      throw error;
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.position || this.position.height === "auto") this.setPosition(options.position);
    if (options.force && this.hasFrame) {
      void this.maximize();
      this.bringToFront();
    }

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
  }

  #announce(event: string, ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.#class.inheritanceChain()) {
      if (name) Hooks.callAll(event + name, this, ...details);
    }
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
      options.position = { ...this.position, ...options.position };
    }
    const [firstGroup = "primary"] = Object.keys(this.#class.TABS);
    const { tab } = options;
    Object.assign(this.tabGroups, typeof tab === "string" ? { [firstGroup]: tab } : tab);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const groups = Object.keys(this.#class.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    this.tabGroups[group] ??= config.initial ?? null;
    return describeTabs(config, group, this.tabGroups[group]);
  }

  changeTab(tab: string, group: string, { force = false, updatePosition = true } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.element, group, tab);
    this.tabGroups[group] = tab;
    if (updatePosition) this.setPosition();
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const frame = document.createElement(this.options.tag);
    frame.setAttribute("id", this.id);
    frame.classList.add(...this.options.classes);
    if (frame instanceof HTMLFormElement) frame.autocomplete = "off";
    if (this.hasFrame) this.#window = buildFrame(this, frame);
    return frame;
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _updateFrame({ window: { title, icon } = {}, isFirstRender }: RenderOptions): void {
    if (title !== undefined) this.#window.title!.textContent = title;
    if (icon !== undefined) this.#window.icon!.className = `window-icon fa-fw ${icon || "hidden"}`;
    if (!isFirstRender) return;
    const shown = ({ visible = true }: HeaderControl): boolean =>
      typeof visible === "function" ? visible.call(this) : visible;
    showHeaderControls(this.#window, this._getHeaderControls().filter(shown));
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.#class.name} must implement _renderHTML and _replaceHTML.`);
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(this.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  _removeElement(element: HTMLElement): void {
    element.remove();
  }

  _tearDown(_options: Data): void {
    this._removeElement(this.element);
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    Object.assign(this.position, place(this.element, { ...this.position, ...position }));
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (!this.hasFrame) return;
    if (this.position.zIndex !== ApplicationV2.#topZ) this.position.zIndex = ++ApplicationV2.#topZ;
    this.element.style.zIndex = String(this.position.zIndex);
  }

  async minimize(): Promise<void> {
    this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const name = target.dataset.action!;
    const menu = this.#window.controlsDropdown?.classList;
    if (name === "toggleControls") return menu?.toggle("expanded");
    menu?.remove("expanded");
    if (name === "close") return event.button === 0 && this.close();
    if (name === "tab") return event.button === 0 && this._onClickTab(event);
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = "handler" in action ? action : { handler: action, buttons: [0] };
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  _onClickTab(event: MouseEvent): void {
    const { tab, group } = (event.target as Element).closest<HTMLElement>("[data-tab]")!.dataset;
    this.changeTab(tab!, group!);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error as Error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(form: FormOptions, event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  async submit(): Promise<unknown> {
    const { handler } = this.options.form;
    if (!handler || !this.form) throw new Error(`${this.#class.name} has no form to submit.`);
    return handler.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
    );
  }

  _createContextMenu(): never {
    return notModelled("context menus");
  }

  _canRender(_options: RenderOptions): false | void {}
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): unknown {
    return undefined;
  }
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}
}
