// A ghost gives up the ids that it has copied, or the page would find it in place of a real element.
import { isInsideSvg } from '../dom/screen-matrix';

/** What is kept when a style sheet is from another origin, and its rules can't be read. */
const COMMON_LOOKS = 'background border border-radius box-shadow color font opacity padding text-align'.split(' ');

/** A rule that selects by id, and the properties that it and the rules nested in it declare. */
type IdRule = readonly [selector: string | null, properties: string[]];

let renamedCount = 0;

/** The ghosts must be in the page. What style sheets give them because of their ids becomes their inline style. */
export function dropIds(ghosts: readonly HTMLElement[]): void {
  const rulesByRoot = new Map<Node, IdRule[]>();
  // All are read before any is changed, so that styles are worked out once.
  const changes = ghosts.map((ghost) => {
    const nodes = [ghost, ...ghost.querySelectorAll<HTMLElement>('*')];
    const ids = nodes.flatMap((node) => node.getAttribute('id') || []).map((id) => `#${CSS.escape(id)}`);
    if (!ids.length) return null;
    const root = ghost.getRootNode() as Document | ShadowRoot;
    if (!rulesByRoot.has(root))
      rulesByRoot.set(root, [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(readSheet));
    const applies = ([selector]: IdRule): boolean =>
      !selector || selector.includes('[id') || ids.some((id) => selector.includes(id));
    const names = [
      ...new Set(
        rulesByRoot
          .get(root)!
          .filter(applies)
          .flatMap(([, properties]) => properties),
      ),
    ];
    return { nodes, names, values: nodes.map((node) => valuesOf(node, names)) };
  });
  for (const { nodes, names, values } of changes.filter((change) => !!change)) {
    nodes.forEach(({ style }, i) => {
      names.forEach((name, j) => style.getPropertyPriority(name) || style.setProperty(name, values[i][j]));
    });
    replaceIds(nodes);
  }
}

function valuesOf(node: Element, names: string[]): string[] {
  const style = getComputedStyle(node);
  return names.map((name) => style.getPropertyValue(name));
}

function readSheet(sheet: CSSStyleSheet): IdRule[] {
  try {
    return Array.from(sheet.cssRules).flatMap(readRule);
  } catch {
    return [[null, COMMON_LOOKS]];
  }
}

function readRule(rule: CSSRule): IdRule[] {
  const { selectorText = '', styleSheet } = rule as Partial<CSSStyleRule & CSSImportRule>;
  if (/#|\[id/.test(selectorText)) return [[selectorText, propertiesOf(rule)]];
  return styleSheet ? readSheet(styleSheet) : rulesIn(rule).flatMap(readRule);
}

function propertiesOf(rule: CSSRule): string[] {
  return [...((rule as Partial<CSSStyleRule>).style ?? []), ...rulesIn(rule).flatMap(propertiesOf)];
}

function rulesIn(rule: CSSRule): CSSRule[] {
  return Array.from((rule as Partial<CSSGroupingRule>).cssRules ?? []);
}

/** An SVG refers to its gradients, masks and symbols by id, so those get new ones. */
function replaceIds(nodes: HTMLElement[]): void {
  const renamed = new Map<string, string>();
  for (const node of nodes) {
    const id = node.getAttribute('id');
    if (id && isInsideSvg(node as Element)) renamed.set(id, (node.id = `tweenlane-leaving-${++renamedCount}`));
    else node.removeAttribute('id');
  }
  const rename = (text: string): string => text.replace(/(?<=^#|url\(["']?#)[^"')]+/g, (id) => renamed.get(id) ?? id);
  for (const node of renamed.size ? nodes : []) {
    for (const attribute of Array.from(node.attributes)) {
      const text =
        /href$/.test(attribute.name) || attribute.value.includes('url(') ? rename(attribute.value) : attribute.value;
      if (text === attribute.value) continue;
      // A Content Security Policy may forbid setting this attribute.
      if (attribute.name === 'style') node.style.cssText = text;
      else attribute.value = text;
    }
  }
}
