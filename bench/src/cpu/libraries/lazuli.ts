import * as lz from 'lazuli';
import { operations } from '../../operations/lazuli.ts';
import { choose, type Loader } from './library.ts';

export const load: Loader = async () => (problem, inputs) => {
  const arrays = inputs.map((data, i) => lz.array(data, { shape: problem.shapes[i] }));
  const [a, b] = arrays;
  const compute = choose(operations, problem);
  return {
    run() {
      const result = compute(a, b);
      // On the CPU the kernels have finished when this returns.
      lz.evaluate(result);
      result.dispose();
    },
    read: () => compute(a, b).data(),
    dispose() {
      for (const array of arrays) array.dispose();
    },
  };
};
