import type { Group } from './group';
import { Page } from './page';
import type { Playback } from './playback';
import { Seat } from './seat';

const PAGE_SEATS = 256;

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
  private vacancies = 0;

  constructor(private readonly group: Group) {}

  /** Whether most seats are empty. */
  get isSparse(): boolean {
    return this.vacancies * 2 > this.seatOf.size;
  }

  /** The seats that have a tween, in order. */
  taken(): Seat[] {
    return [...this.seatOf.values()].filter((seat) => seat.playback).sort(byId);
  }

  /** A tween that has only just left gets its old seat, and so its turn in the update under way. */
  seat(id: number, playback: Playback): Seat {
    let seat = this.seatOf.get(id);
    if (!seat) {
      this.seatOf.set(id, (seat = new Seat(this.group, id, playback)));
      this.arrivals.push(seat);
    } else {
      if (seat.playback) this.vacate(seat);
      this.vacancies--;
      seat.playback = playback;
    }
    return (playback.seat = seat);
  }

  vacate(seat: Seat): void {
    seat.playback = seat.playback!.seat = null;
    seat.halt();
    if (seat.page) seat.page.hasVacancies = true;
    this.vacancies++;
  }

  /** Drops the empty seats and places the new ones. */
  tidy(): void {
    if (this.vacancies) this.dropVacancies();
    if (this.arrivals.length) this.placeArrivals();
  }

  private dropVacancies(): void {
    const isKept = (seat: Seat): boolean => seat.playback !== null || !this.seatOf.delete(seat.id);
    this.arrivals = this.arrivals.filter(isKept);
    for (const page of this.pages) {
      if (page.hasVacancies) page.arrange(page.seats.filter(isKept));
      page.hasVacancies = false;
    }
    this.vacancies = 0;
    this.pages = this.pages.filter((page) => page.seats.length);
    // A few survivors on each of many pages would share no work.
    if (this.pages.length > 2 + this.seatOf.size / (PAGE_SEATS / 8)) {
      for (const page of this.pages.splice(0)) this.arrivals.push(...this.clear(page));
    }
  }

  private placeArrivals(): void {
    const arrivals = this.arrivals.sort(byId);
    this.arrivals = [];
    const pages: Page[] = [];
    let next = 0;
    for (const page of this.pages) {
      const first = next;
      while (next < arrivals.length && arrivals[next].id < page.seats.at(-1)!.id) next++;
      const seats = next > first ? page.seats.concat(arrivals.slice(first, next)).sort(byId) : page.seats;
      if (seats.length > 2 * PAGE_SEATS) {
        this.clear(page);
        this.fill(pages, seats);
      } else {
        if (next > first) page.arrange(seats);
        pages.push(page);
      }
    }
    this.fill(pages, arrivals.slice(next));
    this.pages = pages;
  }

  private fill(pages: Page[], seats: Seat[]): void {
    for (const seat of seats) {
      if (!pages.length || pages[pages.length - 1].seats.length >= PAGE_SEATS) pages.push(new Page());
      pages[pages.length - 1].append(seat);
    }
  }

  /** Frees a page's lanes, and returns the seats it had. */
  private clear(page: Page): Seat[] {
    const { seats } = page;
    for (const seat of seats) {
      seat.halt();
      seat.page = null;
    }
    page.arrange([]);
    return seats;
  }
}
