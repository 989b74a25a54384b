import type { Language } from "../content/catalogue.ts";
import { sentence, type Cause, type Values } from "./messages.ts";

export interface Place {
  /** Only where a workbook has several sheets. */
  sheet?: string;
  /** Counted from 1, title and empty rows included; null for the whole file. */
  row: number | null;
  /** The heading as the file has it; null for the whole row. */
  column: string | null;
}

export interface Problem extends Place {
  cause: Cause;
  message: string;
}

export function problemAt(
  place: Partial<Place>,
  cause: Cause,
  language: Language,
  values: Values = {},
): Problem {
  return { row: null, column: null, ...place, cause, message: sentence(language, cause, values) };
}

/** Why a file, a row or a cell cannot be read or written. */
export class RosterError extends Error {
  constructor(
    override readonly cause: Cause,
    readonly values: Values = {},
    readonly place: Partial<Place> = {},
  ) {
    super(sentence("en", cause, values));
  }

  asProblem(language: Language): Problem {
    return problemAt(this.place, this.cause, language, this.values);
  }
}
