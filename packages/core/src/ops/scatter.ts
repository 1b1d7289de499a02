import { castNode, Edge, Node, type Source } from '../graph/node.ts';
import { planScatter } from '../plan/sweeps.ts';
import { sizeOf } from '../shape.ts';
import type { Handle } from '../storage/handle.ts';
import { write } from '../storage/write.ts';
import { broadcastView, rowMajor, type Shape } from '../view.ts';
import { asType } from './operands.ts';
import { wordOf } from './scan.ts';
import { reshaped } from './views.ts';

export interface Updates {
  /** Whether values are added. Otherwise they are assigned, and the last of equal indices wins. */
  readonly adds: boolean;
  /** An axis of the base, counted from 0. Without one, the indices count its elements. */
  readonly axis?: number;
  /** int32, of any shape. Those outside the axis, negative ones too, are skipped. */
  readonly indices: Source;
  /** In the base's dtype. They broadcast to `shapeOfUpdates`. */
  readonly values: Source;
}

/** The base's shape, with that of the indices in place of the axis. */
export function shapeOfUpdates(base: Shape, indices: Shape, axis: number | undefined): Shape {
  return axis === undefined ? indices : base.toSpliced(axis, 1, ...indices);
}

/** The updated elements in row-major order, under some shape. */
function updated(base: Source, { adds, axis, indices, values }: Updates): Node {
  const { shape, size } = base.view;
  const { device, dtype } = base.node;
  const [outer, length, inner] =
    axis === undefined
      ? [1, size, 1]
      : [sizeOf(shape.slice(0, axis)), shape[axis], sizeOf(shape.slice(axis + 1))];
  const count = indices.view.size;
  if (size === 0 || count === 0) {
    const copy = castNode(base);
    copy.addGuards(indices.node.guards ?? []);
    indices.node.releaseIfUnused();
    values.node.releaseIfUnused();
    return copy;
  }
  const word = adds ? wordOf(dtype) : dtype;
  const terms = asType(values, word);
  const spread = broadcastView(terms.view, shapeOfUpdates(shape, indices.view.shape, axis));
  const inputs = [
    reshaped(asType(base, word), [outer, length, inner]),
    reshaped(indices.view.contiguous ? indices : castNode(indices), [count]),
    reshaped({ node: terms.node, view: spread }, [outer, count, inner]),
  ].map(({ node, view }) => new Edge(node, view));
  const view = rowMajor([outer, length, inner]);
  const node = new Node(device, adds ? 'scatterAdd' : 'scatter', word, view, inputs);
  node.planner = planScatter;
  return asType(node, dtype).node;
}

/** A lazy copy of `base` with the updates made. The result is the same on every run. */
export function scatter(base: Source, updates: Updates): Source {
  return { node: updated(base, updates), view: rowMajor(base.view.shape) };
}

/** Makes the updates in an array: in place, where it is dense and nothing else needs its values. */
export function scatterInto(target: Handle, updates: Updates): void {
  const { cell, view } = target;
  const node = updated(target, updates);
  if (view.contiguous) write(cell, rowMajor(node.view.shape, view.offset), node);
  else write(cell, view, castNode({ node, view: rowMajor(view.shape) }));
}
