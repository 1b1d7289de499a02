import { cpu } from '@lazuli/backend-cpu';

/** What goes wrong with `cpu-reduce-across`, by its number of steps. */
export const faults = { 1: 'build', 2: 'wrong', 4: 'overrun', 8: 'zero', 16: 'crash', 32: 'hang' };
/** Only profiles with these values are faulty. No default has them. */
export const marks = { lanes: 8, unroll: 1, strip: 2048 };

/** A CPU on which some profiles misbehave, and all of those look fast. */
export default function open() {
  const device = cpu({ threads: 1 });
  const { catalog } = device.backend.tuning;
  const { planner } = catalog;
  catalog.planner = (stage) => {
    const own = planner(stage);
    const plan = (problem, forced) => {
      const profile = forced?.['cpu-reduce-across'];
      if (Object.entries(marks).some(([name, value]) => profile?.[name] !== value)) {
        return own.plan(problem, forced);
      }
      const fault = faults[profile.steps];
      const [rows, columns] = problem.dims;
      const dims =
        { wrong: [rows, columns - 1], overrun: [rows + 1, columns] }[fault] ?? problem.dims;
      const real = own.plan({ ...problem, dims }, forced);
      const launches = real.launches.map((launch) => ({
        ...launch,
        kernel: {
          built: false,
          build() {
            if (fault === 'build') throw new Error('the compiler said no');
            launch.kernel.build();
          },
        },
        run(buffers) {
          if (fault === 'crash') process.kill(process.pid, 'SIGKILL');
          if (fault === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
          launch.run(buffers, false);
          return { submit: 0, start: 0, end: fault === 'zero' ? 0 : 1e-6 };
        },
      }));
      return { ...real, launches };
    };
    return { ...own, plan };
  };
  return device;
}
