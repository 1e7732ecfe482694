import type { AbstractTween } from '../tween/abstract-tween';
import type { Overlaid } from './sampled';
import type { Sheet } from './sheet';

/** Gives the overlays of `root` their cells, and returns what fills their columns once the moves have been played. */
export function reserveOverlays(root: AbstractTween, sheet: Sheet): () => void {
  const makers = new Set<Overlaid['overlaysOf'] | undefined>();
  root.visit((each) => makers.add((each as Partial<Overlaid>).overlaysOf));
  const overlays = [...makers].flatMap((make) => make?.(root) ?? []);
  const cells = overlays.map(({ numbers }) =>
    numbers.map(({ places, key }) => {
      const place = places.find((each) => sheet.prefixOf(each) !== undefined);
      return place && sheet.cellAt(place, key);
    }),
  );
  return () =>
    overlays.forEach((overlay, i) => {
      const columns = cells[i].map((cell) => cell?.column ?? null);
      if (columns.some(Boolean)) overlay.fill(sheet.times, columns);
    });
}
