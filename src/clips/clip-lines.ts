import type { AnimationClip } from './animation-clip';

/** The text of a file of clips. Each track has a line of its own, so that version control shows which ones changed. */
export function* linesOf(clips: AnimationClip[], report?: (fraction: number) => void): Generator<string> {
  if (clips.length > 1) yield '[\n';
  for (const [index, clip] of clips.entries()) {
    const { tracks, ...head } = clip.toJSON();
    yield `${JSON.stringify(head).slice(0, -1)},"tracks":[\n`;
    for (const [at, track] of tracks.entries()) {
      yield `  ${JSON.stringify(track)}${at < tracks.length - 1 ? ',' : ''}\n`;
      report?.((index + at / tracks.length) / clips.length);
    }
    yield index < clips.length - 1 ? ']},\n' : ']}\n';
  }
  if (clips.length > 1) yield ']\n';
}
