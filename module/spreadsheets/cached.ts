const MOST_CACHED = 2000;

/** Rosters repeat their words and values down the rows. Results are shared, so never change one. */
export function cached<Value>(read: (text: string) => Value): (text: string) => Value {
  const results = new Map<string, Value>();
  return (text) => {
    let result = results.get(text);
    if (result !== undefined) return result;
    if (results.size >= MOST_CACHED) results.clear();
    results.set(text, (result = read(text)));
    return result;
  };
}
