const GROUP_BITS = 6;

/** A time for each of many numbered slots. Ringing looks only at the groups of 64 slots that hold an early one. */
export class Alarms {
  /** No alarm is earlier than this. */
  next = Infinity;
  private readonly times: number[] = [];
  private readonly groups: number[] = [];

  set(slot: number, time: number): void {
    const { times, groups } = this;
    while (times.length <= slot) times.push(Infinity);
    times[slot] = time;
    const group = slot >> GROUP_BITS;
    while (groups.length <= group) groups.push(Infinity);
    if (time < groups[group]) groups[group] = time;
    if (time < this.next) this.next = time;
  }

  /** For an alarm that is set, and no later than `time`. */
  postpone(slot: number, time: number): void {
    this.times[slot] = time;
  }

  clear(slot: number): void {
    if (slot < this.times.length) this.times[slot] = Infinity;
  }

  /** Turns off the alarms up to `limit`, and adds their `items` to `rung`, in order. */
  ring<Item>(limit: number, items: readonly (Item | null)[], rung: Item[]): void {
    if (this.next > limit) return;
    const { times, groups } = this;
    let next = Infinity;
    for (let group = 0; group < groups.length; group++) {
      let earliest = groups[group];
      if (earliest <= limit) {
        earliest = Infinity;
        const end = Math.min((group + 1) << GROUP_BITS, times.length);
        for (let slot = group << GROUP_BITS; slot < end; slot++) {
          const time = times[slot];
          if (time <= limit) {
            times[slot] = Infinity;
            rung.push(items[slot]!);
          } else if (time < earliest) {
            earliest = time;
          }
        }
        groups[group] = earliest;
      }
      if (earliest < next) next = earliest;
    }
    this.next = next;
  }

  /** Drops the slots that have no item, so that the others move up. */
  compact(items: readonly unknown[]): void {
    const { times, groups } = this;
    let kept = 0;
    groups.fill(Infinity);
    for (let slot = 0; slot < times.length; slot++) {
      if (items[slot]) this.set(kept++, times[slot]);
    }
    times.length = kept;
    groups.length = Math.ceil(kept / 2 ** GROUP_BITS);
  }

  shift(by: number): void {
    for (const list of [this.times, this.groups]) for (let i = 0; i < list.length; i++) list[i] += by;
    this.next += by;
  }
}
