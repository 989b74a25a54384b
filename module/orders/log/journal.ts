import { t } from "../../i18n.ts";
import { SYSTEM_ID } from "../../system.ts";
import { storedValue } from "../documents.ts";
import { createEdit, deleteEdit, settingEdit, updateEdit, type Edit } from "../queue/edits.ts";
import { readSetting } from "../../data/settings.ts";
import type { LogRecord } from "./records.ts";

type PageDoc = JournalEntryPage.Implementation;

export const LOGS_SETTING = "logs";

/** The key of the log for orders outside any battle. A battle's key is its Combat's id. */
export const OUTSIDE_BATTLE = "outside";

const RECORDS_PATH = `flags.${SYSTEM_ID}.records`;

/** Foundry's server saves a page whole, so a page of this many characters takes no more. */
const FULL_PAGE = 64_000;
const KEPT_OUTSIDE_BATTLE = 100;

/** A player may be able to make journals, so only those listed in a world setting are logs. */
interface Listing {
  key: string;
  journal: string;
  scene: string | null;
}

/** Oldest first. */
export function listings(): Listing[] {
  const { list } = readSetting<{ list: Listing[] }>(LOGS_SETTING);
  return list.filter(({ journal }) => game.journal!.has(journal));
}

function journalOf(key: string): JournalEntry.Implementation | undefined {
  return game.journal!.get(listings().find((it) => it.key === key)?.journal ?? "");
}

/** What a page of a log stores in its flags. */
interface PageFlags {
  /** Not the page's `sort`, which changes when a GM drags the pages. */
  number: number;
  /** JSON text, which Foundry neither copies, merges nor expands. The keys count up. */
  records: Record<number, string | null>;
}

export function isLogPage(page: PageDoc): boolean {
  return !!storedValue(page, RECORDS_PATH);
}

/** A page as it was last read. */
interface Reading {
  page: PageDoc;
  number: number;
  texts: (string | null)[];
  records: LogRecord[];
  isStale?: true;
}

/** A long battle has thousands of records, and an order only adds one to the last page. */
const readings = new WeakMap<PageDoc, Reading>();

/** By a log's key. */
const logs = new Map<string, readonly LogRecord[]>();

/** Call it when any journal or the list of logs changes, with the pages whose content may have. */
export function forgetLogs(pages: Iterable<PageDoc> = []): void {
  logs.clear();
  for (const page of pages) if (readings.has(page)) readings.get(page)!.isStale = true;
}

function readingOf(page: PageDoc): Reading | undefined {
  const last = readings.get(page);
  if (last && !last.isStale) return last;
  if (!isLogPage(page)) return undefined;
  const { number, records: stored } = storedValue<PageFlags>(page, `flags.${SYSTEM_ID}`)!;
  const texts = Object.values(stored);
  const kept = last?.texts.every((text, at) => text === texts[at]) ? last : undefined;
  // The record of an order that was taken back half written is null.
  const added = texts.slice(kept?.texts.length).flatMap((text) => (text ? JSON.parse(text) : []));
  const reading = { page, number, texts, records: [...(kept?.records ?? []), ...added] };
  readings.set(page, reading);
  return reading;
}

function pagesOf(key: string): Reading[] {
  const pages = journalOf(key)?.pages.contents ?? [];
  return pages.flatMap((page) => readingOf(page) ?? []).sort((a, b) => a.number - b.number);
}

/** The same list until a log changes. */
export function recordsOf(key: string): readonly LogRecord[] {
  if (!logs.has(key)) {
    logs.set(key, ([] as LogRecord[]).concat(...pagesOf(key).map(({ records }) => records)));
  }
  return logs.get(key)!;
}

function newPage(number: number, records: readonly LogRecord[]): { _id: string } {
  const texts = Object.fromEntries(records.map((record, at) => [at, JSON.stringify(record)]));
  const page = {
    _id: foundry.utils.randomID(),
    name: String(number),
    type: "text",
    sort: number,
    text: { content: `<p>${t("Log.note")}</p>` },
    flags: { [SYSTEM_ID]: { number, records: texts } },
  };
  return page;
}

interface NewLog {
  key: string;
  scene: SceneDoc | undefined;
  records: readonly LogRecord[];
}

export function openingEdits(logs: readonly NewLog[]): Edit[] {
  const list = listings();
  const journals = logs.map(({ key, scene, records }) => {
    const journal = foundry.utils.randomID();
    list.push({ key, journal, scene: scene?.id ?? null });
    const name = scene ? t("Log.name", { scene: scene.name }) : t("Log.outside");
    return createEdit("JournalEntry", null, { _id: journal, name, pages: [newPage(1, records)] });
  });
  return [...journals, settingEdit(LOGS_SETTING, { list })];
}

/** The writes that add a record, and send none of the others again. */
export function appendEdits(key: string, scene: SceneDoc | undefined, record: LogRecord): Edit[] {
  const journal = journalOf(key);
  if (!journal) return openingEdits([{ key, scene, records: [record] }]);
  const pages = pagesOf(key);
  const last = pages.at(-1);
  const texts = last?.texts ?? [];
  if (last && texts.reduce((size, text) => size + (text?.length ?? 0), 0) < FULL_PAGE) {
    return [updateEdit(last.page, { [`${RECORDS_PATH}.${texts.length}`]: JSON.stringify(record) })];
  }
  const page = newPage((last?.number ?? 0) + 1, [record]);
  const isSurplus = (_: Reading, at: number): boolean =>
    key === OUTSIDE_BATTLE &&
    pages.slice(at + 1).flatMap((it) => it.texts).length >= KEPT_OUTSIDE_BATTLE;
  return [
    createEdit("JournalEntryPage", journal, page),
    ...pages.filter(isSurplus).map((it) => deleteEdit(it.page)),
  ];
}

/** The writes that leave a log with this one record; none if there is no such log. */
export function replacingEdits(key: string, record: LogRecord): Edit[] {
  const journal = journalOf(key);
  if (!journal) return [];
  const page = createEdit("JournalEntryPage", journal, newPage(1, [record]));
  return [page, ...pagesOf(key).map((it) => deleteEdit(it.page))];
}
