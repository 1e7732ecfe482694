// Plays the document through an AnimationComponent, just as a game would.
import { effect, signal, untracked } from '@preact/signals';
import { AnimationComponent } from '../../clips/animation-component';
import type { ClipTween } from '../../clips/clip-tween';
import { Engine } from '../../tween/engine';
import { compile } from '../model/document';
import { dismiss, notify } from '../state/notices';
import { clip } from '../state/store';
import { isLooping, isPlaying, playhead } from '../state/view';

export interface Previewed {
  actor: object;
  /** Puts the actor back as it came. */
  rest(): void;
  /** The actor has been posed. */
  redraw(): void;
}

/** Until there is a stage, the clip plays on nothing. */
export const previewed = signal<Previewed | null>(null);
/** The paths of the tracks that find nothing to move. */
export const missingTracks = signal<ReadonlySet<string>>(new Set());
/** The last events that playing has crossed. */
export const firedEvents = signal<readonly { serial: number; name: string }[]>([]);

const engine = new Engine({
  onError: (error) =>
    notify({
      topic: 'preview',
      tone: 'warning',
      text: `The preview can’t play this clip: ${(error as Error).message}`,
    }),
});
let tween: ClipTween;
let serial = 0;

/** Poses the actor at other times for a while. */
export function withPoses(use: (pose: (progress: number) => void) => void): void {
  const { position } = tween;
  use((progress) => tween.seek(progress * tween.duration));
  tween.seek(position);
}

function playOn(actor: object): void {
  const component = new AnimationComponent(actor, {
    engine,
    clips: { edited: compile(clip.value) },
    onMissing() {},
    onEvent: ({ name }) => (firedEvents.value = [...firedEvents.peek().slice(-3), { serial: ++serial, name }]),
  });
  tween = component.play('edited', { loop: false, paused: true }).seek(playhead.peek());
}

function bind(): () => void {
  const target = previewed.value;
  dismiss('preview');
  target?.rest();
  playOn(target?.actor ?? {});
  const missing = target ? tween.missingTracks : [];
  if (`${missing}` !== `${[...missingTracks.peek()]}`) missingTracks.value = new Set(missing);
  // A track has written to something that threw. The playhead must still run.
  if (tween.state === 'killed') playOn({});
  target?.redraw();
  return () => tween.kill();
}

function advance(delta: number): void {
  const { duration } = tween;
  const over = tween.position + delta - duration;
  if (tween.state === 'paused') tween.play();
  engine.update(delta);
  if (over >= 0 && isLooping.value && duration) {
    tween.restart();
    engine.update(over % duration);
  } else if (over >= 0) isPlaying.value = false;
  playhead.value = tween.clipTime;
}

function run(): (() => void) | undefined {
  if (!isPlaying.value) return undefined;
  let last: number | undefined;
  let request = requestAnimationFrame(function tick(now) {
    request = requestAnimationFrame(tick);
    // Starting afresh fires the events at 0.
    if (last === undefined && !playhead.value) tween.restart();
    advance(now - (last ?? now));
    last = now;
  });
  return () => cancelAnimationFrame(request);
}

export function startPlayer(): void {
  effect(bind);
  effect(run);
  effect(() => {
    const time = playhead.value;
    if (time !== tween.clipTime) tween.pause().seek(time);
    untracked(() => previewed.value?.redraw());
  });
}
