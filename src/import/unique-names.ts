/** The names, with ` (2)`, ` (3)` and so on after each one that came before. */
export function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return names.map((name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}
