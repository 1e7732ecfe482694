/** The children of some elements. */
export type Children = Map<Element, Node[]>;

export function childrenOf(elements: Iterable<Element>): Children {
  const children: Children = new Map();
  for (const element of elements) {
    const nodes: Node[] = [];
    for (let node = element.firstChild; node; node = node.nextSibling) nodes.push(node);
    children.set(element, nodes);
  }
  return children;
}

export function setChildren(element: Element, nodes: Node[]): void {
  element.replaceChildren();
  for (const node of nodes) element.append(node);
}

/**
 * Gives elements that were `left` with some children the `wanted` ones. What other code has added since is kept, and
 * content that it has replaced stays replaced. It returns whether there was any such change.
 */
export function swapChildren(left: Children, wanted: Children): boolean {
  let isChanged = false;
  for (const [element, nodes] of childrenOf(left.keys())) {
    const ours = new Set(left.get(element));
    const added = nodes.filter((node) => !ours.has(node));
    isChanged ||= added.length > 0 || nodes.length !== ours.size;
    if (ours.size && added.length === nodes.length) continue;
    setChildren(element, wanted.get(element)!.concat(added));
  }
  return isChanged;
}
