/** Raise it when a release writes something that earlier ones would misread. */
export const ROSTER_FORMAT = 1;

export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_ROWS = 5000;
/** A to DZ in a spreadsheet. */
export const MOST_COLUMNS = 130;

/** In characters: a number, dice or a title; a name with its remarks. */
export const LONGEST_VALUE = 100;
export const LONGEST_NAME = 1000;

export const FILE_FORMATS = ["xlsx", "csv", "tsv"] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

/** What spreadsheets save text in: Unicode, then Chinese and Western Windows. */
export const ENCODINGS = ["utf-8", "utf-16le", "gb18030", "windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];
