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

/** Records are JSON text, which Foundry neither copies, merges nor expands. Their keys count up. */
function textsOn(page: PageDoc): (string | null)[] {
  return Object.values(storedValue<object>(page, RECORDS_PATH) ?? {});
}

export function isLogPage(page: PageDoc): boolean {
  return !!storedValue(page, RECORDS_PATH);
}

function pagesOf(key: string): PageDoc[] {
  return (journalOf(key)?.pages.filter(isLogPage) ?? []).sort((a, b) => numberOf(a) - numberOf(b));
}

/** Not its `sort`, which changes when a GM drags the pages. */
function numberOf(page: PageDoc): number {
  return storedValue(page, `flags.${SYSTEM_ID}.number`)!;
}

const parsed = new WeakMap<PageDoc, Map<string, LogRecord>>();

/** A long battle has thousands of records, and an order changes only the last page. */
const read = new WeakMap<PageDoc, LogRecord[]>();

/** By a log's key. */
const logs = new Map<string, readonly LogRecord[]>();

/** Call it when any journal or the list of logs changes, with the pages whose content may have. */
export function forgetLogs(pages: Iterable<PageDoc> = []): void {
  logs.clear();
  for (const page of pages) read.delete(page);
}

function recordsOn(page: PageDoc): LogRecord[] {
  if (read.has(page)) return read.get(page)!;
  const cache = parsed.get(page) ?? new Map<string, LogRecord>();
  // The record of an order that was taken back half written is null.
  const records = textsOn(page).flatMap((text) => {
    if (text && !cache.has(text)) cache.set(text, JSON.parse(text));
    return text ? cache.get(text)! : [];
  });
  parsed.set(page, cache);
  read.set(page, records);
  return records;
}

/** The same list until a log changes. */
export function recordsOf(key: string): readonly LogRecord[] {
  if (!logs.has(key)) logs.set(key, ([] as LogRecord[]).concat(...pagesOf(key).map(recordsOn)));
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
  const texts = last ? textsOn(last) : [];
  if (last && texts.reduce((size, text) => size + (text?.length ?? 0), 0) < FULL_PAGE) {
    return [updateEdit(last, { [`${RECORDS_PATH}.${texts.length}`]: JSON.stringify(record) })];
  }
  const page = newPage(last ? numberOf(last) + 1 : 1, [record]);
  const isSurplus = (_: PageDoc, at: number): boolean =>
    key === OUTSIDE_BATTLE && pages.slice(at + 1).flatMap(textsOn).length >= KEPT_OUTSIDE_BATTLE;
  return [
    createEdit("JournalEntryPage", journal, page),
    ...pages.filter(isSurplus).map(deleteEdit),
  ];
}

/** The writes that leave a log with this one record; none if there is no such log. */
export function replacingEdits(key: string, record: LogRecord): Edit[] {
  const journal = journalOf(key);
  if (!journal) return [];
  const page = createEdit("JournalEntryPage", journal, newPage(1, [record]));
  return [page, ...pagesOf(key).map(deleteEdit)];
}
