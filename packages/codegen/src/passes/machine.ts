import {
  call,
  collect,
  constant,
  emit,
  type Func,
  loopWhile,
  type Statement,
  type Type,
  Value,
  Variable,
  when,
} from '../ir/index.ts';
import { definitions, mentions, substitute } from './statements.ts';

/** Straight code that ends by setting the counter to the next block's id. */
interface Block {
  readonly id: number;
  statements: Statement[];
}

/** A function, or the machine's own body, cut into blocks. */
interface Frame {
  /** In the order of the source. */
  readonly blocks: Block[];
  /** The first and last position in `blocks` of each loop. */
  readonly loops: [number, number][];
  /** The slots that it and its callees use. */
  readonly slots: Set<Variable>;
}

export interface Sharing {
  /** Whether a function is called as a whole, from one place. */
  isShared(callee: Func): boolean;
  /** Whether a statement leads to such a call, and so has to be cut into blocks. */
  reachesShared(statement: Statement): boolean;
}

const address = (id: number): Value => constant('u32', id);

/** The counter's values past those of the blocks. */
const finished = 2 ** 24;

/**
 * Runs statements as a state machine: one loop that picks a block by a counter. A call becomes a
 * jump, so each function's code appears once however often it is called.
 */
export class Machine {
  private readonly counter = new Variable('u32');
  /** Where the function being entered returns to. */
  private readonly link = new Variable('u32');
  /** Carry arguments and results, which are copied out at once. */
  private readonly ports = new Map<string, Variable>();
  /** Hold the values that outlive a block. */
  private readonly slots: Variable[] = [];
  private readonly blocks: Block[] = [];
  private readonly frames = new Map<Func, Frame>();
  private readonly shared: Func[] = [];

  constructor(private readonly sharing: Sharing) {}

  /** Emits the equivalent of `statements`, which must hold no barrier, and defines `escaping`. */
  emit(statements: readonly Statement[], escaping: readonly Value[]): void {
    const frame = this.cut(statements);
    this.append(frame, () => this.counter.set(finished));
    const slots = this.allocate(frame, escaping);
    for (const variable of [this.counter, this.link, ...this.ports.values(), ...this.slots]) {
      emit({ kind: 'var', variable, initial: constant(variable.type, 0) });
    }
    loopWhile(
      () => this.counter.ne(finished),
      () => {
        this.dispatch(this.blocks);
        for (const [i, callee] of this.shared.entries()) {
          when(this.counter.eq(finished + 1 + i), () => {
            this.send(call(callee, this.portsOf(callee.parameters)));
            this.counter.set(this.link);
          });
        }
      },
    );
    for (const value of escaping) copy(value, slots.get(value) as Variable);
  }

  private dispatch(blocks: readonly Block[]): void {
    if (blocks.length === 1) {
      for (const statement of blocks[0].statements) emit(statement);
      return;
    }
    const half = blocks.length >> 1;
    when(
      this.counter.lt(blocks[half].id),
      () => this.dispatch(blocks.slice(0, half)),
      () => this.dispatch(blocks.slice(half)),
    );
  }

  private portsOf(values: readonly Value[]): Variable[] {
    return values.map(({ type }, i) => {
      const port = this.ports.get(type + i) ?? new Variable(type);
      this.ports.set(type + i, port);
      return port;
    });
  }

  private send(values: readonly Value[]): void {
    for (const [i, port] of this.portsOf(values).entries()) port.set(values[i]);
  }

  private receive(values: readonly Value[]): void {
    for (const [i, port] of this.portsOf(values).entries()) copy(values[i], port);
  }

  private newBlock(): Block {
    const block = { id: this.blocks.length, statements: [] };
    this.blocks.push(block);
    return block;
  }

  private append({ blocks }: Frame, build: () => void): void {
    blocks[blocks.length - 1].statements.push(...collect(build)[0]);
  }

  private cut(statements: readonly Statement[]): Frame {
    const frame: Frame = { blocks: [this.newBlock()], loops: [], slots: new Set() };
    this.lower(frame, statements);
    return frame;
  }

