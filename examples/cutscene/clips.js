import { AnimationClip } from 'tweenlane/clips';
import { tracksOver } from '../shared/tracks.js';

const { sin, cos, PI } = Math;
const STRIDE = 1.3;
const { track, turning } = tracksOver(1000);
const swing = (joint, degrees) => turning(joint, (share) => [sin(share * 2 * PI) * degrees, 0, 0]);

/** Two steps, in which the hips really travel: along an arc, if they turn by some `degrees`. */
export function stride(degrees) {
  const turn = (degrees * PI) / 180;
  const hipsAt = (share) => [
    turn ? ((1 - cos(turn * share)) * STRIDE) / turn : 0,
    0.67 + 0.03 * cos(share * 4 * PI),
    turn ? (sin(turn * share) * STRIDE) / turn : share * STRIDE,
  ];
  return new AnimationClip({
    tracks: [
      track('Hips/position', 'vector', hipsAt),
      turning('Hips', (share) => [0, degrees * share, 0]),
      turning('Head', (share) => [0, degrees / 3, sin(share * 2 * PI) * 3]),
      ...Object.entries({ LegL: 30, LegR: -30, ArmL: -35, ArmR: 35 }).map((entry) => swing(...entry)),
    ],
  });
}

export const wave = new AnimationClip({
  tracks: [
    track('Hips/position', 'vector', () => [0, 0.7, 0]),
    turning('Head', () => [-8, 0, -8]),
    turning('ArmR', (share) => [0, 0, -125 + sin(share * 4 * PI) * 20]),
    ...['LegL', 'LegR', 'ArmL'].map((joint) => swing(joint, 0)),
  ],
});
