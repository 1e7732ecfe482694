let index;

/** The pages of the manual that Pagefind finds, each at the section that has the most of the query's words. */
export async function findPages(query, home, count) {
  index ??= import(/* @vite-ignore */ new URL('pagefind/pagefind.js', home).href);
  const { results } = await (await index).search(query);
  const pages = await Promise.all(results.slice(0, count).map((result) => result.data()));
  return pages.map(({ meta, sub_results: sections }) => {
    const scoreOf = (section) => section.weighted_locations.reduce((sum, hit) => sum + hit.balanced_score, 0);
    const best = sections.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a));
    const place = best.title === meta.title ? '' : best.title;
    return { address: best.url, title: meta.title, place, excerptHtml: best.excerpt };
  });
}
