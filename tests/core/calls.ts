// A good call of everything public, with the kind of each argument.
import * as cpuBackend from '@lazuli/backend-cpu';
import * as openclBackend from '@lazuli/backend-opencl';
import * as webgpuBackend from '@lazuli/backend-webgpu';
import * as tuner from '@lazuli/tuner';
import * as lz from 'lazuli';
import * as kind from './argument-kinds.ts';

const { shape, axis, count, integer, finite, number, scalar, word, options, device } = kind;

const matrix = (dtype = 'float32') => lz.ones([2, 2], { dtype });
const x = kind.operand(matrix);
const whole = kind.operand(() => matrix('int32'));
const vector = kind.operand(() => lz.arange(2));
const target = kind.array(matrix);
const several = kind.arrays(() => [matrix(), matrix()]);
const mask = kind.operand(() => matrix('bool'));
const places = kind.indices([
  [0, 1],
  [1, 0],
]);
const flag = kind.flag(true);
const dtype = kind.dtype('float32');
const first = axis(0);
const creation = { dtype, device };
const out = (...lengths: number[]) => kind.array(() => lz.zeros(lengths, { dtype: 'float64' }));
const intoMatrix = options({ out: out(2, 2) });
const reduction = { keepdims: flag, out: out(2) };
const precision = word('ieee');
const product = options({ out: out(2, 2), precision });
const seed = integer(1);
const queue = kind.made(() => lz.defaultDevice().createQueue());
const after = kind.made(() => lz.evaluate(matrix()));
const launch = { queue, after, timing: flag, name: kind.text('step'), recompile: flag };
const profile = kind.made(() => ({}));
const memoryLimit = new kind.Slot(() => 2 ** 30, [...number(0).bad, 0, -1]);
const signatures = kind.list(['float32,float32->float32']);
const npy = await lz.toNpy(matrix());
const npz = await lz.toNpz({ x: matrix() });
const plus = (a, b) => a.add(b);
const parameters = kind.made(() => ({ a: 'float32', x: 'float32[]', y: 'out float32[]' }));
const host = kind.callback(() => {});
const spare = cpuBackend.cpu({ threads: 1 });
const tunable = kind.made(() => spare);
const template = options({ template: word('cpu-gemm'), dtype }, 'template');

const each = (names: string, ...slots: kind.Slot[]) =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, slots]));

const unary = 'neg abs ceil floor round sqrt exp log sin cos tanh';
const binary = 'add sub mul div pow floorDivide remainder maximum minimum gt ge lt le eq ne';
const reductions = 'sum prod mean max min argmax argmin';
const spread = options({ ...reduction, dtype, ddof: finite(1), correction: finite(1) });

