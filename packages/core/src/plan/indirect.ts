import type { Loop } from '../backend/interface.ts';
import type { DType } from '../dtype.ts';
import { constantNode, type Edge, type Node } from '../graph/node.ts';
import { sameView, View } from '../view.ts';
import { inputView, overIteration } from './input-views.ts';
import type { Program } from './program.ts';
import type { Trace } from './trace.ts';

/** A stored node that a program reads at computed places. The numbers are instructions. */
interface Table {
  readonly node: Node;
  readonly view: View;
  /** The address of the element whose indices are all 0. */
  readonly start: number;
  readonly zero: number;
  /** For each index, its greatest value and, unless that is 1, its stride. */
  readonly axes: readonly { readonly last: number; readonly stride: number | undefined }[];
}

/** An instruction, or a table. */
export type Operand = number | Table;

/**
 * Writes gathers and loops into one program. Addresses come from the edges as they are now, since a
 * write may have redirected one to a copy with other strides.
 */
export class Indirect {
  private readonly tables: Table[] = [];
  /** The final values of each loop so far, which all of its nodes share. */
  private readonly finished: { loop: Loop; view: View; state: number[] }[] = [];

  constructor(
    private readonly trace: Trace,
    readonly program: Program,
  ) {}

  /** Undefined when the node's inputs cannot be seen through `view`. */
  emit(node: Node, view: View): number | undefined {
    const isTable = (input: Edge): boolean => input.view.shape.length > node.view.shape.length;
    const views = node.inputs.map((input) =>
      isTable(input) ? overIteration(view, input.view, node) : inputView(node, view, input),
    );
    if (views.includes(undefined)) return undefined;
    const { loop } = node;
    const known = this.finished.find((one) => one.loop === loop && sameView(one.view, view));
    if (known) return known.state[Number(node.value)];

    const operands = node.inputs.map((input, i) =>
      isTable(input)
        ? this.table(input.node, views[i] as View, view.shape.length)
        : this.trace.visit(this.program, input.node, views[i] as View),
    );
    if (!loop) return this.gather(node.dtype, operands);
    const state = loop.write(this, loop, operands, this.program.emit('live', 'bool'));
    this.finished.push({ loop, view, state });
    return state[Number(node.value)];
  }

  /** The first `rank` axes of `view` are the kernel's, and the rest are indexed. */
  private table(node: Node, view: View, rank: number): Table {
    const { trace, program, tables } = this;
    const known = tables.find((table) => table.node === node && sameView(table.view, view));
    if (known) return known;
    const { shape, strides, offset } = view;
    const scalar = (value: number): number =>
      trace.visit(program, constantNode(node.device, 'int32', view, value), view);
    const table: Table = {
      node,
      view,
      start: trace.address(program, new View(shape.slice(0, rank), strides.slice(0, rank), offset)),
      zero: tables[0]?.zero ?? scalar(0),
      axes: shape.slice(rank).map((length, i) => ({
        last: scalar(length - 1),
        stride: strides[rank + i] === 1 ? undefined : scalar(strides[rank + i]),
      })),
    };
    tables.push(table);
    return table;
  }

  gather(dtype: DType, operands: readonly Operand[]): number {
    const { program } = this;
    const [{ node, start, zero, axes }, ...indices] = operands as [Table, ...number[]];
    let address = start;
    for (const [i, { last, stride }] of axes.entries()) {
      const positive = program.emit('maximum', 'int32', indices[i], zero);
      const index = program.emit('minimum', 'int32', positive, last);
      const distance = stride === undefined ? index : program.emit('mul', 'int32', index, stride);
      address = program.emit('add', 'int32', address, distance);
    }
    return program.emit('gather', dtype, address, this.trace.storedBuffer(node));
  }
}
