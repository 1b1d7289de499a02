import type { Posed } from '../pose.ts';
import type { Reference } from './reference.ts';

// Each output depends on a whole line, so these keep their work from one address to the next.

/** Where the line through an address starts, its stride, and the address's place along it. */
function lineOf({ stage, problem: { dims, strides } }: Posed, address: number): number[] {
  const stride = strides[(stage.stores[0] + 1) * stage.rank - 1];
  const place = Math.floor(address / stride) % dims[stage.rank - 1];
  return [address - place * stride, stride, place];
}

interface Progress {
  terms: number;
  value: number;
  squares: number;
}

let scanned: { posed?: Posed; lines: Map<number, Progress> } = { lines: new Map() };

/** The running sums of an input that has the output's layout. */
export const runningSums: Reference = (posed, element, address) => {
  const [start, stride, place] = lineOf(posed, address);
  if (scanned.posed !== posed) scanned = { posed, lines: new Map() };
  let line = scanned.lines.get(start);
  if (!line || line.terms > place) line = { terms: 0, value: 0, squares: 0 };
  scanned.lines.set(start, line);
  for (; line.terms <= place; line.terms++) {
    const term = element(0, start + line.terms * stride);
    line.value += term;
    line.squares += term * term;
  }
  return { value: line.value, scale: Math.sqrt(line.squares) };
};

let sorted: { posed: Posed; start: number; values: Float64Array } | undefined;

export const sortedRows: Reference = (posed, element, address) => {
  const [start, , place] = lineOf(posed, address);
  if (sorted?.posed !== posed || sorted.start !== start) {
    const values = new Float64Array(posed.problem.dims[1]).map((_, i) => element(0, start + i));
    sorted = { posed, start, values: values.sort() };
  }
  return { value: sorted.values[place], scale: 0 };
};

let weighed: { posed: Posed; start: number; total: number } | undefined;

/** Inputs are small enough to need no shift. */
export const softmaxRows: Reference = (posed, element, address) => {
  const [start] = lineOf(posed, address);
  if (weighed?.posed !== posed || weighed.start !== start) {
    let total = 0;
    for (let i = 0; i < posed.problem.dims[1]; i++) total += Math.exp(element(0, start + i));
    weighed = { posed, start, total };
  }
  const value = Math.exp(element(0, address)) / weighed.total;
  return { value, scale: value };
};