export const functions = {
  ...each(
    `${unary} negative trunc acos acosh asin asinh atan atanh cbrt cosh erf exp2 expm1 log1p log2
    log10 sinh tan logicalNot isnan isinf isfinite signbit sign positive square reciprocal real imag
    conj sigmoid`,
    x,
    intoMatrix,
  ),
  ...each(
    `${binary} divide equal greaterEqual greater lessEqual less multiply notEqual subtract copysign
    nextafter atan2 hypot logicalAnd logicalOr logicalXor logaddexp`,
    x,
    x,
    intoMatrix,
  ),
  ...each(
    'bitwiseAnd bitwiseOr bitwiseXor bitwiseLeftShift bitwiseRightShift',
    whole,
    whole,
    intoMatrix,
  ),
  bitwiseInvert: [whole, intoMatrix],
  where: [mask, x, x, intoMatrix],
  clip: [x, x, x, intoMatrix],
  ...each('isclose allclose', x, x, options({ rtol: number(0), atol: number(0), equalNan: flag })),

  ...each(reductions, x, first, options({ ...reduction, dtype })),
  ...each('var variance std', x, first, spread),
  ...each('all any countNonzero logsumexp', x, first, options(reduction)),
  norm: [x, number(2), first, options(reduction)],
  softmax: [x, first, intoMatrix],
  median: [x, first, options({ keepdims: flag })],
  ...each(
    'quantile percentile',
    x,
    finite(1),
    first,
    options({ keepdims: flag, method: word('lower') }),
  ),
  ...each(
    'cumulativeSum cumulativeProd',
    x,
    first,
    options({ dtype, includeInitial: flag, out: out(2, 2) }),
  ),
  ...each('sort argsort', x, first, options({ descending: flag, stable: flag })),
  diff: [x, integer(1), options({ axis: first, prepend: x, append: x })],
  histogram: [x, count(2), options({ range: kind.list([0, 1]), weights: x, density: flag })],
  bincount: [vector, options({ weights: vector, length: count(2), minlength: count(2) })],
  searchsorted: [vector, x, word('left'), options({ sorter: kind.indices([0, 1]) })],

  ...each('matmul dot', x, x, product),
  outer: [vector, vector, intoMatrix],
  vecdot: [x, x, first],
  tensordot: [x, x, count(1), options({ precision })],
  einsum: [word('ij,jk'), x, x, options({ precision })],

  array: [x, options({ ...creation, shape: shape(4) })],
  asarray: [x, options({ ...creation, copy: flag })],
  ...each('zeros ones empty', shape(2), options(creation)),
  full: [shape(2), scalar(1), options(creation)],
  scalar: [scalar(1), dtype, options({ device })],
  ...each('zerosLike onesLike emptyLike', x, options({ ...creation, shape: shape(4) })),
  fullLike: [x, scalar(1), options({ ...creation, shape: shape(4) })],
  eye: [count(2), count(2), options({ ...creation, k: integer(1) })],
  arange: [finite(0), finite(4), finite(1), options(creation)],
  linspace: [finite(0), finite(1), count(3), options({ ...creation, endpoint: flag })],
  meshgrid: [vector, vector, options({ indexing: word('ij'), sparse: flag })],
  ...each('tril triu diag', x, integer(0)),

  astype: [target, dtype],
  copy: [target],
  reshape: [target, shape(4)],
  broadcastTo: [target, shape([2, 2, 2])],
  transpose: [target, axis([1, 0])],
  permuteDims: [x, axis([1, 0])],
  ...each('swapaxes moveaxis', x, first, axis(1)),
  ...each('ravel matrixTranspose nonzero argwhere', x),
  ...each('unique uniqueValues uniqueCounts uniqueInverse uniqueAll', x),
  ...each('expandDims flip unstack', x, first),
  squeeze: [kind.operand(() => lz.ones([1, 2])), first],
  ...each('split arraySplit repeat', x, count(2), first),
  roll: [x, integer(1), first],
  tile: [x, shape(2)],
  pad: [x, count(1), word('constant'), options({ constantValues: scalar(1) })],
  slidingWindowView: [x, shape(2), first],
  diagonal: [x, integer(0), options({ axis1: first, axis2: axis(1) })],
  broadcastShapes: [shape(2), shape(2)],
  broadcastArrays: [x, x],
  ...each('concat concatenate stack', several, first),
  ...each('vstack hstack', several),
  ...each('take takeAlongAxis', x, places, first),
  ...each('put putAlongAxis addAt', target, places, x, first),
  maskedSelect: [x, mask],
  maskedAssign: [target, mask, kind.operand(() => 1)],

  canCast: [dtype, dtype],
  resultType: [new kind.Slot(dtype.good, dtype.bad.slice(0, -1), lz.DTypeError)],
  isdtype: [dtype, word('numeric')],
  finfo: [dtype],
  iinfo: [kind.dtype('int8')],

  fromNpy: [kind.made(() => npy), options(creation)],
  fromNpz: [kind.made(() => npz), options({ ...creation, maxBytes: number(1000) })],
  toNpy: [target],
  toNpz: [kind.made(() => ({ x: matrix() })), options({ compress: flag })],
  fromImageData: [
    kind.made(() => ({ width: 1, height: 1, data: new Uint8Array(4) })),
    options({ device }),
  ],
  toImageData: [x],

  ufunc: [kind.callback(plus), options({ signatures, identity: scalar(0), associative: flag })],
  gufunc: [word('(n),(n)->(n)'), kind.callback(plus), options({ signatures })],
  fromFunction: [shape(2), kind.callback((i) => i), options(creation)],
  whileLoop: [
    kind.callback((a) => a.lt(2)),
    kind.callback((a, b) => [a.add(1), b]),
    several,
    options({ device }),
  ],
  rawKernel: [
    options({ host, opencl: kind.text(''), wgsl: kind.text('') }, 'host'),
    options(
      {
        parameters,
        mode: word('views'),
        name: launch.name,
        groupSize: count(4),
        wholeGroups: kind.flag(false),
      },
      'parameters',
    ),
  ],
  expr: [kind.made(() => ['-', '']), x],
  evaluate: [several, options({ ...launch, tune: kind.flag(false), profile })],
  explain: [several, options({ profile })],
  ...each('record scope', host),
  setDefaultDevice: [device],
};

