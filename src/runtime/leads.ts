// A leading `from` shows its start values before it begins, and so hides the value that it is to end on.
import type { Key } from '../core/layouts';
import { PropertyTable } from '../properties/property-table';
import { HAS_LEADS } from '../properties/record';
import { ENDED, MOVING, Playhead } from '../time/playhead';
import { BEFORE } from '../time/timing';
import { KILLED, PLAYING } from './flags';
import { liftOffsets } from './offsets';
import { noteBegun, rootOf, type Playable } from './playable';
import { positionOf } from './position';
import { BEGUN, EARLY, isEntrance, keptParts, LEADS, partNamed, SHOWN, shownPhase, type Link, type Row } from './row';
import { isAssigned, writeAt, writeFound, writeGoal } from './row-values';
import { earlierOf, laterOf, partOfLink, shownLink } from './tracks';
import { linksOf, sharesOf, writeShare } from './whole-values';

/** The last lead of each property, by its record. */
const tables = /* @__PURE__ */ new WeakMap<object, PropertyTable<Row>>();
/** For each name of a lead, the one that was waiting there when it was made. */
const covered = /* @__PURE__ */ new WeakMap<Row, WeakRef<Row>[]>();

function isWaiting(lead: Row, name: Key): boolean {
  return (lead.flags & EARLY) !== 0 && (partNamed(lead, name) & lead.flags) !== 0 && !(lead.tween.flags & KILLED);
}

/** The leads of others that are waiting or under way on a row's properties, with their parts. */
function leadsOn(row: Row): Map<Row, number> {
  const leads = new Map<Row, number>();
  const { names } = row.sink;
  names.forEach((name, i) => {
    const lead = tables.get(row.record)!.get(names, i);
    const part = lead && shownPhase(lead) !== ENDED ? partNamed(lead, name) & keptParts(lead) & lead.flags : 0;
    if (part && lead!.tween !== row.tween) leads.set(lead!, (leads.get(lead!) ?? 0) | part);
  });
  return leads;
}

function showWaiting(row: Row, mask: number): void {
  writeAt(row, mask, new Playhead().at(BEFORE).enter(row.tween));
}

/** Has the new rows of a step read where they are to end, and show where they start. */
export function showLeads(rows: readonly Row[]): void {
  for (const row of rows) {
    liftOffsets(row);
    uncover(row);
    row.sink.read(row);
  }
  for (const row of rows) {
    const { record, sink } = row;
    row.flags |= LEADS | BEGUN | EARLY | keptParts(row);
    noteBegun(row);
    showWaiting(row, keptParts(row));
    if (!(record.flags & HAS_LEADS)) tables.set(record, new PropertyTable());
    record.flags |= HAS_LEADS;
    for (let i = 0; i < sink.names.length; i++) listLead(row, i);
  }
}

function listLead(row: Row, index: number): void {
  const { names } = row.sink;
  const table = tables.get(row.record)!;
  const last = table.get(names, index);
  table.set(names, index, row);
  if (!last || !isWaiting(last, names[index])) return;
  if (!covered.has(row)) covered.set(row, []);
  covered.get(row)![index] = new WeakRef(last);
}

/** Puts back the values that earlier entrances are hiding, so that a repeated one ends where the first would have. */
function uncover(row: Row): void {
  const { names } = row.sink;
  const hiders = row.record.flags & HAS_LEADS ? leadsOn(row) : new Map<Row, number>();
  const owners = row.record.ownersIn(row.tween.scheduler);
  names.forEach((name, i) => {
    const owner = owners.get(names, i);
    if (!owner || !isEntrance(owner) || shownPhase(owner) !== MOVING) return;
    hiders.set(owner, (hiders.get(owner) ?? 0) | (partNamed(owner, name) & keptParts(owner) & owner.flags));
  });
  // A lead that waits may have been written over by the one before it, so each is asked whether the value is its own.
  for (const [hider, parts] of hiders) {
    const head = new Playhead().at(positionOf(rootOf(hider.tween))).enter(hider.tween);
    for (let part = 1; part <= parts; part *= 2) {
      if (parts & part && !isAssigned(hider, part, head)) (isEntrance(hider) ? writeGoal : writeFound)(hider, part);
    }
  }
}

export function forgetLead(row: Row): void {
  if (!(row.flags & LEADS)) return;
  const { names } = row.sink;
  const table = tables.get(row.record);
  for (let i = 0; i < names.length; i++) if (table?.get(names, i) === row) table.set(names, i, null);
}

/** Lets `assign`, which shows a `set`, happen under the leads that were made after it. Returns whether there are any. */
export function assignUnderLeads(row: Row, root: Playable, assign: () => void): boolean {
  const leads = [...leadsOn(row)].filter(([lead]) => {
    const other = rootOf(lead.tween);
    return lead.flags & EARLY && other.flags & PLAYING && other.at === BEFORE && other.listedAt > root.listedAt;
  });
  if (!leads.length) return false;
  liftOffsets(row);
  for (const [lead] of leads) writeFound(lead, lead.flags & SHOWN);
  assign();
  for (const [lead] of leads) {
    lead.sink.read(lead);
    showWaiting(lead, lead.flags & SHOWN);
  }
  return true;
}

/** In a timeline, only the first step on a property leads. This is for a row that has a new place in its tracks. */
export function withdrawLeads(row: Row, root: Playable): void {
  for (let link = row.links; link; link = link.next) {
    if (!link.track.isSorted) continue;
    withdraw(link, root);
    withdraw(laterOf(link), root);
  }
}

function withdraw(link: Link | null, root: Playable): void {
  if (!link || !(link.row.flags & EARLY && link.row.flags & partOfLink(link)) || !earlierOf(link)) return;
  liftOffsets(link.row);
  link.row.flags &= ~partOfLink(link);
  writeFound(link.row, partOfLink(link));
  const head = new Playhead().at(positionOf(root));
  const leads = linksOf(link.row)
    .flatMap((each) => (partOfLink(each) & partOfLink(link) && shownLink(each, head)) || [])
    .filter(({ row }) => row !== link.row && row.flags & EARLY);
  for (const share of sharesOf(leads, head)) writeShare(share, head);
  unlistLead(link);
  for (const [lead, parts] of leadsOn(link.row)) if (lead.flags & EARLY) showWaiting(lead, parts);
}

/** Gives the place of a lead that was withdrawn back to the last one that still waits under it. */
function unlistLead(link: Link): void {
  const { row } = link;
  const { names } = row.sink;
  const table = tables.get(row.record);
  names.forEach((name, i) => {
    if (!(partNamed(row, name) & partOfLink(link)) || table?.get(names, i) !== row) return;
    let lead: Row | undefined = row;
    while (lead && !isWaiting(lead, name)) lead = covered.get(lead)?.[lead.sink.names.indexOf(name)]?.deref();
    table.set(names, i, lead ?? null);
  });
}
