// A value that moves as a whole, such as a colour, stops when a later row of its tree takes a part of it.
import { Playhead } from '../time/playhead';
import { LEADS, type Link, type Row } from './row';
import { writeAt, writeFound } from './row-values';
import { compareRows, earlierOf, hasProperty, hiderOf, partOfLink, shownLink } from './tracks';

/** What one row has to write. */
export interface Share {
  readonly row: Row;
  mask: number;
  /** Its value is whole, but other rows show some of its names. */
  readonly isDivided: boolean;
  /** The moment at which it stopped, if it has. It has entered the row's tween. */
  readonly stop: Playhead | null;
}

function isDivided(row: Row, head: Playhead): boolean {
  if (row.sink.parts >= row.sink.names.length) return false;
  for (let link = row.links; link; link = link.next) {
    if (!hasProperty(link, head.enter(row.tween)) || hiderOf(link, head)) return true;
  }
  return false;
}

export function linksOf(row: Row): Link[] {
  const links = [];
  for (let link = row.links; link; link = link.next) links.push(link);
  return links;
}

function stopOf(row: Row, head: Playhead): Playhead | null {
  const [hider] = linksOf(row)
    .flatMap((link) => hiderOf(link, head)?.row ?? [])
    .sort(compareRows);
  return hider ? new Playhead().atFirst(hider.tween, hider.start).enter(row.tween) : null;
}

function inWritingOrder(a: Share, b: Share): number {
  return +b.isDivided - +a.isDivided || compareRows(a.row, b.row) || a.row.listedAt - b.row.listedAt;
}

/**
 * What has to be written, in order, for `links` to show where `head` is. A divided value writes over the rows that have
 * some of its names, so those follow it.
 */
export function sharesOf(links: Link[], head: Playhead): Share[] {
  const shares: Share[] = [];
  for (let i = 0; i < links.length; i++) {
    const { row } = links[i];
    const mask = partOfLink(links[i]);
    const share = shares.find((each) => each.row === row);
    if (share) {
      share.mask |= mask;
    } else if (isDivided(row, head)) {
      shares.push({ row, mask, isDivided: true, stop: stopOf(row, head) });
      links = links.concat(linksOf(row).flatMap((link) => shownLink(link, head) ?? []));
    } else {
      shares.push({ row, mask, isDivided: false, stop: null });
    }
  }
  return shares.sort(inWritingOrder);
}

export function writeShare({ row, mask, isDivided, stop }: Share, head: Playhead): void {
  const moment = stop ?? head.enter(row.tween);
  // A `from` doesn't lead if any of its names is moved before it.
  const isWithdrawn = isDivided && row.flags & LEADS && linksOf(row).some(earlierOf);
  if (isWithdrawn && !moment.reaches(row.start)) writeFound(row, mask);
  else writeAt(row, mask, moment);
}
