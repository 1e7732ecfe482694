import { isObject } from '../core/checks';
import { isList } from '../plugins/components';
import { idOf, type Observations, type Probe } from './observations';
import { leadsToPrototype, type NodeStep } from './track-path';

export type TreeNode = Record<string, unknown>;

/** What three.js's `GLTFLoader` makes of a name. */
export function rewritten(name: string): string {
  return name.replace(/\s/g, '_').replace(/[[\].:/]/g, '');
}

/** The name that `GLTFLoader` found in the file. Meshes that it adds for a node's primitives have none. */
export function fileNameOf(node: TreeNode): unknown {
  return (node.userData as TreeNode | undefined)?.name;
}

export function childrenOf(node: TreeNode): TreeNode[] {
  return Array.isArray(node.children) ? node.children.filter(isObject) : [];
}

/** The bones of a skinned mesh, which need not be among its descendants. */
export function bonesOf({ skeleton }: TreeNode): TreeNode[] {
  return isObject(skeleton) && Array.isArray(skeleton.bones) ? skeleton.bones : [];
}

/** PixiJS 8 calls it `label`, and warns when `name` is read. */
function nameOf(node: TreeNode): unknown {
  return 'label' in node && 'worldTransform' in node ? node.label : node.name;
}

type Visit = (node: TreeNode, parent: TreeNode, name: unknown) => void;

function visitChildren(parent: TreeNode, visit: Visit): void {
  const { children } = parent;
  if (Array.isArray(children)) for (const child of children) if (isObject(child)) visit(child, parent, nameOf(child));
}

/** Level by level, so that the nearest node of a name comes first. */
function visitTree(root: TreeNode, visit: Visit): void {
  const met = new Set([root]);
  const meet: Visit = (node, parent, name) => {
    if (met.size !== met.add(node).size) visit(node, parent, name);
  };
  for (const node of met) {
    visitChildren(node, meet);
    if (Array.isArray(node.children)) continue;
    for (const key of Object.keys(node)) {
      const value: unknown = Object.getOwnPropertyDescriptor(node, key)?.value;
      if (isObject(value) && !isList(value) && key !== 'parent' && !leadsToPrototype(key)) meet(value, node, key);
    }
  }
  visit(root, root, nameOf(root));
}

/** Nodes by name, in the order they were added. */
class Names {
  private readonly inFile = new Map<unknown, TreeNode[]>();
  private readonly given = new Map<unknown, TreeNode[]>();

  add(node: TreeNode, name: unknown): void {
    const put = (names: Map<unknown, TreeNode[]>, key: unknown): void => {
      if (key && !names.get(key)?.push(node)) names.set(key, [node]);
    };
    put(this.given, name);
    put(this.inFile, fileNameOf(node));
    if (node.isObject3D) put(this.given, node.uuid);
  }

  get({ name, index = 0 }: NodeStep): TreeNode | undefined {
    return (this.inFile.get(name) ?? this.given.get(name) ?? this.given.get(rewritten(name)))?.[index];
  }
}

/** Finds the nodes of one object tree by the rules of docs/clip-format.md. It looks at each node once. */
export class NodeFinder {
  private readonly parents = new Map<TreeNode, TreeNode>();
  private readonly childNames = new Map<TreeNode, Names>();
  private allNames: Names | undefined;

  /** `observations` gets all that decides which nodes are found. */
  constructor(
    private readonly root: TreeNode,
    private readonly observations?: Observations,
  ) {}

  find(steps: readonly NodeStep[]): TreeNode | undefined {
    let node: TreeNode | undefined = this.root;
    for (let i = 0; node && i < steps.length; i++) node = i ? this.child(node, steps[i]) : this.first(steps[0]);
    return node;
  }

  /** The nodes between the root and one that was found, nearest to that one first. */
  between(node: TreeNode): TreeNode[] {
    const line: TreeNode[] = [];
    for (let each = this.parents.get(node); each && each !== this.root; each = this.parents.get(each)) line.push(each);
    return line;
  }

  private first(step: NodeStep): TreeNode | undefined {
    const child = this.child(this.root, step);
    if (!child) return this.search(step);
    if (!step.name || !child.isObject3D || fileNameOf(child) === step.name) return child;
    // The loader may have rewritten this child's name into what a deeper node is called in the file.
    const deeper = this.search(step);
    return deeper && deeper !== this.root && fileNameOf(deeper) === step.name ? deeper : child;
  }

  private child(parent: TreeNode, step: NodeStep): TreeNode | undefined {
    const { name, index } = step;
    let child: unknown;
    if (name) {
      let names = this.childNames.get(parent);
      if (!names) this.childNames.set(parent, (names = this.list(visitChildren, parent)));
      child = names.get(step);
      if (!child && !index && parent.isSkinnedMesh) child = this.bone(parent, name);
      // In a scene graph, a property such as `parent` is no child.
      if (!child && !index && !leadsToPrototype(name) && !parent.isObject3D)
        child = this.look(readProperty(parent, name));
    } else {
      child = this.look(readChild(parent, index!));
    }
    if (!isObject(child)) return undefined;
    this.adopt(child, parent);
    return child;
  }

  private bone(mesh: TreeNode, name: string): TreeNode | undefined {
    const bone = this.look(readBone(mesh, name)) as TreeNode | undefined;
    let node = bone;
    while (node && isObject(node.parent) && this.adopt(node, node.parent)) node = node.parent;
    return bone;
  }

  private adopt(child: TreeNode, parent: TreeNode): boolean {
    const isNew = child !== this.root && !this.parents.has(child);
    if (isNew) this.parents.set(child, parent);
    return isNew;
  }

  private search(step: NodeStep): TreeNode | undefined {
    return (this.allNames ??= this.list(visitTree, this.root)).get(step);
  }

  private list(visitAll: typeof visitTree, from: TreeNode): Names {
    const names = new Names();
    visitAll(from, (node, parent, name) => {
      this.adopt(node, parent);
      names.add(node, name);
    });
    this.observations?.add(probeNodes(visitAll, from));
    return names;
  }

  private look(read: () => unknown): unknown {
    this.observations?.add(probeNode(read));
    return read();
  }
}

// Probes are made out here, so that they hold no finder, and so no node that they don't start from.
const readProperty = (parent: TreeNode, name: string) => (): unknown => parent[name];
const readChild = (parent: TreeNode, index: number) => (): unknown =>
  Array.isArray(parent.children) && parent.children[index];
const readBone = (mesh: TreeNode, name: string) => (): unknown => {
  const bones = bonesOf(mesh);
  return bones.find((bone) => bone.name === name) ?? (/^\d+$/.test(name) ? bones[+name] : undefined);
};

function probeNode(read: () => unknown): Probe {
  return (note) => {
    const node = read();
    note(isObject(node) && idOf(node));
  };
}

function probeNodes(visitAll: typeof visitTree, from: TreeNode): Probe {
  return (note) =>
    visitAll(from, (node, _, name) => {
      note(idOf(node));
      note(name);
      note(fileNameOf(node));
    });
}
