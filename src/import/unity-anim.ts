import { AnimationClip } from '../clips/animation-clip';
import type { ClipEvent } from '../clips/clip-data';
import { CLIP_LIMITS } from '../clips/clip-reader';
import { refuse } from '../core/checks';
import type { Field } from './field';
import { IMPORT_LIMITS, type Bytes } from './input';
import { Omissions } from './omissions';
import { numberOf } from './unity-keys';
import { labelOf, UnityTracks, type Mirror } from './unity-tracks';
import { readUnityObjects, type UnityOptions } from './unity-yaml';

/** The options of `importUnityAnim`. */
export interface UnityAnimOptions extends UnityOptions {
  /**
   * The axis that is reversed to make Unity's left-handed space right-handed. `'z'`, the default, keeps right and up
   * as they are; `'x'` fits a model exported from Unity to glTF; `'none'` keeps Unity's numbers.
   */
  mirror?: Mirror;
}

/** The lists of curves whose keys are vectors, with the attribute that each stands for. */
const TRANSFORM_LISTS = [
  ['m_PositionCurves', 'm_LocalPosition', 'xyz'],
  ['m_EulerCurves', 'localEulerAnglesRaw', 'xyz'],
  ['m_RotationCurves', 'm_LocalRotation', 'xyzw'],
  ['m_ScaleCurves', 'm_LocalScale', 'xyz'],
];
/** The editor's own copy of the curves, which is most of a file. */
const EDITOR_CURVES = /^ {2}m_(?:Euler)?EditorCurves:/gm;
const ANIMATOR = '95';
const [LOOP, PING_PONG] = ['2', '4'];

/** Unity rounds times to 32 bits, which leaves a key just beside its frame; this puts it back. */
function millisecondsOf(seconds: number, rate: number): number {
  const frame = Math.round(seconds * rate);
  const isOnFrame = rate > 0 && Math.abs(seconds * rate - frame) <= Math.abs(frame) * 2e-7;
  return isOnFrame ? (frame * 1000) / rate : +(seconds * 1000).toPrecision(15);
}

function eventOf(event: Field, toMs: (seconds: number) => number, omissions: Omissions): ClipEvent {
  const name = event.get('functionName').text();
  if (event.get('objectReferenceParameter').get('fileID').text('0') !== '0') {
    omissions.add(JSON.stringify(name), "an event's object parameter");
  }
  const data = {
    string: event.get('data').text(''),
    float: numberOf(event.get('floatParameter'), 0),
    int: numberOf(event.get('intParameter'), 0),
  };
  return { time: Math.max(0, toMs(numberOf(event.get('time')))), name, data };
}

/** A file that is cut off between two lines is still YAML, but one that Unity wrote always ends with its events. */
function checkWhole(clip: Field): void {
  const events = clip.get('m_Events');
  if (clip.get('m_ObjectHideFlags').exists) {
    if (!events.value) clip.fail('is cut off: it ends before m_Events');
    const last = events.items().at(-1);
    if (last && !last.get('messageOptions').value) last.fail('is cut off: it ends before messageOptions');
  } else if (!['m_FloatCurves', ...TRANSFORM_LISTS.map(([list]) => list)].some((list) => clip.get(list).exists)) {
    clip.fail('is cut off: it has no list of curves');
  }
}

function addCurves(clip: Field, tracks: UnityTracks, omissions: Omissions): void {
  const entries = (list: string): Field[] => {
    const field = clip.get(list);
    if (field.length > CLIP_LIMITS.tracks) field.fail(`has ${field.length} curves; the limit is ${CLIP_LIMITS.tracks}`);
    return field.items();
  };
  for (const [list, attribute, axes] of TRANSFORM_LISTS) {
    for (const entry of entries(list)) for (const axis of axes) tracks.add(entry, `${attribute}.${axis}`, axis);
  }
  for (const entry of entries('m_FloatCurves')) {
    const attribute = entry.get('attribute').text();
    if (entry.get('classID').value !== ANIMATOR) tracks.add(entry, attribute);
    else omissions.add(labelOf(entry, attribute), "humanoid muscles and other curves of Unity's Animator");
  }
  for (const entry of entries('m_PPtrCurves')) {
    omissions.add(labelOf(entry, entry.get('attribute').text('')), 'references to sprites or other assets');
  }
  for (const entry of entries('m_CompressedRotationCurves')) {
    omissions.add(JSON.stringify(entry.get('m_Path').text('')), 'compressed rotations; turn Anim. Compression off');
  }
}

