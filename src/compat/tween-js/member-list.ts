import { STRIP_ROWS } from '../../core/lane-strip';
import type { BaseGroup } from './base-group';
import { Membership } from './membership';
import { Page } from './page';
import type { Playback } from './playback';

export function byId(a: Membership, b: Membership): number {
  return a.id - b.id;
}

/**
 * A group's members, on pages in the order of their tweens' ids. The pages change only in `applyChanges`, so an
 * update can walk them while callbacks add and remove tweens.
 */
export class MemberList {
  pages: Page[] = [];
  /** How many tweens are in the group. */
  size = 0;
  private highestId = -Infinity;
  /** Members that are on no page yet. */
  private added: Membership[] = [];
  /** Members that have left since `applyChanges`. Those that had to be looked through are kept by id instead. */
  private removed: Membership[] = [];
  private removedById: Map<number, Membership> | null = null;

  constructor(private readonly group: BaseGroup) {}

  /** Whether more tweens have left since `applyChanges` than remain. */
  get isSparse(): boolean {
    return this.removed.length + (this.removedById?.size ?? 0) > this.size;
  }

  /** The members, in order. */
  all(): Membership[] {
    const members: Membership[] = [];
    for (const page of this.pages) members.push(...page.members);
    return members.concat(this.added).filter(isPresent).sort(byId);
  }

  /** Adds a tween that isn't a member. If it has only just left, it gets its old row and turn in the update under way. */
  add(id: number, playback: Playback): Membership {
    let member = id > this.highestId ? undefined : this.takeRemoved(id);
    if (id > this.highestId) this.highestId = id;
    this.size++;
    if (!member) this.added.push((member = new Membership(this.group, id)));
    member.attach(playback);
    return member;
  }

  remove(member: Membership): void {
    member.detach();
    this.size--;
    this.removed.push(member);
  }

  /** Gives rows to the new members, and drops empty rows where that pays. */
  applyChanges(): void {
    if (this.removed.length || this.removedById) this.countVacancies();
    if (this.pages.some(isWasteful)) this.closeGaps();
    // A few survivors on each of many pages would share no work.
    if (this.pages.length > 2 + this.size / (STRIP_ROWS / 8)) {
      for (const page of this.pages.splice(0)) this.added.push(...empty(page));
    }
    if (this.added.length) this.placeAdded();
  }

  private takeRemoved(id: number): Membership | undefined {
    const removedById = (this.removedById ??= new Map());
    while (this.removed.length) {
      const member = this.removed.pop()!;
      removedById.set(member.id, member);
    }
    const member = removedById.get(id);
    if (member) removedById.delete(id);
    return member;
  }

  private countVacancies(): void {
    const { removed } = this;
    this.removedById?.forEach((member) => removed.push(member));
    for (const { page } of removed) if (page) page.vacancies++;
    this.removed = [];
    this.removedById = null;
    this.added = this.added.filter(isPresent);
  }

  private closeGaps(): void {
    for (const page of this.pages) if (page.isWasteful) page.arrange(page.members.filter(isPresent));
    this.pages = this.pages.filter((page) => page.members.length);
  }

  private placeAdded(): void {
    const added = this.added.sort(byId);
    this.added = [];
    const pages: Page[] = [];
    let next = 0;
    for (const page of this.pages) {
      const first = next;
      const lastId = page.members[page.members.length - 1].id;
      while (next < added.length && added[next].id <= lastId) next++;
      if (page.members.length - page.vacancies + next - first > STRIP_ROWS) {
        fill(pages, empty(page).concat(added.slice(first, next)).sort(byId), (3 * STRIP_ROWS) / 4);
      } else {
        for (let i = first; i < next; i++) page.insert(added[i]);
        pages.push(page);
      }
    }
    fill(pages, added.slice(next), STRIP_ROWS);
    this.pages = pages;
  }
}

function isWasteful(page: Page): boolean {
  return page.isWasteful;
}

function isPresent(member: Membership): boolean {
  return member.playback !== null;
}

/** Appends members to the last page, and to new ones, up to `most` on each. */
function fill(pages: Page[], members: Membership[], most: number): void {
  for (const member of members) {
    if (!pages.length || pages[pages.length - 1].members.length >= most) pages.push(new Page());
    pages[pages.length - 1].append(member);
  }
}

/** Frees a page's lanes, and returns the members that are still in the group. */
function empty(page: Page): Membership[] {
  const members = page.members.filter(isPresent);
  for (const member of members) member.page = null;
  page.arrange([]);
  return members;
}
