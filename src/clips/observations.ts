/** Passes some facts about an actor to `note`, one by one. */
export type Probe = (note: (fact: unknown) => void) => void;

const ids = /* @__PURE__ */ new WeakMap<object, number>();
let lastId = 0;

/** Stands for a node among facts, which must not keep it alive once it has left its tree. */
export function idOf(node: object): number {
  let id = ids.get(node);
  if (!id) ids.set(node, (id = ++lastId));
  return id;
}

/** The facts that a binding rests on. Looking at them again costs far less than binding again. */
export class Observations {
  private readonly probes: Probe[] = [];
  private readonly facts: unknown[] = [];

  add(probe: Probe): void {
    this.probes.push(probe);
    probe((fact) => this.facts.push(fact));
    // So that one probe's facts can't pass for the next one's.
    this.facts.push(this);
  }

  /** Whether every probe finds what it found at first. */
  stillHold(): boolean {
    const { probes, facts } = this;
    let at = 0;
    let isSame = true;
    const compare = (fact: unknown): void => {
      if (facts[at++] !== fact) isSame = false;
    };
    for (let i = 0; i < probes.length && isSame; i++) {
      probes[i](compare);
      compare(this);
    }
    return isSame;
  }
}