const random = (extra: object) => ({
  uniform: [shape(2), options({ ...creation, ...extra, low: finite(0), high: finite(1) })],
  normal: [shape(2), options({ ...creation, ...extra, mean: finite(0), std: finite(1) })],
  integers: [
    shape(2),
    options({ device, ...extra, dtype: kind.dtype('int8'), low: integer(0), high: integer(9) }),
  ],
  permutation: [count(2), options({ device, ...extra })],
});

const typedOut = options({ out: kind.made(() => new Float32Array(4)) });
const call = options({ out: out(2, 2), queue });

/** Each receiver, with its calls. */
export const receivers = {
  lz: [() => lz, functions],
  array: [
    matrix,
    {
      ...each(unary, intoMatrix),
      ...each(binary, x, intoMatrix),
      ...each(reductions, first, options({ ...reduction, dtype })),
      ...each('var std', first, spread),
      ...each('all any', first, options(reduction)),
      ...each('matmul dot', x, product),
      ...each('assign addAssign subAssign mulAssign divAssign', x),
      ...each('data dataSync', typedOut),
      transpose: [axis([1, 0])],
      reshape: [shape(4)],
      broadcastTo: [shape([2, 2, 2])],
      slice: [kind.index(0)],
      at: [places, places],
      astype: [dtype],
      to: [device],
    },
  ],
  random: [() => lz.random, { ...random({ seed }), generator: [seed] }],
  generator: [() => lz.random.generator(1), random({})],
  ufunc: [
    () => lz.ufunc(plus),
    {
      reduce: [x, first, options({ ...reduction, dtype, initial: scalar(0) })],
      accumulate: [x, first, options({ dtype, out: out(2, 2) })],
      outer: [vector, vector, call],
    },
  ],
  kernel: [
    () => ({
      ufunc: lz.ufunc(plus),
      gufunc: lz.gufunc('(n),(n)->(n)', plus),
      raw: lz.rawKernel({ host: host.good() }, { parameters: parameters.good(), mode: 'views' }),
    }),
    {
      ...each('ufunc gufunc', x, x, call),
      raw: [
        options({ a: scalar(1), x: target, y: target }, 'a', 'x', 'y'),
        options({ ...launch, threads: count(4), groupSize: count(4) }),
      ],
    },
  ],
  device: [lz.defaultDevice, { createQueue: [options({ outOfOrder: flag })] }],
  queue: [queue.good, { run: [host] }],
  cpu: [
    () => cpuBackend,
    {
      cpu: [options({ memoryLimit, threads: count(1) }, 'threads')],
      reference: [options({ memoryLimit })],
    },
  ],
  tuner: [
    () => tuner,
    {
      getProfiles: [tunable, template],
      inspectProfile: [tunable, template, profile],
      setProfiles: [tunable, template, kind.list([])],
      exportProfiles: [tunable],
      loadProfiles: [tunable, kind.made(() => tuner.exportProfiles(spare))],
    },
  ],
};

const chosen = new kind.Slot(
  () => 0,
  [...integer(0).bad.filter((bad) => typeof bad !== 'string'), -1],
);
const handle = kind.made(() => 1n);

/** Their good calls need a driver or take long, and are in the tests of their own packages. */
export const slowReceivers = {
  opencl: [
    () => openclBackend,
    {
      opencl: [
        options({
          memoryLimit,
          device: chosen,
          context: handle,
          queue: handle,
          emulateFloat64: flag,
        }),
      ],
      ...each('getCLHandles toCLBuffer', handle),
    },
  ],
  webgpu: [
    () => webgpuBackend,
    {
      webgpu: [options({ memoryLimit, device: chosen })],
      ...each('getGPUDevice toGPUBuffer', handle),
    },
  ],
  tuner: [
    () => tuner,
    {
      tune: [
        tunable,
        options(
          {
            ...{
              budgetMs: finite(1),
              timeoutMs: finite(1000),
              workers: count(0),
              seed,
              fresh: flag,
            },
            ...{
              dtypes: kind.list(),
              templates: kind.list(),
              parameters: kind.list(),
              from: word(),
            },
            ...{
              signal: kind.made(() => undefined),
              onStatus: host,
              out: kind.text(false),
              open: kind.text(),
            },
          },
          'budgetMs',
          'workers',
          'out',
        ),
      ],
      saveProfiles: [tunable, kind.text()],
    },
  ],
};
