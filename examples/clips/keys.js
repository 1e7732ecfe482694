import { $, element } from '../shared/controls.js';
import { COLORS } from '../shared/palette.js';

// A file may hold far more than fits the panel.
const [MOST_TRACKS, MOST_KEYS] = [12, 120];

const percent = (ms, { duration }) => `${duration ? (ms / duration) * 100 : 0}%`;

/** Lists a clip's tracks, with a mark for each key. */
export function showKeys(clip) {
  const rows = clip.tracks.slice(0, MOST_TRACKS).flatMap(({ path, times }, row) => {
    const keys = Array.from(times)
      .filter((_, i) => i % Math.ceil(times.length / MOST_KEYS) === 0)
      .map((time) =>
        element('i', { style: `left: ${percent(time, clip)}; background: ${COLORS[row % COLORS.length]}` }),
      );
    return [element('dt', {}, path), element('dd', {}, ...keys)];
  });
  $('#keys').replaceChildren(...rows);
  $('#length').textContent = `${clip.tracks.length} tracks · ${Math.round(clip.duration)} ms`;
}

export function showTime({ clip, clipTime }) {
  $('#keys').style.setProperty('--time', percent(clipTime, clip));
}
