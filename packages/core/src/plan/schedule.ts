import type {
  ForcedProfiles,
  InterpreterBackend,
  Kernel,
  KernelBackend,
  Launch,
  Plan,
  PreparedStage,
  Tuning,
} from '../backend/interface.ts';
import type { Problem, Stage } from '../backend/stage.ts';
import { isScatter, isSweep } from '../backend/sweeps.ts';
import type { Device } from '../device.ts';
import { storeGuards } from '../graph/guards.ts';
import { castNode, type Node } from '../graph/node.ts';
import { active } from '../graph/recording.ts';
import type { Allocation } from '../runtime/memory.ts';
import type { TimingListener } from '../runtime/queue.ts';
import type { View } from '../view.ts';
import { checkingTrace } from './checked.ts';
import { layOut } from './layout.ts';
import { overwritesInput } from './overwrite.ts';
import { traceOf } from './rows.ts';
import { bestSplit, sharedCostlyNode, sharedWithNeeds, withinLimits } from './split.ts';
import { isInPlace, runsAsSweep, type Step, type SweepPlanner, type Work } from './sweeps.ts';
import { isContraction, type Output } from './trace.ts';

export interface Observer {
  /** Hears of each launch, and may return a listener to have it timed. */
  observe(launch: Launch<unknown>, stage: Stage, problem: Problem): TimingListener | undefined;
}

export interface RunOptions {
  readonly profile: ForcedProfiles | undefined;
  readonly observer: Observer | undefined;
  /** Plans without running or changing anything. */
  readonly dry: boolean;
  /** Called before each step runs on a backend that can be tuned. */
  readonly tune?: (tuning: Tuning, step: Step) => void;
  readonly recompile?: boolean;
  /** A write's value may read its target anywhere, and goes through a temporary where it must. */
  readonly mayReadTarget?: boolean;
}

const defaults: RunOptions = { profile: undefined, observer: undefined, dry: false };

/** Gives a node a buffer with its values, unless it has one or has no elements. */
export function store(node: Node): void {
  if (needsStoring(node) || node.guards) storeAll([node], defaults);
}

/** Stores nodes, sharing kernels and work between them. */
export function storeAll(nodes: readonly Node[], options: RunOptions): void {
  const run = new Run(options);
  try {
    if (nodes.length === 1) {
      run.store(nodes);
    } else {
      for (const node of nodes) run.want(node);
      for (const group of groupByShape(nodes)) run.store(group);
    }
    for (const node of nodes) if (node.guards) run.storeGuards(node);
  } finally {
    run.end();
  }
}

/**
 * Computes `value` straight into part of a stored node. The caller has dealt with its readers,
 * except, with `mayReadTarget`, those under `value`.
 */
export function storeInto(value: Node, target: Node, view: View, mayReadTarget = false): void {
  const run = new Run(mayReadTarget ? { ...defaults, mayReadTarget } : defaults);
  try {
    // Guards come first: they may read the target, and may fail for want of memory.
    if (target.guards && view.size < target.view.size) value.addGuards(target.guards);
    if (value.guards) run.storeGuards(value);
    run.compute([{ value, target, view }]);
    if (value.guards || target.guards) target.setGuards(value.guards ?? []);
  } finally {
    run.end();
  }
}

function needsStoring(node: Node): boolean {
  return node.op !== 'stored' && node.plan !== 'assumed' && node.view.size > 0;
}

/** Elementwise nodes of one shape can be outputs of one kernel. */
function groupByShape(nodes: readonly Node[]): Node[][] {
  const maxOutputs = 32;
  const groups: Node[][] = [];
  const open = new Map<string, Node[]>();
  for (const node of new Set(nodes)) {
    const key = node.view.shape.join();
    const alone = isContraction(node) || isSweep(node.op);
    const group = alone ? undefined : open.get(key);
    if (group && group.length < maxOutputs && group[0].device === node.device) {
      group.push(node);
    } else {
      groups.push([node]);
      if (!alone) open.set(key, groups[groups.length - 1]);
    }
  }
  return groups;
}

/** One evaluation. Its recursion goes one level deeper for each level of the graph, at most. */
class Run {
  private readonly marked: Node[] = [];
  private readonly usedInDryRun: Node[] = [];
  private recompiled: Set<Kernel> | undefined = undefined;

  constructor(private readonly options: RunOptions) {}

  /** Keeps other kernels from fusing a node that is going to be stored anyway. */
  want(node: Node): void {
    if (node.plan !== 'none' || !needsStoring(node)) return;
    node.plan = 'wanted';
    this.marked.push(node);
  }

  store(nodes: readonly Node[]): void {
    const outputs: Output[] = [];
    for (const node of nodes) outputs.push({ value: node, target: node, view: node.view });
    this.compute(outputs);
  }

  storeGuards(node: Node): void {
    storeGuards(node, (guard) => this.store([guard]), this.options.dry);
  }

  compute(requested: readonly Output[]): void {
    for (;;) {
      const outputs = requested.filter(isUnfinished);
      if (outputs.length === 0) return;
      const { backend } = outputs[0].value.device;
      if ('interpret' in backend) {
        for (const output of outputs) this.interpret(backend, output);
        return;
      }
      const needs = runsAsSweep(outputs[0])
        ? this.sweep(backend, outputs[0])
        : this.attempt(backend, outputs);
      if (!needs) return;
      for (const node of needs) this.want(node);
      for (const node of needs) this.store([node]);
    }
  }

