// Puts a program to a real engine, and prints it as a script that does the same.
import { inspect } from 'node:util';
import { Ease, Engine, punch, shake, spring, Timeline, Tween } from 'tweenlane';
import { AnimationClip, ClipTween } from 'tweenlane/clips';
import { START_VALUES } from './programs';

const MOTIONS = { punch, shake, spring };
const EVENTS = ['start', 'loop', 'pause', 'interrupt', 'complete', 'kill'];

const defined = (options) => Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
const text = (value) => inspect(value, { depth: null, breakLength: Infinity, compact: true });

// Clips of one timeline would otherwise blend where they overlap.
const optionsOf = ({ kind, options, own }) => defined({ ...options, ...own, blendIn: kind === 'clip' ? 0 : undefined });
const tracksOf = ({ props, ms }) =>
  Object.entries(props).map(([path, values]) => ({ path, type: 'number', times: [0, ms / 2, ms], values }));

function build(node, name, scene) {
  const { kind, props, ms } = node;
  const [target, options] = [scene.objects[node.object], { engine: scene.engine, ...optionsOf(node) }];
  let made;
  if (kind === 'timeline') made = new Timeline(options);
  else if (kind === 'tween') made = Tween.get(target, options);
  else if (kind === 'clip') made = new ClipTween(target, new AnimationClip({ tracks: tracksOf(node) }), options);
  else made = kind === 'spring' ? spring(target, props, options) : MOTIONS[kind](target, props, ms, options);
  for (const event of EVENTS) made.on(event, () => scene.events.push(`${name} ${event}`));
  node.steps?.forEach(({ kind, props, ms, ease }, index) => {
    if (kind === 'call') made.call(() => scene.events.push(`${name} call ${index}`));
    else if (kind === 'wait') made.wait(ms);
    else if (kind === 'set') made.set(props);
    else made[kind](props, ms, Ease[ease]);
  });
  node.children?.forEach(({ node, at, reversed }, index) => {
    const child = build(node, `${name}.${index}`, scene);
    made.add(child, at);
    if (reversed) child.reversed = true;
  });
  return made;
}

/** Plays in frames of at most `frame` ms. Returns what shows at the end of the time before each action. */
export function runProgram(program, frame) {
  const scene = { engine: new Engine(), objects: structuredClone(START_VALUES), events: [] };
  const [animations, samples] = [{}, []];
  try {
    for (const { after, make, who, name, value } of program) {
      if (after !== null) {
        let left = after;
        for (; left > frame; left -= frame) scene.engine.update(frame);
        scene.engine.update(left);
        const { a, b } = scene.objects;
        samples.push({
          values: { 'a.x': a.x, 'a.y': a.y, 'a.z': a.z, 'b.x': b.x, 'b.y': b.y, 'b.z': b.z },
          states: Object.values(animations).map(({ state }) => state),
          activeCount: scene.engine.activeCount,
          events: [...scene.events],
        });
      }
      if (make) animations[who] = build(make, who, scene);
      else if (name === 'timeScale') animations[who].timeScale = value;
      else if (name) animations[who][name](value);
    }
  } finally {
    scene.engine.killAll();
  }
  return samples;
}

/** A motion's value by time, in an undisturbed run that starts from 0. */
export function curveOf({ kind, ms }, props, key, own) {
  const target = { x: 0, y: 0, z: 0 };
  const options = { ...own, engine: new Engine(), paused: true };
  let motion;
  return (time) => {
    motion ??= kind === 'spring' ? spring(target, props, options) : MOTIONS[kind](target, props, ms, options);
    motion.seek(time);
    return target[key];
  };
}

function printAnimation(node, name) {
  const { kind, object, props, ms } = node;
  const options = text({ engine: 0, ...optionsOf(node) }).replace('engine: 0', 'engine');
  let head = `${kind}(${object}, ${text(props)}, ${kind === 'spring' ? '' : `${ms}, `}`;
  if (kind === 'timeline') head = 'new Timeline(';
  if (kind === 'tween') head = `Tween.get(${object}, `;
  if (kind === 'clip') head = `new ClipTween(${object}, new AnimationClip({ tracks: ${text(tracksOf(node))} }), `;
  const steps = node.steps?.map(({ kind, props, ms, ease }, index) => {
    if (kind === 'call') return `.call(() => console.log('${name} call ${index}'))`;
    return `.${kind}(${[props && text(props), ms, ease && `Ease.${ease}`].filter(Boolean).join(', ')})`;
  });
  const children = node.children?.map(({ node, at, reversed }, index) => {
    const child = printAnimation(node, `${name}.${index}`);
    return `\n  .add(${reversed ? `Object.assign(${child}, { reversed: true })` : child}, ${at})`;
  });
  return `watch('${name}', ${head}${options}))${(steps ?? children ?? []).join('')}`;
}

/** The program as a script, up to the sample of that index. */
export function printProgram(program, frame, lastSample = Infinity) {
  const lines = [
    `import { Ease, Engine, punch, shake, spring, Timeline, Tween } from 'tweenlane';`,
    `import { AnimationClip, ClipTween } from 'tweenlane/clips';`,
    `const [engine, frame, a, b] = [new Engine(), ${frame}, ${text(START_VALUES.a)}, ${text(START_VALUES.b)}];`,
    `const watch = (name, t) => (${text(EVENTS)}.forEach((e) => t.on(e, () => console.log(name, e))), t);`,
    `const run = (ms) => { for (; ms > frame; ms -= frame) engine.update(frame); engine.update(ms);`,
    `  console.log(a, b); };`,
    '',
  ];
  for (const { after, make, who, name, value } of program) {
    if (after !== null) lines.push(`run(${after});`);
    if (after !== null && !lastSample--) break;
    if (make) lines.push(`const ${who} = ${printAnimation(make, who)};`);
    else if (name)
      lines.push(name === 'timeScale' ? `${who}.timeScale = ${value};` : `${who}.${name}(${value ?? ''});`);
  }
  return lines.join('\n');
}
