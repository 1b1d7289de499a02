import { type DType, dtypeInfo } from '../dtype.ts';
import { complementOf } from '../graph/complement.ts';
import type { IndexCheck } from '../graph/guards.ts';
import { constantNode, type Node } from '../graph/node.ts';
import { placeholderError } from '../graph/tracing.ts';
import { type ReductionName, reductions } from '../op-table.ts';
import { repeats, sameView, View } from '../view.ts';
import { type CodedName, elementwiseCodes, opCodes } from './codes.ts';
import { Indirect } from './indirect.ts';
import { hasFewTerms, isWorthRepeating, joins, termViews } from './inline.ts';
import { contractionViews, inputView, overIteration } from './input-views.ts';
import { Program } from './program.ts';

/** Computes `value` into the part of `target` that `view` addresses. */
export interface Output {
  readonly value: Node;
  readonly target: Node;
  readonly view: View;
}

/** A node that was fused into the kernel, and roughly what it added. */
export interface Fused {
  readonly node: Node;
  readonly accesses: number;
  readonly scalars: number;
  /** It is computed from the kernel's reduction or product. */
  readonly costly: boolean;
}

/** A reduction of each row of a row stage. It is stored too, so that nothing computes it again. */
export interface Fold {
  readonly op: ReductionName;
  readonly target: Node;
  readonly view: View;
  /** The instructions that give its terms, and its result. */
  readonly operand: number;
  readonly slot: number;
}

/** Each takes local memory, of which every device has enough for this many. */
const maxFolds = 3;

const bits = new DataView(new ArrayBuffer(8));

export const isContraction = (node: Node): boolean => node.op === 'matmul' || node.op in reductions;
const isStored = (node: Node): boolean => node.op === 'stored' || node.plan === 'assumed';

/**
 * Fuses as much as it can of the graph under some outputs of one shape into one kernel. Views are
 * pushed down to the buffers. What cannot be fused is listed in `needs`: once those are stored, the
 * caller traces again.
 */
export class Trace {
  readonly body = new Program(0);
  /** The one reduction or product, whose epilogue is the body. */
  contraction: Node | undefined = undefined;
  producer: Program | undefined = undefined;
  readonly folds: Fold[] = [];
  readonly buffers: Node[] = [];
  /** For each access: its view, and its place in `buffers` or -1. */
  readonly views: View[] = [];
  readonly bufferOf: number[] = [];
  /** The stores are the last accesses, one for each output and then each fold. */
  firstStore = 0;
  readonly scalars: number[] = [];
  readonly fused: Fused[] = [];
  readonly needs: Node[] = [];

  /** The instruction that reads each access. */
  private readonly loadOf: number[] = [];
  private contractionInputs: View[] | undefined = undefined;
  private resultsSeen = 0;
  private allowedUses = 0;
  private unrolling = false;
  private looping = false;

  /**
   * With `byRows`, it fuses reductions along the outputs' last axis, and no other contraction. With a
   * `check` of the outputs' shape, it computes that guard too.
   */
  constructor(
    readonly outputs: readonly Output[],
    private readonly byRows = false,
    readonly check: IndexCheck | undefined = undefined,
  ) {
    // Storing a value on its second use must not store each of its parts as well.
    for (const { value } of outputs) this.allowedUses = Math.max(this.allowedUses, value.uses);
    for (const { value } of outputs)
      this.body.outputs.push(this.visit(this.body, value, value.view));
    if (check) this.traceCheck(check);
    if (this.contraction) this.traceContraction(this.contraction);
    this.firstStore = this.views.length;
    for (const { target, view } of outputs) this.addAccess(this.bufferIndex(target), view, -1);
    for (const { target, view, slot } of this.folds) {
      this.body.outputs.push(slot);
      this.addAccess(this.bufferIndex(target), view, -1);
    }
  }

  isOutput(node: Node): boolean {
    for (const { value } of this.outputs) if (value === node) return true;
    return false;
  }

