import { combine, hashData, hashNumber, hashText } from '../../engine/core/hash.ts';
import { Branch, type Leaf, type Value } from './copy.ts';

function hashLeaf(leaf: Leaf): number {
  if (typeof leaf === 'number') return hashNumber(leaf);
  if (typeof leaf === 'bigint') return hashText(`${leaf}n`);
  return leaf === undefined ? 0 : hashData(leaf);
}

/** The branches below one, in an order that does not depend on the order of an object's properties. */
function branchesBelow({ kind, keys, values }: Branch): Branch[] {
  if (ArrayBuffer.isView(values)) return [];
  const indexes: number[] = [];
  for (let i = 0; i < values.length; i++) if (values[i] instanceof Branch) indexes.push(i);
  if (kind === 'object' && keys) indexes.sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
  return indexes.map((index) => values[index] as Branch);
}

function hashBranch({ kind, keys, values }: Branch, hashes: Map<Branch, number>): number {
  let hash = kind.charCodeAt(0);
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    const own = typeof value === 'object' && value !== null ? (hashes.get(value) as number) : hashLeaf(value);
    const member = keys ? combine(hashText(keys[i]), own) : own;
    // A collection's order can change what a game does next. That of an object's properties is only layout.
    hash = kind === 'object' ? (hash + member) | 0 : combine(hash, member);
  }
  return combine(hash, values.length);
}

/** An unsigned 32-bit checksum of names and values. Two equal objects count the same as one that is shared. */
export function digest(root: Value): number {
  if (!(root instanceof Branch)) return hashLeaf(root) >>> 0;
  // Until a branch is finished it stands for its depth, which is what a cycle that leads back to it is hashed as.
  const hashes = new Map<Branch, number>([[root, 0]]);
  const open = [{ branch: root, below: branchesBelow(root) }];
  while (open.length > 0) {
    const { branch, below } = open[open.length - 1];
    const next = below.pop();
    if (!next) {
      hashes.set(branch, hashBranch(branch, hashes));
      open.pop();
    } else if (!hashes.has(next)) {
      hashes.set(next, open.length);
      open.push({ branch: next, below: branchesBelow(next) });
    }
  }
  return (hashes.get(root) as number) >>> 0;
}
