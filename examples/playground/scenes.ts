// The three ways in which the visitor's program becomes a square of values.
import * as lz from 'lazuli';
import type { Moment } from './messages.ts';
import { maxRounds, type Preset } from './presets.ts';
import type { Program } from './program.ts';

type Field = lz.NDArray<'float32'>;

export interface Scene {
  /** The next frame's values, not yet computed. Call it inside `lz.scope`. */
  next(moment: Moment): Field;
  /** Releases what it keeps between frames. */
  dispose?(): void;
}

/** The centre of each pixel, from -1 to 1. These are expressions, and take no memory. */
function plane(side: number): { x: Field; y: Field } {
  const steps = lz.arange(side, { dtype: 'float32' }).mul(2).add(1).div(side).sub(1);
  const shape = [side, side];
  return { x: steps.broadcastTo(shape), y: steps.neg().slice(':', null).broadcastTo(shape) };
}

/** Also spreads a single value or row over the square. */
const fieldOf = (value: lz.NDArray, side: number): Field =>
  value.broadcastTo([side, side]).astype('float32');

function picture(program: Program): Scene {
  const side = 512;
  return { next: (moment) => fieldOf(program({ ...plane(side), ...moment }).last, side) };
}

function fractal(program: Program, { zoom = { x: 0, y: 0, factor: 1 } }: Preset): Scene {
  const side = 512;
  return {
    next(moment) {
      const scale = zoom.factor ** ((Math.cos(moment.t / 4) - 1) / 2);
      const pixels = plane(side);
      const x = pixels.x.mul(1.6 * scale).add(zoom.x * (1 - scale / 8));
      const y = pixels.y.mul(1.6 * scale).add(zoom.y * (1 - scale));
      const [a, b, rounds] = lz.whileLoop(
        (a, b, k) => lz.logicalAnd(a.mul(a).add(b.mul(b)).lt(256), k.lt(maxRounds)),
        (a, b, k) => {
          const { named } = program({ a, b, x, y, ...moment });
          const [re, im] = [named.get('re'), named.get('im')] as (lz.NDArray | undefined)[];
          if (!re || !im) throw new Error('A fractal needs the lines re = ... and im = ...');
          return [re.astype('float32'), im.astype('float32'), k.add(1)];
        },
        [x, y, 0],
      );
      // How far the last round overshot smooths the bands of colour.
      const smooth = lz.expr`${rounds} + 3 - log2(log2(hypot(${a}, ${b})))`;
      return fieldOf(lz.where(rounds.lt(maxRounds), smooth, lz.nan), side);
    },
  };
}

function simulation(program: Program): Scene {
  const [side, stepsPerFrame] = [256, 12];
  let states: Field[] = [];

  function step(moment: Moment): Field {
    const [u = lz.zeros([side, side]), before = u] = states;
    const [row, column] = [lz.arange(side).slice(':', null), lz.arange(side)];
    // Past an edge, `at` reads the edge itself, so nothing flows out.
    const [north, south] = [u.at(row.sub(1), column), u.at(row.add(1), column)];
    const [west, east] = [u.at(row, column.sub(1)), u.at(row, column.add(1))];
    const { last } = program({ u, before, north, south, east, west, ...plane(side), ...moment });
    const next = fieldOf(last, side);
    states[1]?.dispose();
    states = lz.keep([next, u]);
    return next;
  }

  return {
    next(moment) {
      for (let i = 1; i < stepsPerFrame; i++) lz.evaluate(lz.scope(() => step(moment)));
      return lz.scope(() => step(moment));
    },
    dispose() {
      for (const state of states) state.dispose();
    },
  };
}

export const scenes: Record<Preset['kind'], (program: Program, preset: Preset) => Scene> = {
  picture,
  fractal,
  simulation,
};
