import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import { SYSTEM_ID } from "../../../module/system.ts";
import {
  type PracticeServer,
  type ServerOptions,
  startServer,
} from "../../../practice/server/server.ts";
import type { Tab } from "../../../practice/server/session.ts";
import type { USERS } from "../../../practice/server/world-store.ts";
import type { World, Write } from "../../../practice/shared/world.ts";
import { PagePool } from "./pages.ts";
import { type Request, Traffic } from "./traffic.ts";

export interface TabOptions {
  lang?: "en" | "cn";
  theme?: "dark" | "light";
  viewport?: { width: number; height: number };
  /** 14 gives scenes and tokens V14's shape. */
  generation?: 13 | 14;
  /** Leaves cards' dice and the tracker's menu folded, as a user finds them. A test's are opened. */
  folded?: boolean;
  /** Runs in the page before any script of its own. */
  initScript?: string | (() => void);
  /** Paints the canvas. A test's tab does so only if it asks, or if screenshots are wanted. */
  paints?: boolean;
  /** Reaches a fresh page, with empty caches, before it loads. Such a page is slow to start. */
  beforeLoad?: (page: Page) => Promise<unknown>;
}

export interface TableOptions extends Partial<ServerOptions> {
  /** Keeps the table open for the rest of the file, as one opened in `beforeAll` needs. */
  shared?: boolean;
  /** Has every tab paint. */
  paints?: boolean;
  /** Leaves a new world to greet its GM with the welcome window, which is slow to draw. */
  greets?: boolean;
}

const ACTION_TIMEOUT = 30_000;
const START_TIMEOUT = 120_000;
const PARKING = "icons/svg/item-bag.svg";

const WELCOMED = {
  _id: "welcomed00000000",
  key: `${SYSTEM_ID}.welcomed`,
  value: "true",
  user: null,
};

const tables = new Set<PracticeTable>();
const pools = { painting: new PagePool(true), blind: new PagePool(false) };
/** A browser's caches go by address, so a table takes the port of one that has closed. */
const freePorts: number[] = [];

/** A practice table with its own server and world, and the tabs that have joined it. */
export class PracticeTable {
  readonly #traffic = new Map<Page, Traffic>();
  readonly #releases: (() => Promise<void>)[] = [];
  readonly #offline = new Set<Page>();
  readonly #unfolded = new Set<Page>();
  #errors: string[] = [];

  constructor(
    readonly server: PracticeServer,
    readonly shared: boolean,
    readonly paints: boolean,
  ) {}