  /** The instruction that gives a node's values, seen through `view`. */
  visit(program: Program, node: Node, view: View): number {
    if (isStored(node)) return this.load(program, node, view);
    if (node.op === 'constant') return this.scalar(program, node);
    if (node.op === 'index') return this.load(program, node, view);
    if (node.op === 'placeholder') throw placeholderError();

    if (node.stamp >= this.body.stamp) {
      if (node.stamp !== program.stamp || !sameView(node.seenAs as View, view)) {
        return this.convertedLoad(program, node, view) ?? this.need(program, node);
      }
      node.edgesSeen++;
      if (node.slot < 0) this.resultsSeen++;
      return Math.abs(node.slot) - 1;
    }
    const reused = node.uses > this.allowedUses || (node.plan === 'wanted' && !this.isOutput(node));
    const code = opCodes.get(node.op);
    // Only sweeps have no code.
    if (reused || code === undefined) return this.need(program, node);
    const repeated = view !== node.view && repeats(view);
    // Overlapping windows would compute each element many times.
    if (!repeated && view.size > node.view.size) return this.need(program, node);
    const perRow = repeated && this.byRows && !this.unrolling && repeatsOnlyAlongRows(view);
    if (repeated && !perRow && !isWorthRepeating(node, view)) {
      return this.convertedLoad(program, node, view) ?? this.need(program, node);
    }

    const accessesBefore = this.views.length;
    const scalarsBefore = this.scalars.length;
    const resultsBefore = this.resultsSeen;
    let slot: number | undefined;
    if (code < elementwiseCodes) slot = this.elementwise(program, node, view, code);
    else if (node.op === 'gather' || node.op === 'loop') slot = this.indirect(program, node, view);
    else if (perRow) slot = this.fold(node, view);
    else slot = this.result(program, node, view) ?? this.unroll(program, node, view);
    if (slot === undefined) return this.need(program, node);
    const costly = this.resultsSeen > resultsBefore;
    node.stamp = program.stamp;
    node.seenAs = view;
    node.slot = costly ? -(slot + 1) : slot + 1;
    node.edgesSeen = 1;
    this.fused.push({
      node,
      accesses: this.views.length - accessesBefore,
      scalars: this.scalars.length - scalarsBefore,
      costly,
    });
    return slot;
  }

  /** The instruction that gives the address that `view` has at each point. */
  address(program: Program, view: View): number {
    return this.access(program, -1, 'int32', view);
  }

  /** The place in `buffers` of a node that can only be read from memory. */
  storedBuffer(node: Node): number {
    if (isStored(node)) return this.bufferIndex(node);
    if (!this.needs.includes(node)) this.needs.push(node);
    return 0;
  }

  private indirect(program: Program, node: Node, view: View): number | undefined {
    if (node.op === 'loop') {
      // Only the templates of maps tell a program which of its points exist.
      if (this.contraction || this.byRows || this.unrolling) return undefined;
      this.looping = true;
    }
    program.indirect ??= new Indirect(this, program);
    return program.indirect.emit(node, view);
  }

  private elementwise(program: Program, node: Node, view: View, code: number): number | undefined {
    const { inputs } = node;
    const a = inputView(node, view, inputs[0]);
    const b = inputs.length > 1 ? inputView(node, view, inputs[1]) : a;
    const c = inputs.length > 2 ? inputView(node, view, inputs[2]) : a;
    if (!a || !b || !c) return undefined;
    return program.emitCode(
      code,
      node.dtype,
      this.visit(program, inputs[0].node, a),
      inputs.length > 1 ? this.visit(program, inputs[1].node, b) : 0,
      inputs.length > 2 ? this.visit(program, inputs[2].node, c) : 0,
    );
  }

  /** A cast of stored values costs no more than a load, so repeating it beats a launch. */
  private convertedLoad(program: Program, node: Node, view: View): number | undefined {
    if (node.op !== 'cast' || !isStored(node.inputs[0].node)) return undefined;
    return this.elementwise(program, node, view, opCodes.get('cast') as number);
  }

  /** Makes the body an epilogue of `node`, if the body uses each of its elements once. */
  private result(program: Program, node: Node, view: View): number | undefined {
    const alone = this.outputs.length === 1 && !this.contraction && !this.byRows;
    if (
      !alone ||
      this.looping ||
      node.unrolled ||
      this.unrolling ||
      program !== this.body ||
      view.size !== node.view.size
    )
      return undefined;
    const inputs = contractionViews(node).map((full) => overIteration(view, full, node));
    if (inputs.includes(undefined)) return undefined;
    this.contraction = node;
    this.contractionInputs = inputs as View[];
    this.resultsSeen++;
    return program.emit('result', node.dtype);
  }

  /** Writes out the few terms of a reduction that would otherwise take a kernel of its own. */
  private unroll(program: Program, node: Node, view: View): number | undefined {
    if (this.unrolling || !(node.unrolled || (node.uses === 0 && hasFewTerms(node)))) return;
    const [input] = node.inputs;
    const full = overIteration(view, input.view, node);
    if (!full) return undefined;
    node.unrolled = true;
    this.unrolling = true;
    const first = this.fused.length;
    const terms = termViews(full, view.shape.length).map((term) => {
      // Each term sees the same nodes through another view, so forget the one before.
      for (const part of this.fused.splice(first)) part.node.stamp = 0;
      return this.visit(program, input.node, term);
    });
    this.unrolling = false;
    // A sum starts from +0, so it is never -0.
    if (node.op === 'sum')
      terms.push(this.scalar(program, constantNode(node.device, node.dtype, view, 0)));
    return terms.reduce((a, b) => program.emit(joins[node.op] as CodedName, node.dtype, a, b));
  }

