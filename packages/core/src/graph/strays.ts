import type { Node } from './node.ts';

const isStray = (node: Node): boolean =>
  node.holds === 0 &&
  node.consumers === 0 &&
  (node.inputs.length > 0 || node.guards !== undefined || (node.allocation?.slot ?? -1) >= 0);

/**
 * Finds the nodes that nothing took up, as when a call throws after uploading an operand. They
 * hold memory that no `dispose` reaches.
 */
export class Strays {
  private nodes: Node[] = [];
  private room = 256;

  add(node: Node): void {
    if (this.nodes.length >= this.room) {
      // A node that was taken up is released by its last user.
      this.nodes = this.nodes.filter(isStray);
      this.room = 256 + 2 * this.nodes.length;
    }
    this.nodes.push(node);
  }

  release(): void {
    for (const node of this.nodes) if (isStray(node)) node.releaseIfUnused();
  }
}

/** That of the innermost `scope` that is running. */
export const watching: { strays: Strays | undefined } = { strays: undefined };