  private lower(frame: Frame, statements: readonly Statement[]): void {
    /** Ends the current block with a jump to `target`, and goes on in `next`. */
    const jump = (target: () => Value, next: Block): void => {
      this.append(frame, () => this.counter.set(target()));
      frame.blocks.push(next);
    };
    const branch = (condition: Value, taken: Block, other: Block): void =>
      jump(() => condition.select(address(taken.id), other.id), taken);

    for (const statement of statements) {
      if (!this.sharing.reachesShared(statement)) {
        this.append(frame, () => emit(statement));
        continue;
      }
      const after = this.newBlock();
      if (statement.kind === 'call') {
        const entry = this.entry(frame, statement.callee);
        this.append(frame, () => {
          this.send(statement.args);
          this.link.set(after.id);
        });
        jump(() => address(entry), after);
        this.append(frame, () => this.receive(statement.results));
      } else if (statement.kind === 'if') {
        const otherwise = statement.otherwise.length > 0 ? this.newBlock() : after;
        branch(statement.condition, this.newBlock(), otherwise);
        this.lower(frame, statement.body);
        jump(() => address(after.id), otherwise);
        this.lower(frame, statement.otherwise);
        if (otherwise !== after) jump(() => address(after.id), after);
      } else if (statement.kind === 'while') {
        const head = this.newBlock();
        const start = frame.blocks.length;
        jump(() => address(head.id), head);
        this.lower(frame, statement.test);
        branch(statement.condition, this.newBlock(), after);
        this.lower(frame, statement.body);
        frame.loops.push([start, frame.blocks.length - 1]);
        jump(() => address(head.id), after);
      }
    }
  }

  /** The counter's value that enters a function. */
  private entry(caller: Frame, callee: Func): number {
    if (this.sharing.isShared(callee)) {
      if (!this.shared.includes(callee)) this.shared.push(callee);
      this.portsOf(callee.parameters);
      return finished + 1 + this.shared.indexOf(callee);
    }
    let frame = this.frames.get(callee);
    if (!frame) {
      const [prologue, back] = collect(() => {
        this.receive(callee.parameters);
        return this.link.copyIfVariable();
      });
      frame = this.cut([...prologue, ...callee.body]);
      this.append(frame, () => {
        this.send(callee.results);
        this.counter.set(back);
      });
      this.allocate(frame, []);
      this.frames.set(callee, frame);
    }
    for (const slot of frame.slots) caller.slots.add(slot);
    return frame.blocks[0].id;
  }

  /** Moves the values that outlive their block into slots. Every slot costs a register throughout. */
  private allocate(frame: Frame, escaping: readonly Value[]): Map<Value, Variable> {
    const busyUntil = new Map(Array.from(frame.slots, (slot) => [slot, Infinity]));
    const take = (type: Type, position: number): Variable => {
      const isFree = (slot: Variable): boolean => (busyUntil.get(slot) ?? -1) < position;
      const free = this.slots.find((slot) => slot.type === type && isFree(slot));
      return free ?? this.slots[this.slots.push(new Variable(type)) - 1];
    };
    const slots = new Map<Value, Variable>();
    for (const [value, [first, last]] of lifetimes(frame, escaping)) {
      if (first === last) continue;
      const slot = take(value.type, first);
      busyUntil.set(slot, last);
      frame.slots.add(slot);
      slots.set(value, slot);
    }
    for (const block of frame.blocks) {
      [block.statements] = collect(() => {
        for (const statement of block.statements) emitWithSlots(statement, slots);
      });
    }
    return slots;
  }
}

/** Defines `target`, which may be a variable, as what `source` holds now. */
function copy(target: Value, source: Variable): void {
  if (target instanceof Variable) emit({ kind: 'var', variable: target, initial: source });
  else emit({ kind: 'let', result: target, op: 'copy', args: [source] });
}

/** The first and last block that need each of a frame's values, in the order of the first. */
function lifetimes({ blocks, loops }: Frame, escaping: readonly Value[]): Map<Value, number[]> {
  const spans = new Map<Value, number[]>();
  const extend = (values: readonly Value[], position: number): void => {
    for (const value of values) spans.get(value)?.splice(1, 1, position);
  };
  for (const [position, { statements }] of blocks.entries()) {
    for (const value of statements.flatMap(definitions)) spans.set(value, [position, position]);
    extend(mentions(statements), position);
  }
  extend(escaping, blocks.length);
  for (const span of spans.values()) {
    for (const [start, end] of loops) {
      if (span[0] < start && span[1] >= start) span[1] = Math.max(span[1], end);
    }
  }
  return spans;
}

function emitWithSlots(statement: Statement, slots: ReadonlyMap<Value, Variable>): void {
  const stored = definitions(statement).filter((value) => slots.has(value));
  const fresh = new Map(stored.map((value) => [value, new Value(value.type)]));
  const replaced = substitute(statement, (value) => fresh.get(value) ?? slots.get(value) ?? value);
  if (replaced.kind === 'var' && stored.length > 0) {
    slots.get(stored[0])?.set(replaced.initial);
    return;
  }
  emit(replaced);
  for (const [value, result] of fresh) slots.get(value)?.set(result);
}
