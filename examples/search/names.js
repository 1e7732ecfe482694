// Names are matched by their letters. A search for words would take `follow` and `Follower` for the same.
let list;

/** The names of the API that hold the query: first those that equal it, and then those that begin with it. */
export async function findNames(query, home, count) {
  list ??= fetch(new URL('api/names.json', home)).then((response) => response.json());
  const typed = query.replace(/\(\)?$/, '');
  const wanted = typed.toLowerCase();
  const tests = [
    (title) => title === typed,
    (title) => title.toLowerCase() === wanted,
    (title) => title.toLowerCase().endsWith(`.${wanted}`),
    (title) => title.toLowerCase().startsWith(wanted),
    (title) => title.toLowerCase().includes(wanted),
  ];
  // An inherited member is only found under the name of its heir, or every option would be listed ten times.
  const names = (await list).filter(({ isInherited }) => !isInherited || wanted.includes('.'));
  return [...new Set(tests.flatMap((passes) => names.filter(({ title }) => passes(title))))].slice(0, count);
}