  end(): void {
    for (const node of this.marked) node.plan = 'none';
    for (const node of this.usedInDryRun) node.uses--;
  }

  /** Computes the outputs, or returns what must be stored first. */
  private attempt(backend: KernelBackend, outputs: readonly Output[]): readonly Node[] | undefined {
    const trace = checkingTrace(outputs, backend.limits) ?? traceOf(outputs, backend.limits);
    if (trace.needs.length > 0) return [...sharedWithNeeds(trace), ...trace.needs];
    const shared = sharedCostlyNode(trace);
    if (shared) return [shared];
    if (this.options.mayReadTarget && overwritesInput(trace)) return [outputs[0].value];

    const layout = layOut(trace);
    if (!withinLimits(trace, layout, backend.limits)) {
      if (outputs.length > 1) {
        const half = outputs.length >> 1;
        this.compute(outputs.slice(0, half));
        this.compute(outputs.slice(half));
        return undefined;
      }
      const part = bestSplit(trace, layout, backend.limits);
      if (part) return [part];
    }

    const { stage, prepared } = outputs[0].value.device.stages.get(backend, trace, layout);
    this.run(backend, { work: trace, stage, prepared, problem: layout.problem });
    return undefined;
  }

  /** As `attempt`, for a sweep. */
  private sweep(backend: KernelBackend, output: Output): readonly Node[] | undefined {
    const step = (output.value.planner as SweepPlanner)(backend, output);
    if (Array.isArray(step)) return step;
    const { value, target, view } = output;
    if (this.options.mayReadTarget && value !== target) return [value];
    if (!isScatter(value.op) || isInPlace(output)) {
      this.run(backend, step);
      return undefined;
    }
    // A scatter updates a copy of its base, and counts as stored only once both steps are under way.
    const { memory } = target.device;
    const fresh =
      target.allocation || this.options.dry ? undefined : memory.allocate(target.bytes, target);
    const base = castNode(value.inputs[0]);
    target.allocation ??= fresh;
    try {
      this.compute([{ value: base, target, view }]);
      this.run(backend, step);
    } catch (error) {
      if (fresh) {
        target.allocation = undefined;
        memory.release(fresh);
      }
      throw error;
    } finally {
      base.releaseIfUnused();
    }
    if (fresh) target.markStored(fresh);
    return undefined;
  }

  private run(backend: KernelBackend, step: Step): void {
    const { work, stage, prepared, problem } = step;
    const plan = prepared(problem, this.options.profile);
    if (backend.tuning) this.options.tune?.(backend.tuning, step);
    if (this.options.dry) this.pretend(work, stage, problem, plan);
    else this.launch(work, stage, problem, plan, prepared);
  }

  private launch(
    trace: Work,
    stage: Stage,
    problem: Problem,
    plan: Plan<unknown>,
    prepared: PreparedStage<unknown>,
  ): void {
    const { buffers, outputs, fused } = trace;
    const { device } = outputs[0].value;
    const { memory, queue } = device;
    if (this.options.recompile) this.recompile(device, plan);
    const allocations: Allocation[] = [];
    try {
      for (const node of buffers) {
        allocations.push(node.allocation ?? memory.allocate(node.bytes, node));
      }
      for (const bytes of plan.scratch) allocations.push(memory.allocate(bytes));
    } catch (error) {
      for (const [i, allocation] of allocations.entries()) {
        if (allocation !== buffers[i]?.allocation) memory.release(allocation);
      }
      throw error;
    }
    for (const launch of plan.launches) {
      queue.launch(
        launch,
        stage,
        allocations,
        this.options.observer?.observe(launch, stage, problem),
      );
    }
    const { profile } = this.options;
    active.capture?.launched(device, { stage, problem, plan, prepared, profile }, allocations);
    for (let i = buffers.length; i < allocations.length; i++) memory.release(allocations[i]);
    for (const { node } of fused) node.uses++;
    for (let i = 0; i < buffers.length; i++) {
      if (!buffers[i].allocation) buffers[i].markStored(allocations[i]);
    }
  }

  private recompile({ queue }: Device, { launches }: Plan<unknown>): void {
    this.recompiled ??= new Set();
    for (const { kernel } of launches) {
      if (!this.recompiled.has(kernel)) queue.recompile(kernel);
      this.recompiled.add(kernel);
    }
  }

  private pretend(trace: Work, stage: Stage, problem: Problem, plan: Plan<unknown>): void {
    for (const launch of plan.launches) this.options.observer?.observe(launch, stage, problem);
    for (const { node } of trace.fused) {
      node.uses++;
      this.usedInDryRun.push(node);
    }
    const stored = [...trace.outputs, ...trace.folds].map(({ target }) => target);
    for (const target of trace.check ? [...stored, trace.check.guard] : stored) {
      target.plan = 'assumed';
      this.marked.push(target);
    }
  }

  private interpret(backend: InterpreterBackend, { value, target, view }: Output): void {
    if (this.options.dry) return;
    const { memory } = value.device;
    const allocation = target.allocation ?? memory.allocate(target.bytes, target);
    try {
      backend.interpret(value, allocation.buffer, view);
    } catch (error) {
      if (!target.allocation) memory.release(allocation);
      throw error;
    }
    active.capture?.interpreted(backend, value, allocation, view);
    if (!target.allocation) target.markStored(allocation);
  }
}

/** A write always has work to do; a node may have been stored as another's need. */
function isUnfinished({ value, target }: Output): boolean {
  return value !== target || needsStoring(value);
}
