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
  private readonly seatOf = new Map<number, Seat>();
  /** Seats that are on no page yet. */
  private arrivals: Seat[] = [];
  /** Seats that were vacated since the last `tidy`. */
  private readonly leavers = new Set<Seat>();

  constructor(private readonly group: Group) {}

  /** Whether most seats are empty. */
  get isSparse(): boolean {
    return this.leavers.size * 2 > this.seatOf.size;
  }

  /** The seats that have a tween, in order. */
  taken(): Seat[] {
    return [...this.seatOf.values()].filter(isTaken).sort(byId);
  }

  /** A tween that has only just left gets its old seat, and so its turn in the update under way. */
  seat(id: number, playback: Playback): Seat {
    let seat = this.seatOf.get(id);
    if (!seat) {
      this.seatOf.set(id, (seat = new Seat(this.group, id, playback)));
      this.arrivals.push(seat);
    } else {
      if (seat.playback) this.vacate(seat);
      this.leavers.delete(seat);
      seat.playback = playback;
      seat.disturb();
    }
    return (playback.seat = seat);
  }

  vacate(seat: Seat): void {
    seat.playback = seat.playback!.seat = null;
    seat.halt();
    this.leavers.add(seat);
  }

  /** Drops the empty seats and places the new ones. */
  tidy(): void {
    if (this.leavers.size) this.dropVacancies();
    if (this.arrivals.length) this.placeArrivals();
  }

  private dropVacancies(): void {
    for (const seat of this.leavers) {
      this.seatOf.delete(seat.id);
      if (seat.page) seat.page.vacancies++;
    }
    this.leavers.clear();
    this.arrivals = this.arrivals.filter(isTaken);
    // Closing a gap moves every lane after it, so gaps are left until there are many.
    for (const page of this.pages) if (page.vacancies * 3 > page.seats.length) page.arrange(page.seats.filter(isTaken));
    this.pages = this.pages.filter((page) => page.seats.length);
    // A few survivors on each of many pages would share no work.
    if (this.pages.length > 2 + this.seatOf.size / (STRIP_ROWS / 8)) {
      for (const page of this.pages.splice(0)) this.arrivals.push(...empty(page));
    }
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
        const kept = page.seats.filter((seat) => seat.playback || !this.seatOf.has(seat.id));
        const seats = kept.concat(arrivals.slice(first, next)).sort(byId);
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
