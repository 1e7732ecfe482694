import { AnimationClip } from 'tweenlane/clips';
import { tracksOver } from '../shared/tracks.js';

const { sin, cos, abs, PI } = Math;
const LEG = 0.7;
const cycle = (share) => cos(share * 2 * PI);

/** Two steps, in which the hips really travel at `speed` a second. The left foot lands first, in every gait. */
function gait(name, ms, { speed, legs, arms, lean, hop }) {
  const { track, turning } = tracksOver(ms);
  const height = (share) => LEG * cos((cycle(share) * legs * PI) / 180);
  const hipsAt = (share) => [
    0,
    hop ? LEG - 0.03 + hop * abs(cycle(share + 0.06)) : height(share),
    (speed * share * ms) / 1000,
  ];
  return new AnimationClip({
    name,
    loop: true,
    tracks: [
      track('Hips/position', 'vector', hipsAt),
      turning('Spine', (share) => [lean, cycle(share) * 8, 0]),
      turning('Head', (share) => [-lean * 0.7, cycle(share) * -6, sin(share * 2 * PI) * 3]),
      turning('LegL', (share) => [cycle(share) * -legs, 0, 0]),
      turning('LegR', (share) => [cycle(share) * legs, 0, 0]),
      turning('ArmL', (share) => [cycle(share) * arms, 0, 6 + lean / 2]),
      turning('ArmR', (share) => [cycle(share) * -arms, 0, -6 - lean / 2]),
    ],
    events: [
      { time: ms * 0.04, name: 'step', data: 'LegL' },
      { time: ms * 0.54, name: 'step', data: 'LegR' },
    ],
  });
}

function idle() {
  const { track, turning } = tracksOver(1600);
  return new AnimationClip({
    name: 'Idle',
    loop: true,
    tracks: [
      track('Hips/position', 'vector', (share) => [0, LEG - 0.01 + 0.01 * cycle(share), 0]),
      turning('Spine', (share) => [cycle(share) * -2, 0, 0]),
      turning('Head', (share) => [-6 + cycle(share - 0.15) * -3, 0, sin(share * 2 * PI) * 4]),
      turning('LegL', () => [0, 0, 0]),
      turning('LegR', () => [0, 0, 0]),
      turning('ArmL', (share) => [0, 0, 8 + cycle(share) * 3]),
      turning('ArmR', (share) => [0, 0, -8 - cycle(share) * 3]),
    ],
  });
}

/** A clip of the whole body, as a standing robot waves. The mask keeps its legs from stopping those that walk. */
function wave() {
  const { turning } = tracksOver(1600);
  return new AnimationClip({
    name: 'Wave',
    tracks: [
      turning('Spine', (share) => [-3, 0, -7 + sin(share * 8 * PI) * 2]),
      turning('Head', () => [-12, 0, -10]),
      turning('ArmR', (share) => [0, 0, -128 + sin(share * 8 * PI) * 22]),
      turning('LegL', () => [0, 0, 3]),
      turning('LegR', () => [0, 0, -3]),
    ],
  });
}

export const clips = [
  idle(),
  gait('Walk', 800, { speed: 1.5, legs: 26, arms: 32, lean: 3, hop: 0 }),
  gait('Run', 520, { speed: 4, legs: 52, arms: 68, lean: 17, hop: 0.1 }),
  wave(),
];
