declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, pack: string): Promise<void>;

  /** Nothing is written for an entry that `transformEntry` answers with false. */
  export function extractPack<Entry>(
    pack: string,
    sources: string,
    options: { transformEntry: (entry: Entry) => false | void },
  ): Promise<void>;
}
