// A TypeDoc plugin that shows the declarations as users meet them, and not as the package happens to write them.
import { basename } from 'node:path';
import { Comment, CommentTag, Converter, IntrinsicType, ReflectionFlag, ReflectionKind as Kind } from 'typedoc';
import { entries } from '../../../scripts/entries.mjs';

/** The group of the types that public names mention, but that no entry exports. */
export const NOT_EXPORTED = 'Not exported';

/** Classes and interfaces that users only know through a constant, with that constant's name. */
export const KNOWN_AS = {
  Eases: 'Ease',
  AbstractTweenMembers: 'AbstractTween',
  DispatcherMembers: 'EventDispatcher',
  EventMembers: 'Event',
  TickerMembers: 'Ticker',
  TimelineMembers: 'Timeline',
  TweenMembers: 'Tween',
};

const topLevelOf = (project) => project.children.flatMap((entry) => entry.children);

function putInGroup(declaration, group) {
  declaration.comment ??= new Comment();
  declaration.comment.blockTags.push(new CommentTag('@group', [{ kind: 'text', text: group }]));
}

function showAsProperty(accessor) {
  const { getSignature: getter, setSignature: setter } = accessor;
  if (!getter) return;
  accessor.setFlag(ReflectionFlag.Readonly, !setter);
  Object.assign(accessor, { kind: Kind.Property, type: getter.type, comment: getter.comment ?? setter?.comment });
  for (const signature of setter ? [getter, setter] : [getter]) accessor.project.removeReflection(signature);
}

/** The compiler needs the special cases first. A reader wants the main one, which has the most to say. */
function putMainOverloadFirst({ signatures }) {
  const lengthOf = ({ comment }) => Comment.combineDisplayParts(comment?.summary).length;
  signatures?.sort((a, b) => lengthOf(b) - lengthOf(a));
}

function replaceConstant(body) {
  const { project, parent } = body;
  const namesakes = parent.children.filter(({ name }) => name === KNOWN_AS[body.name]);
  const { name, comment } = namesakes.find(({ kind }) => kind === Kind.Variable);
  Object.assign(body, { name, comment });
  putInGroup(body, namesakes.length > 1 ? 'Classes' : 'Variables');
  for (const each of [...namesakes, ...body.getChildrenByKind(Kind.Constructor)]) project.removeReflection(each);
}

/** A hidden base class gives way to its own base. Its members are shown on its heirs. */
function skipHiddenBases(declaration, hidden) {
  const shown = (base) => (hidden.has(base.reflection) ? (base.reflection.extendedTypes ?? []).flatMap(shown) : [base]);
  declaration.extendedTypes &&= declaration.extendedTypes.flatMap(shown);
  delete declaration.implementedTypes;
}

function tidy(app, project, exported) {
  for (const entry of project.children) {
    entry.name = Object.keys(entries).find((name) => entries[name].file === basename(entry.name));
    // A drop-in's default export repeats all of its other names.
    const whole = entry.getChildByName('default');
    if (whole?.kind === Kind.Variable) whole.type = new IntrinsicType('object');
  }
  for (const member of project.getReflectionsByKind(Kind.SomeMember)) {
    if (member.name.startsWith('_')) project.removeReflection(member);
    else if (member.kind === Kind.Accessor) showAsProperty(member);
  }

  project.getReflectionsByKind(Kind.FunctionOrMethod).forEach(putMainOverloadFirst);

  const hidden = new Set(topLevelOf(project).filter((declaration) => !exported.has(declaration)));
  for (const body of hidden) {
    if (!body.kindOf(Kind.ClassOrInterface) || !KNOWN_AS[body.name]) continue;
    replaceConstant(body);
    hidden.delete(body);
  }
  const shown = topLevelOf(project).filter((declaration) => !hidden.has(declaration));
  for (const declaration of shown) skipHiddenBases(declaration, hidden);

  const mentions = JSON.stringify(shown.map((declaration) => app.serializer.toObject(declaration)));
  for (const each of hidden) {
    const isType = each.kindOf([Kind.TypeAlias, Kind.Interface]) && !each.name.includes('$');
    if (isType && mentions.includes(`"target":${each.id},`)) putInGroup(each, NOT_EXPORTED);
    else project.removeReflection(each);
  }
}

/** Its two steps come before and after the one in which typedoc-plugin-missing-exports adds what isn't exported. */
export function showPublicApi(app) {
  let exported;
  const onResolve = (priority, listener) => app.converter.on(Converter.EVENT_RESOLVE_BEGIN, listener, priority);
  onResolve(2e9, ({ project }) => (exported = new Set(topLevelOf(project))));
  onResolve(-1, ({ project }) => tidy(app, project, exported));
}
