/**
 * A stored value, declared once. Its type, its Foundry data field, its validation and its
 * spreadsheet cell all follow from this. A field can be null if, and only if, its blank is.
 */
export type Field<Value = unknown> = FieldType & {
  blank: Value;
  /** An export leaves its cell empty while it is blank. */
  sparse?: boolean;
};

type FieldType =
  | ({ type: "number"; integer?: boolean; inches?: boolean } & Partial<Limits>)
  | { type: "flag" | "text" | "dice" }
  /** Each choice's label is `MAZTICA.<labels>.<choice>`. */
  | { type: "choice"; choices: readonly string[]; labels?: string }
  | { type: "list"; item: Field }
  | { type: "group"; fields: Fields };

export type Fields = Record<string, Field>;

export type Values<Of extends Fields> = { [Key in keyof Of]: Of[Key]["blank"] };

export interface Limits {
  min: number;
  max: number;
}

export function decimal(blank = 0, limits?: Partial<Limits>): Field<number> {
  return { type: "number", blank, ...limits };
}

export function whole(blank = 0, limits?: Partial<Limits>): Field<number> {
  return { type: "number", integer: true, blank, ...limits };
}

export function inches(blank: number, limits: Limits): Field<number> {
  return { type: "number", inches: true, blank, ...limits };
}

export const count = whole(0, { min: 0 });
export const flag: Field<boolean> = { type: "flag", blank: false };
export const text: Field<string> = { type: "text", blank: "", sparse: true };

/** unit.roster: Attack Dice as `parseAttackDice` reads them, or empty for none. */
export function dice(blank = ""): Field<string> {
  return { type: "dice", blank, sparse: !blank };
}

export function choice<Key extends string>(
  choices: readonly Key[],
  labels?: string,
  blank: NoInfer<Key> = choices[0],
): Field<Key> {
  return { type: "choice", choices, labels, blank };
}

export function list<Item>(item: Field<Item>): Field<readonly Item[]> {
  return { type: "list", item, blank: [], sparse: true };
}

export function group<Of extends Fields>(fields: Of): Field<Values<Of>> {
  return { type: "group", fields, blank: blanksOf(fields) };
}

export function nullable<Value>(field: Field<Value>): Field<Value | null> {
  return { ...field, blank: null };
}

export function sparse<Value>(field: Field<Value>): Field<Value> {
  return { ...field, sparse: true };
}

export function mapFields<Result>(
  fields: Fields,
  map: (field: Field, key: string) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, map(field, key)]));
}

export function blanksOf<Of extends Fields>(fields: Of): Values<Of> {
  return mapFields(fields, ({ blank }) => blank) as Values<Of>;
}
