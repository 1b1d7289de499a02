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

/**
 * The centre of each pixel, as views of one row and one column. Those come from the host, so that
 * every kernel on the page is the visitor's.
 */
function plane(side: number, reach = 1, centre = { x: 0, y: 0 }): { x: Field; y: Field } {
  const steps = Float64Array.from({ length: side }, (_, i) => reach * ((2 * i + 1) / side - 1));
  const row = lz.array(Float32Array.from(steps, (step) => centre.x + step));
  const column = lz.array(Float32Array.from(steps, (step) => centre.y - step));
  return { x: row.broadcastTo([side, side]), y: column.broadcastTo([side, side]).T };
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
      const centre = { x: zoom.x * (1 - scale / 8), y: zoom.y * (1 - scale) };
      const { x, y } = plane(side, 1.6 * scale, centre);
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

  return {
    next(moment) {
      const inputs = { ...plane(side), ...moment };
      const [left, column, right] = [-1, 0, 1].map((shift) =>
        lz.array(Int32Array.from({ length: side }, (_, i) => i + shift)),
      );
      const [up, row, down] = [left, column, right].map((index) => index.slice(':', null));

      function step(): Field {
        const [u = lz.zeros([side, side]), before = u] = states;
        // Past an edge, `at` reads the edge itself, so nothing flows out.
        const [north, south] = [u.at(up, column), u.at(down, column)];
        const [west, east] = [u.at(row, left), u.at(row, right)];
        const { last } = program({ u, before, north, south, east, west, ...inputs });
        const next = fieldOf(last, side);
        states[1]?.dispose();
        states = lz.keep([next, u]);
        return next;
      }

      for (let i = 1; i < stepsPerFrame; i++) lz.evaluate(lz.scope(step));
      return lz.scope(step);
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
