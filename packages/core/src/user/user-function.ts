import type { NDArray } from '../array.ts';
import { BoundedMap } from '../bounded-map.ts';
import type { Device } from '../device.ts';
import type { DType } from '../dtype.ts';
import { LazuliError, show } from '../errors.ts';
import type { Source } from '../graph/node.ts';
import { asType, commonDevice, isSource, scalarNode, type Term, termOf } from '../ops/operands.ts';
import { checkOptions, isPlainObject } from '../options.ts';
import { defaultDType } from '../scalar.ts';
import { Handle } from '../storage/handle.ts';
import { broadcastView, type Shape, sameShape } from '../view.ts';
import type { Recipe } from './recipe.ts';
import { naturalDTypes, parseSignatures, resolve, type Signature } from './signatures.ts';
import { checkFunction, deliverAll, queued, refuseRandom, resultsOf, trace } from './trace.ts';

export type Body = (...args: NDArray<never>[]) => unknown;

/** A function's graph for one list of dtypes and shapes. */
export interface Version {
  readonly recipe: Recipe;
  readonly inputs: readonly DType[];
  readonly shapes: readonly Shape[];
  /** It returned a list. */
  readonly several: boolean;
}

/** A call's operands, checked, and its options. */
export interface Call {
  readonly terms: readonly Term[];
  readonly options: { readonly out?: unknown; readonly queue?: unknown } | undefined;
}

const callOptions = ['out', 'queue'];

function isExactly(
  { inputs, shapes }: Version,
  terms: readonly Term[],
  given: readonly Shape[],
): boolean {
  for (let i = 0; i < terms.length; i++) {
    const term = terms[i];
    if (!isSource(term) || term.node.dtype !== inputs[i] || !sameShape(shapes[i], given[i]))
      return false;
  }
  return terms.length === inputs.length;
}

/** What a ufunc and a gufunc share: dtype resolution, and a trace for each version. */
export class UserFunction {
  private readonly signatures: readonly Signature[] | undefined;
  private readonly versions = new WeakMap<Device, BoundedMap<string, Version>>();
  /** Most calls repeat the last one's dtypes, and comparing those is far cheaper than making a key. */
  private readonly latest = new WeakMap<Device, Version>();

  /** `check` may refuse the shapes of a version's outputs, given those of its inputs. */
  constructor(
    private readonly caller: string,
    private readonly body: Body,
    signatures: unknown,
    private readonly check: (outputs: readonly Shape[], inputs: readonly Shape[]) => void,
  ) {
    checkFunction(caller, body);
    this.signatures = signatures === undefined ? undefined : parseSignatures(caller, signatures);
  }

  parse(args: readonly unknown[]): Call {
    const last = args[args.length - 1];
    const hasOptions = isPlainObject(last) || (last === undefined && args.length > 1);
    const options = hasOptions ? (last as Call['options']) : undefined;
    checkOptions(this.caller, options, callOptions);
    const operands = hasOptions ? args.slice(0, -1) : args;
    const beside = operands.find((operand) => operand instanceof Handle);
    return { terms: operands.map((operand) => termOf(operand, beside)), options };
  }

  version(terms: readonly Term[], shapes: readonly Shape[]): Version {
    const { caller, signatures } = this;
    // A minifier may drop unused parameters, so a function's length is only a lower bound.
    const count = signatures?.[0].inputs.length ?? Math.max(this.body.length, terms.length, 1);
    if (terms.length !== count) {
      throw new LazuliError(`${caller}: the function takes ${count} operands, not ${terms.length}`);
    }
    const device = commonDevice(caller, terms);
    const latest = this.latest.get(device);
    if (latest && isExactly(latest, terms, shapes)) return latest;
    const signature = signatures && resolve(caller, signatures, terms);
    const inputs = signature?.inputs ?? naturalDTypes(terms);
    let known = this.versions.get(device);
    if (!known) {
      known = new BoundedMap(256);
      this.versions.set(device, known);
    }
    let key = '';
    for (let i = 0; i < count; i++) key += `${inputs[i]} ${shapes[i].join()};`;
    const version = known.get(key) ?? known.set(key, this.trace(device, inputs, shapes, signature));
    this.latest.set(device, version);
    return version;
  }

  /** The operands in a version's dtypes, broadcast to `shape` if there is one. */
  convert(terms: readonly Term[], { recipe, inputs }: Version, shape?: Shape): Source[] {
    const { device } = recipe.outputs[0].node;
    // Scalars can be refused, so they come first: a cast must not be left without a reader.
    const sources = terms.map((term, i) =>
      isSource(term) ? term : scalarNode(device, term, inputs[i]),
    );
    for (let i = 0; i < sources.length; i++) {
      const { node, view } = sources[i];
      sources[i] = asType({ node, view: shape ? broadcastView(view, shape) : view }, inputs[i]);
    }
    return sources;
  }

  /** Replays a version, and returns its results or stores them. */
  run(
    { recipe, several }: Version,
    args: readonly Source[],
    batch: Shape,
    options: Call['options'],
    broadcasts: boolean,
  ): NDArray | NDArray[] {
    const { caller } = this;
    const out = options?.out;
    const count = recipe.outputs.length;
    if (several && out !== undefined && !(Array.isArray(out) && out.length === count)) {
      throw new LazuliError(`${caller}: out must list ${count} arrays, not ${show(out)}`);
    }
    const outs = several ? (out as unknown[] | undefined) : [out];
    const results = queued(caller, options?.queue, args[0].node.device, () =>
      recipe.replay(args, batch, (outputs) =>
        deliverAll(caller, recipe, outputs, outs, broadcasts),
      ),
    );
    return several ? results : results[0];
  }

  private trace(
    device: Device,
    inputs: readonly DType[],
    shapes: readonly Shape[],
    signature: Signature | undefined,
  ): Version {
    const { caller } = this;
    // Beside numbers, a bool is there to choose between them.
    const mixed = inputs.some((dtype) => dtype !== 'bool');
    const parameters = inputs.map((dtype, i) => ({ dtype, shape: shapes[i], condition: mixed }));
    let several = false;
    const recipe = trace(caller, device, parameters, (args) => {
      const returned = this.body(...(args as NDArray<never>[]));
      several = Array.isArray(returned);
      const results = resultsOf(caller, returned);
      if (signature && results.length !== signature.outputs.length) {
        throw new LazuliError(
          `${caller}: the function returned ${results.length} values, but its signatures have ${signature.outputs.length}`,
        );
      }
      return results.map((result, i) => {
        const dtype = signature?.outputs[i];
        if (!isSource(result)) return scalarNode(device, result, dtype ?? defaultDType(result));
        return dtype ? asType(result, dtype) : result;
      });
    });
    refuseRandom(caller, recipe);
    this.check(
      recipe.outputs.map(({ view }) => view.shape),
      shapes,
    );
    return { recipe, inputs, shapes, several };
  }
}
