export interface AnyDocument {
  readonly id: string | null;
  readonly uuid: string | null;
  readonly documentName: string;
  readonly parent: AnyDocument | null;
  readonly _source: object;
  toObject(): object;
}

/** A stored value. Prepared values will not do: a token's lag while it is animated. */
export function storedValue<Value>(document: { _source: object }, path: string): Value | undefined {
  return foundry.utils.getProperty(document._source, path) as Value | undefined;
}
