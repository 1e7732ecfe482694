import { STRIP_ROWS } from '../../core/lane-strip';
import type { Group } from './group';
import { Page } from './page';
import type { Playback } from './playback';
import { Seat } from './seat';

export function byId(a: Seat, b: Seat): number {
  return a.id - b.id;
}

/**
 * A group's seats, on pages in the order of their tweens' ids. The pages change only in `tidy`, so an update can
 * walk them while callbacks add and remove tweens.
 */
export class Roster {
  pages: Page[] = [];
  /** How many seats have a tween. */
  private size = 0;
  private highestId = -Infinity;
  /** Seats that are on no page yet. */
  private arrivals: Seat[] = [];
  /** Seats that were vacated since the last `tidy`. Those that had to be looked through are kept by id instead. */
  private leavers: Seat[] = [];
  private leaverOf: Map<number, Seat> | null = null;

  constructor(private readonly group: Group) {}

  /** Whether most seats are empty. */
  get isSparse(): boolean {
    return this.leavers.length + (this.leaverOf?.size ?? 0) > this.size;
  }

  /** The seats that have a tween, in order. */
  taken(): Seat[] {
    const seats: Seat[] = [];
    for (const page of this.pages) seats.push(...page.seats);
    return seats.concat(this.arrivals).filter(isTaken).sort(byId);
  }

  /** Seats a tween that is in no group. If it has only just left, it gets its old seat and turn in the update under way. */
  seat(id: number, playback: Playback): Seat {
    let seat = id > this.highestId ? undefined : this.takeLeaver(id);
    if (id > this.highestId) this.highestId = id;
    this.size++;
    if (!seat) {
      this.arrivals.push((seat = new Seat(this.group, id, playback)));
    } else {
      seat.playback = playback;
      seat.disturb();
    }
    return (playback.seat = seat);
  }

  vacate(seat: Seat): void {
    seat.playback = seat.playback!.seat = null;
    seat.halt();
    this.size--;
    this.leavers.push(seat);
  }

  /** Drops the empty seats and places the new ones. */
  tidy(): void {
    if (this.leavers.length || this.leaverOf) this.countVacancies();
    if (this.pages.some(isWasteful)) this.closeGaps();
    // A few survivors on each of many pages would share no work.
    if (this.pages.length > 2 + this.size / (STRIP_ROWS / 8)) {
      for (const page of this.pages.splice(0)) this.arrivals.push(...empty(page));
    }
    if (this.arrivals.length) this.placeArrivals();
  }

  private takeLeaver(id: number): Seat | undefined {
    const leaverOf = (this.leaverOf ??= new Map());
    for (const seat of this.leavers.splice(0)) leaverOf.set(seat.id, seat);
    const seat = leaverOf.get(id);
    leaverOf.delete(id);
    return seat;
  }

  private countVacancies(): void {
    const { leavers } = this;
    this.leaverOf?.forEach((seat) => leavers.push(seat));
    for (const { page } of leavers) if (page) page.vacancies++;
    this.leavers = [];
    this.leaverOf = null;
    this.arrivals = this.arrivals.filter(isTaken);
  }

  private closeGaps(): void {
    for (const page of this.pages) if (page.isWasteful) page.arrange(page.seats.filter(isTaken));
    this.pages = this.pages.filter((page) => page.seats.length);
  }

  private placeArrivals(): void {
    const arrivals = this.arrivals.sort(byId);
    this.arrivals = [];
    const pages: Page[] = [];
    let next = 0;
    for (const page of this.pages) {
      const first = next;
      while (next < arrivals.length && arrivals[next].id <= page.seats.at(-1)!.id) next++;
      if (next > first) {
        // A tween that comes back takes the row of its old seat.
        const all = page.seats.concat(arrivals.slice(first, next)).sort(byId);
        const seats = all.filter((seat, i) => seat.playback || all[i + 1]?.id !== seat.id);
        if (seats.length > STRIP_ROWS) {
          empty(page);
          fill(pages, seats.filter(isTaken), (3 * STRIP_ROWS) / 4);
          continue;
        }
        page.arrange(seats);
      }
      pages.push(page);
    }
    fill(pages, arrivals.slice(next), STRIP_ROWS);
    this.pages = pages;
  }
}

function isWasteful(page: Page): boolean {
  return page.isWasteful;
}

function isTaken(seat: Seat): boolean {
  return seat.playback !== null;
}

/** Appends seats to the last page, and to new ones, up to `most` on each. */
function fill(pages: Page[], seats: Seat[], most: number): void {
  for (const seat of seats) {
    if (!pages.length || pages[pages.length - 1].seats.length >= most) pages.push(new Page());
    pages[pages.length - 1].append(seat);
  }
}

/** Frees a page's lanes, and returns the seats that have a tween. */
function empty(page: Page): Seat[] {
  const seats = page.seats.filter(isTaken);
  for (const seat of seats) seat.page = null;
  page.arrange([]);
  return seats;
}