  async join(user: keyof typeof USERS = "gm", options: TabOptions = {}): Promise<Page> {
    const { lang = "en", theme = "dark", viewport = { width: 1366, height: 768 } } = options;
    const pool = (options.paints ?? this.paints) ? pools.painting : pools.blind;
    const page = await pool.take(Boolean(options.beforeLoad));
    const script = options.initScript ? await page.addInitScript(options.initScript) : undefined;
    this.#releases.push(async () => {
      if (this.#offline.has(page) || page.isClosed()) return page.close();
      await script?.dispose();
      await pool.release(page, this.server.address + PARKING);
    });
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme: theme, reducedMotion: "reduce" });
    page.setDefaultTimeout(ACTION_TIMEOUT);
    const note = (error: string): void => {
      if (!this.#offline.has(page)) this.#errors.push(`${user}: ${error}`);
    };
    page.on("pageerror", (error) => note(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error") note(`${message.text()} (${message.location().url})`);
    });
    this.#traffic.set(page, new Traffic(page));
    if (process.env.VITEST && !options.folded) this.#unfolded.add(page);
    await options.beforeLoad?.(page);
    const query = new URLSearchParams({ user, lang, theme, tab: String(this.#traffic.size) });
    if (options.generation) query.set("generation", String(options.generation));
    // Spares the table a WebGL context, which it would make to ask for the graphics card.
    if (!pool.paints) query.set("smooth", "");
    if (process.env.VITEST) query.set("precompiled", "");
    await this.#start(page, () => page.goto(`${this.server.address}?${query}`));
    return page;
  }

  reload(page: Page): Promise<void> {
    return this.#start(page, () => page.reload());
  }

  async #start(page: Page, load: () => Promise<unknown>): Promise<void> {
    const crash = new Promise<never>((_, reject) => page.once("pageerror", reject));
    const polling = { polling: 30, timeout: START_TIMEOUT };
    const ready = load().then(() => page.waitForFunction("globalThis.game?.ready", null, polling));
    await Promise.race([ready, crash]);
    this.#offline.delete(page);
    if (this.#unfolded.has(page)) await page.evaluate(UNFOLD);
    await this.settle();
  }

  /** Waits until no tab has a message or a fetch under way, nor has started one in answer. */
  async settle(): Promise<void> {
    const tabs = (): [Page, Traffic][] =>
      [...this.#traffic].filter(([page]) => !page.isClosed() && !this.#offline.has(page));
    const activity = (): number => tabs().reduce((sum, [, traffic]) => sum + traffic.activity, 0);
    for (let quietRounds = 0; quietRounds < 2;) {
      const before = activity();
      await Promise.all(tabs().map(([page]) => page.evaluate(ROUND_TRIP)));
      const fetching = tabs().some(([, traffic]) => traffic.fetching.size);
      if (fetching) await pause(25);
      quietRounds = activity() === before && !fetching ? quietRounds + 1 : 0;
    }
  }

  /** The errors so far, which then no longer fail the test. */
  takeErrors(): string[] {
    return this.#errors.splice(0);
  }

  dump(): World {
    return structuredClone(this.server.session.store.world);
  }

  /** The writes that a tab makes for `action`, and how many waves of them follow one another. */
  async measure(
    page: Page,
    action: () => Promise<unknown>,
  ): Promise<{ requests: Request[]; waves: number }> {
    await this.settle();
    const traffic = this.trafficOf(page);
    traffic.restart();
    await action();
    await this.settle();
    return { requests: traffic.requests, waves: traffic.waves };
  }

  trafficOf(page: Page): Traffic {
    return this.#traffic.get(page)!;
  }

  /** The server refuses the next write that `matches`. */
  rejectWrite(matches: (write: Write) => boolean): void {
    const { session } = this.server;
    session.on("writing", function refuse(write) {
      if (!matches(write)) return;
      session.off("writing", refuse);
      throw new Error("The server refused the write.");
    });
  }

  /** Cuts a tab off once the server has stored `count` more of its writes, the last unanswered. */
  dropAfterWrites(page: Page, count: number): Promise<void> {
    const tab = this.#tabOf(page);
    let written = 0;
    return new Promise((resolve) => {
      this.server.session.on("written", (_, from) => {
        if (from === tab && ++written === count) resolve(this.disconnect(page));
      });
    });
  }

  /** The tab stays open, hearing nothing, until `reconnect`. */
  async disconnect(page: Page): Promise<void> {
    this.#offline.add(page);
    const blocked = page.context().setOffline(true);
    this.server.session.drop(this.#tabOf(page));
    await blocked;
  }

  /** The tab finds the server again by itself, and loads afresh. */
  reconnect(page: Page): Promise<void> {
    return this.#start(page, () =>
      Promise.all([page.waitForEvent("load"), page.context().setOffline(false)]),
    );
  }

  #tabOf(page: Page): Tab {
    const id = new URL(page.url()).searchParams.get("tab");
    return [...this.server.session.tabs].find(({ query }) => query.get("tab") === id)!;
  }

  async close(): Promise<void> {
    tables.delete(this);
    const { address } = this.server;
    await Promise.all(this.#releases.map((release) => release()));
    await this.server.close();
    freePorts.push(Number(new URL(address).port));
  }
}

const UNFOLD = `{
  const unfold = () => {
    for (const fold of document.querySelectorAll(":is(#chat .mz-details, .tracker-menu):not([open])")) {
      fold.open = true;
    }
  };
  new MutationObserver(unfold).observe(document.body, { childList: true, subtree: true });
  unfold();
}`;

/** Gives up on the ping if the tab is cut off meanwhile. */
const ROUND_TRIP = `Promise.race([game.connection.ping(), new Promise((done) => setTimeout(done, 2000))])
  .then(() => new Promise((done) => setTimeout(done, 10)))`;

export async function openTable({
  shared = false,
  paints = !process.env.VITEST || Boolean(process.env.SCREENSHOTS),
  greets = !process.env.VITEST,
  ...options
}: TableOptions = {}): Promise<PracticeTable> {
  const start = (port?: number): Promise<PracticeServer> =>
    startServer({
      systemFolder: "dist",
      clientFolder: "lib/practice",
      immutable: !options.systemFolder,
      port,
      ...options,
    });
  // Another program may have taken the port since.
  const server = await start(options.systemFolder ? 0 : freePorts.pop()).catch(() => start());
  if (!greets && !options.world && !options.worldFile)
    server.session.store.world.Setting.push({ ...WELCOMED });
  const table = new PracticeTable(server, shared, paints);
  tables.add(table);
  return table;
}

/** Closes the tables, the `shared` ones only if asked, and gives the errors that any tab has logged. */
export async function closeTables({ shared = false } = {}): Promise<string[]> {
  const errors = [...tables].flatMap((table) => table.takeErrors());
  for (const table of [...tables].reverse()) if (shared || !table.shared) await table.close();
  return errors;
}

export async function closeBrowser(): Promise<void> {
  await closeTables({ shared: true });
  for (const pool of Object.values(pools)) await pool.close();
}
