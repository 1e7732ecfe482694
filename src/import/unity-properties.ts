import type { TrackType } from '../clips/clip-data';

/** What a Unity curve moves, in three.js's names. */
export interface UnityProperty {
  /** The keys from the node to the value. */
  keys: string[];
  type: TrackType;
  /** Which of the value's numbers the curve is, if it has several. */
  axis?: string;
  /** What Unity's numbers are divided by. */
  unit?: number;
}

/** The renderers of meshes, trails, lines, skinned meshes, particles and sprites, and Light. */
const RENDERED = ['23', '96', '120', '137', '199', '212', '108'];
const CAMERA: Record<string, string> = { 'field of view': 'fov', 'near clip plane': 'near', 'far clip plane': 'far' };
const MAIN_COLOR = /^material\._(?:Base)?Color\.([rgba])$/;
const TRANSFORM: [RegExp, string, TrackType][] = [
  [/^m_LocalPosition\.([xyz])$/, 'position', 'vector'],
  [/^m_LocalScale\.([xyz])$/, 'scale', 'vector'],
  [/^m_LocalRotation\.([xyzw])$/, 'quaternion', 'quaternion'],
  [/^(?:m_L|l)ocalEulerAngles(?:Raw|Baked)?\.([xyz])$/, 'quaternion', 'euler'],
];

export function propertyOf(attribute: string, classId: string): UnityProperty {
  for (const [pattern, name, type] of TRANSFORM) {
    const axis = pattern.exec(attribute)?.[1];
    if (axis) return { keys: [name], type, axis };
  }
  if (attribute === 'm_IsActive') return { keys: ['visible'], type: 'boolean' };
  if (attribute === 'm_Enabled')
    return { keys: [RENDERED.includes(classId) ? 'renderable' : 'enabled'], type: 'boolean' };
  if (Object.hasOwn(CAMERA, attribute)) return { keys: [CAMERA[attribute]], type: 'number' };
  if (attribute.startsWith('blendShape.')) {
    return { keys: ['morphTargetInfluences', attribute.slice('blendShape.'.length)], type: 'number', unit: 100 };
  }
  const keys = attribute
    .replace(MAIN_COLOR, (_, channel) => (channel === 'a' ? 'material.opacity' : `material.color.${channel}`))
    .split('.')
    .map((key) => key.replace(/^m_(.)/, (_, first: string) => first.toLowerCase()));
  const isChannel = keys.length > 1 && /^[rgba]$/.test(keys.at(-1)!);
  return isChannel ? { keys: keys.slice(0, -1), type: 'color', axis: keys.at(-1) } : { keys, type: 'number' };
}
