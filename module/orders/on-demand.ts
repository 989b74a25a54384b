/**
 * Loads something when it is first asked for. Even a repeated `import()` walks the module's imports,
 * a task for each, and gives way to the browser, which may paint a frame meanwhile.
 */
export function onDemand<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loaded: Loaded | undefined;
  return async () => (loaded ??= await load());
}
