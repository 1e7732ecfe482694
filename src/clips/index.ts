export { AnimationClip, type ClipSource, type TrackValue } from './animation-clip';
export type { ClipEvent, ClipInit, ClipJSON, EulerOrder, Interpolation, JSONValue, Keys } from './clip-data';
export type { RootMotion, Track, TrackInit, TrackJSON, TrackKeys, TrackType } from './clip-data';
export { CLIP_LIMITS } from './clip-reader';
export { formatTrackPath, parseTrackPath, type NodeStep, type TrackPath } from './track-path';
