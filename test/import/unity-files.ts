// Makes small files that are laid out as Unity writes them.
export const HEAD = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';

const indented = (text, spaces) => text.replace(/^(?=.)/gm, ' '.repeat(spaces));
const valueText = (value) =>
  Array.isArray(value) ? `{${value.map((n, i) => `${'xyzw'[i]}: ${n}`).join(', ')}}` : value;
const fieldsText = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `${name}: ${valueText(value)}\n`)
    .join('');
const listText = (name, items) =>
  items.length ? `${name}:\n${items.map((item) => `- ${indented(item, 2).slice(2)}`).join('')}` : `${name}: []\n`;

/** A key is its time, its value and any other fields. Its slopes are 0 unless given. */
export function curve(keys, more = {}) {
  const items = keys.map(([time, value, fields]) => {
    const flat = Array.isArray(value) ? value.map(() => 0) : 0;
    return fieldsText({ serializedVersion: 3, time, value, inSlope: flat, outSlope: flat, tangentMode: 0, ...fields });
  });
  const tail = fieldsText({ m_PreInfinity: 2, m_PostInfinity: 2, m_RotationOrder: 4, ...more });
  return indented(`serializedVersion: 2\n${listText('m_Curve', items)}${tail}`, 2);
}

export const entry = (path, keys, more) => `curve:\n${curve(keys, more)}path: ${path}\n`;

export const floatEntry = (path, attribute, keys, classID = 114) =>
  entry(path, keys) + fieldsText({ attribute, classID, script: '{fileID: 0}' });

export const event = (time, functionName, more) =>
  fieldsText({ time, functionName, data: '', objectReferenceParameter: '{fileID: 0}', ...more, messageOptions: 0 });

export const object = (id, name, body) => `--- !u!${id}\n${name}:\n${indented(`m_ObjectHideFlags: 0\n${body}`, 2)}`;

export function clipObject({ name = 'Open', fields, settings, m_Events = [], ...lists }) {
  const body = [
    fieldsText({ m_Name: name, m_SampleRate: 60, ...fields }),
    ...Object.entries({ m_FloatCurves: [], ...lists }).map(([list, items]) => listText(list, items)),
    `m_AnimationClipSettings:\n${indented(fieldsText({ m_StartTime: 0, m_StopTime: 1, ...settings }), 2)}`,
    listText('m_Events', m_Events),
  ];
  return object('74 &7400000', 'AnimationClip', body.join(''));
}

export const anim = (content) => HEAD + clipObject(content);

export const asset = (body) => HEAD + object('114 &11400000', 'MonoBehaviour', body);

/** Two keys, a second apart, between which the value moves evenly. */
export function evenly(from, to) {
  const slope = Array.isArray(from) ? to.map((n, i) => n - from[i]) : to - from;
  return [from, to].map((value, time) => [time, value, { inSlope: slope, outSlope: slope }]);
}

export const door = () =>
  anim({
    m_PositionCurves: [entry('Tür', evenly([0, 0, 0], [2, 4, 6]))],
    m_FloatCurves: [floatEntry('Lamp', 'm_Intensity', evenly(1, 3))],
    m_EditorCurves: [floatEntry('Lamp', 'm_Intensity', evenly(1, 3))],
    m_Events: [event(0.5, 'Creak', { data: 'loud', floatParameter: 0.25, intParameter: 3 })],
  });
