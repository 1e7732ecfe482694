import { isObject } from '../core/checks';
import { AnimationCurve } from '../ease/animation-curve';
import type { Field } from './field';
import type { Bytes } from './input';
import { Omissions } from './omissions';
import { uniqueNames } from './unique-names';
import { keysOf, wrapsOf } from './unity-keys';
import { readUnityObjects, type UnityOptions } from './unity-yaml';

/**
 * Finds each `AnimationCurve` in a Unity YAML file (`.asset`, `.prefab`, `.unity`, `.curves`), by the path of its
 * field, such as `slide` or `m_Presets[0].m_Curve`. Times stay in the file's own unit.
 */
export function importUnityCurves(data: string | Bytes, options: UnityOptions = {}): Record<string, AnimationCurve> {
  const { source = 'importUnityCurves()', onWarning } = options;
  const found: [string, AnimationCurve][] = [];
  const omissions = new Omissions();
  const overrides = new Set<string>();

  function search(field: Field): void {
    const { value } = field;
    if (!isObject(value)) return;
    if (Array.isArray(value)) return field.items().forEach(search);
    if (typeof value.propertyPath === 'string' && value.propertyPath.includes('.m_Curve.')) {
      overrides.add(value.propertyPath.split('.m_Curve.')[0]);
    }
    if (!Object.hasOwn(value, 'm_Curve') || (isObject(value.m_Curve) && !Array.isArray(value.m_Curve))) {
      return Object.keys(value).forEach((key) => search(field.get(key)));
    }
    // A script's own field may be called m_Curve and hold something else.
    if (typeof value.m_Curve === 'string' && value.m_Curve) return;
    if (!field.get('m_PostInfinity').exists && field.get('serializedVersion').exists) {
      field.fail('is cut off: it ends before m_PostInfinity');
    }
    const name = field.place.replace(/^[^.]*\./, '');
    const first = field.get('m_Curve').length ? field.get('m_Curve').at(0).get('value').value : undefined;
    for (const axis of isObject(first) ? Object.keys(first) : [undefined]) {
      found.push([axis ? `${name}.${axis}` : name, new AnimationCurve(keysOf(field, axis), wrapsOf(field))]);
    }
  }

  for (const fields of readUnityObjects(data, source, { wanted: /m_Curve\b/ }, options)) search(fields);
  for (const name of overrides) omissions.add(JSON.stringify(name), "a prefab instance's changes to a curve");
  omissions.report(source, onWarning);
  const names = uniqueNames(found.map(([name]) => name));
  return Object.fromEntries(found.map(([, curve], index) => [names[index], curve]));
}
