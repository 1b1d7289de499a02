import * as lz from '@lazuli/core';
import { isClose } from './support/compare.ts';
import { expect, topic } from './support/harness.ts';
import { floats } from './support/inputs.ts';
import { readTestData } from './support/settings.ts';
import { mathNames, mathUlps } from './support/tolerances.ts';

function fromBits(hex: string, dtype: lz.DType): number {
  return dtype === 'float32'
    ? new Float32Array(Uint32Array.of(Number(hex)).buffer)[0]
    : new Float64Array(BigUint64Array.of(BigInt(hex)).buffer)[0];
}

function parseVectors(csv: string, dtype: lz.DType) {
  return csv
    .split('\n')
    .map((line) => line.split(','))
    .filter(([type]) => type === `np.${dtype}`)
    .map(([, input, output, ulps]) => ({
      input: fromBits(input, dtype),
      output: fromBits(output, dtype),
      ulps: Number.parseInt(ulps, 10),
    }));
}

topic("NumPy's accuracy vectors", (test, backend) => {
  for (const dtype of floats) {
    test(dtype, async (_, skip) => {
      const cases = mathNames
        .filter((name) => name !== 'sqrt' && name !== 'erf')
        .map((name) => {
          const csv = readTestData(`numpy-umath/${name.replace(/^a/, 'arc')}.csv`);
          return { name, rows: parseVectors(csv ?? skip('LAZULI_TEST_DATA is not set'), dtype) };
        });
      // Padded to one length, all the functions fit in one kernel.
      const length = Math.max(...cases.map(({ rows }) => rows.length));
      const results = cases.map(({ name, rows }) =>
        lz[name](
          lz.array(
            Array.from({ length }, (_, i) => rows[i]?.input ?? 0),
            { dtype },
          ),
        ),
      );
      lz.evaluate(results);
      const faults: string[] = [];
      for (const [index, { name, rows }] of cases.entries()) {
        expect(rows.length, name).toBeGreaterThan(50);
        const actual = await results[index].data();
        for (const [i, { input, output, ulps }] of rows.entries()) {
          // The oracle is held to NumPy's own bound, and the others to the suite's if that is wider.
          const bound = backend.fuses ? Math.max(ulps, mathUlps[name]) : ulps;
          if (!isClose(actual[i], output, dtype, { ulps: bound })) {
            faults.push(`${name}(${input}) is ${actual[i]}, expected ${output}`);
          }
        }
      }
      expect(faults).toEqual([]);
    });
  }
});
