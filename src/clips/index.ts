export { AnimationClip, type ClipSource, type TrackValue } from './animation-clip';
export type { ClipEvent, ClipInit, ClipJSON, EulerOrder, Interpolation, JSONValue, Keys } from './clip-data';
export type { RootMotion, Track, TrackInit, TrackJSON, TrackKeys, TrackType } from './clip-data';
export { CLIP_LIMITS } from './clip-reader';
export { formatTrackPath, parseTrackPath, type NodeStep, type TrackPath } from './track-path';
export { AnimationComponent } from './animation-component';
export type { ClipEventListener, ComponentOptions, PlayOptions } from './animation-component';
export { ClipTween, type ClipTweenOptions } from './clip-tween';
export { bakeRootMotion, type RootMotionOptions } from './root-motion';