function clipOf(clip: Field, { mirror = 'z', onWarning }: UnityAnimOptions): AnimationClip {
  const { source } = clip;
  checkWhole(clip);
  const name = clip.get('m_Name').text('');
  const isLegacy = clip.get('m_Legacy').value === '1' || clip.get('m_AnimationType').value === '1';
  const settings = clip.get('m_AnimationClipSettings');
  const rate = numberOf(clip.get('m_SampleRate'), 0);
  // Legacy clips have these settings too, but Unity doesn't use them.
  const setting = (key: string): number => (isLegacy ? 0 : numberOf(settings.get(key), 0));
  const start = millisecondsOf(setting('m_StartTime'), rate);
  const toMs = (seconds: number): number => millisecondsOf(seconds, rate) - start;

  const omissions = new Omissions();
  const gathered = new UnityTracks(toMs, mirror, omissions);
  addCurves(clip, gathered, omissions);
  const tracks = gathered.tracks();
  const events = clip
    .get('m_Events')
    .items()
    .map((event) => eventOf(event, toMs, omissions));
  const wrapMode = clip.get('m_WrapMode').value;
  if (wrapMode === PING_PONG) omissions.add('m_WrapMode', 'ping-pong; the clip plays once');
  for (const key of ['m_Mirror', 'm_CycleOffset', 'm_LoopBlend']) {
    if (setting(key)) omissions.add(key, "a setting that Unity's Animator applies");
  }
  if (omissions.isEmpty && !tracks.length && clip.get('m_ClipBindingConstant').get('genericBindings').length) {
    omissions.add('m_ClipBindingConstant', "bindings with no curves, as in a clip from a game's build");
  }

  const length = toMs(setting('m_StopTime'));
  const duration = length > 0 ? events.reduce((last, { time }) => Math.max(last, time), length) : undefined;
  const loop = wrapMode === LOOP || setting('m_LoopTime') !== 0;
  const result = new AnimationClip({ name, duration, loop, tracks, events }, { source });
  omissions.report(source, onWarning);
  return result;
}

/** Each clip of a Unity file. A timeline or a controller can hold several. */
export function readUnityClips(data: string | Bytes, source: string, options: UnityAnimOptions): AnimationClip[] {
  const { mirror = 'z' } = options;
  if (!['x', 'z', 'none'].includes(mirror)) refuse(source, '"mirror"', mirror, 'one of x, z, none');
  const objects = readUnityObjects(data, source, { wanted: /^AnimationClip:/m, skipped: EDITOR_CURVES }, options);
  if (!objects.length) throw new TypeError(`${source}: the file holds no AnimationClip, or is cut off before it`);
  if (objects.length > IMPORT_LIMITS.clips) {
    throw new RangeError(`${source}: the file holds ${objects.length} clips; the limit is ${IMPORT_LIMITS.clips}`);
  }
  return objects.map((fields) => clipOf(fields.get('AnimationClip'), options));
}

/** Makes a clip from a Unity `.anim` file, given as text or bytes. */
export function importUnityAnim(data: string | Bytes, options: UnityAnimOptions = {}): AnimationClip {
  const { source = 'importUnityAnim()', onWarning } = options;
  const [clip, ...others] = readUnityClips(data, source, options);
  const omissions = new Omissions();
  for (const { name } of others) omissions.add(JSON.stringify(name), 'further clips, which importClips gives');
  omissions.report(source, onWarning);
  return clip;
}
