import type { Place } from '../model/document';
import { partIndex, partName } from '../model/tracks';

/** The canvas's share of the palette in style.css. */
export const INK = {
  ground: '#15131f',
  strip: '#1e1b2b',
  outside: '#0000004d',
  minor: '#ffffff09',
  major: '#ffffff17',
  nodeRow: '#ffffff08',
  activeRow: '#7aa2ff1c',
  label: '#a39db5',
  text: '#ece9f5',
  key: '#d5d0e6',
  summary: '#7d7696',
  span: '#7aa2ff66',
  chosen: '#ffc24b',
  event: '#45dcb0',
  marquee: '#ffc24b1a',
};

const PARTS = ['#ff6b7a', '#6fdc8c', '#62a8ff', '#c792ff', '#4fd6d6', '#ff9f5a'];

export function colorOf(place: Place, part: number): string {
  return PARTS[partName(place, part) === 'value' ? 4 : partIndex(place, part) % PARTS.length];
}
