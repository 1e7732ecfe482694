import type { Impulse } from '../core/block';
import type { Row, Source } from '../runtime/row';
import { MotionSource } from './motion-source';
import type { Oscillator } from './oscillator';

/** The source of one row of a spring. */
export class SpringSource extends MotionSource {
  impulse: Impulse | null = null;

  constructor(
    private readonly oscillator: Oscillator,
    /** For all parts or for each, in units per duration. Null stands for the velocity that the property has. */
    private readonly given: number | null | readonly (number | null)[],
  ) {
    super();
  }

  copy(): Source {
    return Object.assign(new SpringSource(this.oscillator, this.given), { impulse: this.impulse });
  }

  /** The start velocities of a row of plain numbers, to be changed in place. */
  velocitiesOf(row: Row): number[] {
    return (this.impulse ?? this.addImpulse(row)).velocities;
  }

  private addImpulse({ values, sink }: Row): Impulse {
    return (this.impulse = { ease: this.oscillator.impulse, velocities: values.slice(sink.parts).fill(0) });
  }

  protected fit(row: Row, inherited: number[] | null): void {
    const { oscillator, given } = this;
    const { values } = row;
    const width = values.length / 2;
    const velocities = values
      .slice(width)
      .map((_, i) => (typeof given === 'number' ? given : given?.[i]) ?? inherited?.[i] ?? 0);
    if (width === row.sink.parts) {
      row.ease = oscillator.step;
      this.impulse = velocities.some(Boolean) ? { ease: oscillator.impulse, velocities } : null;
      return;
    }
    // The numbers of a colour or a rotation share one ease, so they keep the velocity that is along their way.
    let along = 0;
    let squared = 0;
    for (let i = 0; i < width; i++) {
      const distance = values[width + i] - values[i];
      along += distance * velocities[i];
      squared += distance * distance;
    }
    row.ease = oscillator.ease(1, squared && along / squared);
  }
}
