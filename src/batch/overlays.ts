import type { AbstractTween } from '../tween/abstract-tween';
import type { Move } from '../tween/move';
import type { Tween } from '../tween/tween';
import type { Overlaid, Overlay, OverlayCells } from './sampled';
import type { Cell, Sheet } from './sheet';

/** The overlays of one bake, with their cells. */
export class Overlays {
  private readonly baked = new Map<Overlay, (Cell | undefined)[]>();
  private readonly standIns = new Map<AbstractTween, (tween: Tween) => Move[]>();

  constructor(
    root: AbstractTween,
    private readonly sheet: Sheet,
  ) {
    const makers = new Set<Overlaid['overlaysOf'] | undefined>();
    root.visit((each) => makers.add((each as Partial<Overlaid>).overlaysOf));
    for (const overlay of [...makers].flatMap((make) => make?.(root) ?? [])) this.reserve(overlay);
  }

  /** The moves for the tween that stands in for an overlaid animation. */
  movesOf(original: AbstractTween, tween: Tween): Move[] {
    return this.standIns.get(original)?.(tween) ?? [];
  }

  /** Fills their columns, once the moves have been played. */
  fill(): void {
    for (const [overlay, cells] of this.baked) {
      const columns = cells.map((cell) => cell?.column ?? null);
      if (columns.some(Boolean)) overlay.fill(this.sheet.times, columns);
    }
  }

  private reserve(overlay: Overlay): void {
    const { sheet } = this;
    const baked = overlay.numbers.map(({ places, key }) => {
      const place = places.find((each) => sheet.prefixOf(each) !== undefined);
      return place && sheet.cellAt(place, key);
    });
    const cellAt = (index: number): Cell =>
      (baked[index] ??= sheet.cellAt(overlay.numbers[index].places[0], overlay.numbers[index].key));
    const cells: OverlayCells = {
      get: (index) => cellAt(index).value,
      set(index, value) {
        cellAt(index).holdUntil(sheet.frame);
        cellAt(index).value = value;
      },
    };
    this.baked.set(overlay, baked);
    for (const [original, make] of overlay.standIns) this.standIns.set(original, (tween) => make(tween, cells));
  }
}
