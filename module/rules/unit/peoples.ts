/** The names in a profile's `people` or `hates`. */
export function peoplesIn(text: string): string[] {
  return text
    .split(/[,;，、；]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** One spelling for "Orcs" and "orc", "Dwarves" and "dwarf", "Lizardmen" and "lizardman". */
function singular(name: string): string {
  return name.toLowerCase().replace(/ves$/, "f").replace(/men$/, "man").replace(/s$/, "");
}

/** Whether the two texts name a people in common. */
export function isOfPeoples(people: string, others: string): boolean {
  if (!people || !others) return false;
  const names = peoplesIn(others).map(singular);
  return peoplesIn(people).some((name) => names.includes(singular(name)));
}