  /** Fuses a reduction whose terms lie along the rows that its result is spread over. */
  private fold(node: Node, view: View): number | undefined {
    const last = view.shape.length - 1;
    const length = view.shape[last];
    if (node.op === 'matmul' || node.uses > 0) return undefined;
    const [input] = node.inputs;
    if (view.size !== node.view.size * length || input.view.size !== view.size) return undefined;
    const kept = new View(view.shape.slice(0, last), view.strides.slice(0, last), view.offset);
    // The fold is stored through this view, so it must reach every element: windows may not.
    if (!kept.contiguous && complementOf(kept, kept.size)?.length !== 0) return undefined;
    const full = overIteration(kept, input.view, node);
    const along = full?.shape.indexOf(length, last) ?? -1;
    if (!full || along < 0) return undefined;
    const strides = [...full.strides.slice(0, last), full.strides[along]];
    const operand = this.visit(this.body, input.node, new View(view.shape, strides, full.offset));
    if (this.folds.length === maxFolds) return undefined;
    const op = node.op as ReductionName;
    const slot = this.body.emit('result', node.dtype, opCodes.get(op), operand);
    this.folds.push({ op, target: node, view, operand, slot });
    // Before the outputs: once they are marked as stored, they let go of it.
    this.bufferIndex(node);
    return slot;
  }

  private traceCheck({ guard, offenders: { node, view }, length }: IndexCheck): void {
    const { body } = this;
    const own = constantNode(node.device, 'uint32', view, length);
    body.outputs.push(this.visit(body, node, view), this.scalar(body, own));
    this.bufferIndex(guard);
  }

  private traceContraction(node: Node): void {
    const producer = new Program(this.views.length);
    this.producer = producer;
    const views = this.contractionInputs as View[];
    for (const [i, { node: input }] of node.inputs.entries()) {
      if (node.op !== 'matmul') producer.outputs.push(this.visit(producer, input, views[i]));
      // A product reads each operand many times, so it takes them only from memory.
      else if (isStored(input)) this.addAccess(this.bufferIndex(input), views[i], -1);
      else this.need(producer, input);
    }
  }

  private need(program: Program, node: Node): number {
    if (!this.needs.includes(node)) this.needs.push(node);
    return program.emit('load', node.dtype);
  }

  private load(program: Program, node: Node, view: View): number {
    return this.access(program, isStored(node) ? this.bufferIndex(node) : -1, node.dtype, view);
  }

  private access(program: Program, buffer: number, dtype: DType, view: View): number {
    for (let access = program.firstAccess; access < this.views.length; access++) {
      if (this.bufferOf[access] === buffer && sameView(this.views[access], view)) {
        return this.loadOf[access];
      }
    }
    const slot = program.emit(buffer < 0 ? 'index' : 'load', dtype, this.views.length);
    this.addAccess(buffer, view, slot);
    return slot;
  }

  private scalar(program: Program, node: Node): number {
    if (node.stamp === program.stamp) return node.slot;
    node.stamp = program.stamp;
    node.slot = program.emit('scalar', node.dtype, this.scalars.length);
    const { value, dtype } = node;
    if (typeof value === 'bigint') bits.setBigUint64(0, value, true);
    else if (dtype === 'float64') bits.setFloat64(0, value, true);
    else if (dtype === 'float32') bits.setFloat32(0, value, true);
    else bits.setUint32(0, value, true);
    this.scalars.push(bits.getUint32(0, true));
    if (dtypeInfo[dtype].bytes === 8) this.scalars.push(bits.getUint32(4, true));
    return node.slot;
  }

  private bufferIndex(node: Node): number {
    const index = this.buffers.indexOf(node);
    return index < 0 ? this.buffers.push(node) - 1 : index;
  }

  private addAccess(buffer: number, view: View, load: number): void {
    this.bufferOf.push(buffer);
    this.views.push(view);
    this.loadOf.push(load);
  }
}

function repeatsOnlyAlongRows({ shape, strides }: View): boolean {
  return strides.findIndex((stride, axis) => stride === 0 && shape[axis] > 1) === shape.length - 1;
}
