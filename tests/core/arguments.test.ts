import { inspect } from 'node:util';
import * as lz from 'lazuli';
import { describe, expect, test } from 'vitest';
import type { Slot } from './argument-kinds.ts';
import { functions, receivers, slowReceivers } from './calls.ts';

/** The calls that differ from the good one in a single argument or option. */
function* variations(slots: Slot[]) {
  const changed = (position, value) =>
    slots.map((slot, i) => (i === position ? value : slot.good()));
  for (const [i, { good, bad, error, fields }] of slots.entries()) {
    for (const value of bad)
      yield { where: `argument ${i}`, value, args: changed(i, value), error };
    if (Object.keys(fields).length === 0) continue;
    const withOption = (name, value) => changed(i, { ...good(), [name]: value });
    yield { where: 'misspelt', args: withOption('misspelt', 1), error: lz.LazuliError };
    for (const [name, field] of Object.entries(fields)) {
      yield { where: name, args: withOption(name, field.good()), error: undefined };
      for (const value of field.bad)
        yield { where: name, value, args: withOption(name, value), error: field.error };
    }
  }
  yield { where: 'the good call', args: changed(-1, undefined), error: undefined };
}

async function faultsOf(call, slots: Slot[], withGood: boolean): Promise<string[]> {
  const faults = [];
  for (const { where, value, args, error } of variations(slots)) {
    if (!error && !withGood) continue;
    const thrown = await (async () => void (await call(...args)))().catch((caught) => caught);
    const fine = error ? thrown instanceof error && thrown.message.length < 400 : !thrown;
    if (!fine)
      faults.push(`${where} ${inspect(value, { maxArrayLength: 3 })}: ${thrown ?? 'accepted'}`);
  }
  return faults;
}

for (const table of [receivers, slowReceivers]) {
  describe.each(Object.entries(table))(
    'bad arguments to %s get a short, typed error',
    (_, [receiver, calls]) => {
      test.each(Object.entries(calls))('%s', async (name, slots) => {
        const call = (...args) => receiver()[name](...args);
        expect(await faultsOf(call, slots, table === receivers)).toEqual([]);
      });
    },
  );
}

test('the table has every function that checks an argument', () => {
  const missing = Object.keys(lz).filter(
    (name) => typeof lz[name] === 'function' && /^[a-z]/.test(name) && !(name in functions),
  );
  expect(missing.sort()).toEqual(['defaultDevice', 'keep']);
});

test("NumPy's further arguments are refused, not ignored", async () => {
  const x = lz.ones([2, 2]);
  const calls = [
    () => lz.eye(2, 2, 1),
    () => lz.linspace(0, 1, 5, false),
    () => lz.arange(0, 4, 1, 'int8'),
    () => x.sum(0, undefined, true),
    () => lz.ravel(x, 'F'),
    () => lz.reshape(x, [4], { order: 'F' }),
    () => lz.tile(x, 2, 3),
    () => lz.ones([1]).broadcastTo(3, 3),
  ];
  for (const call of calls) expect(call).toThrow(/too many arguments|expected an options object/);
  await expect(lz.unique(x, { axis: 0 })).rejects.toThrow('no use for { axis: 0 }');
  expect([x].map(lz.ravel)[0].shape).toEqual([4]);
});

test("errors point from a newcomer's slips to the right call", async () => {
  const x = lz.arange(3);
  expect(() => lz.sum(lz.unique(x))).toThrow('unawaited promise');
  expect(() => lz.array([x, x])).toThrow(/shape \[3\] inside a list.*stack/);
  expect(() => x.slice(x.gt(1))).toThrow(/take.*maskedSelect/);
  expect(() => lz.where(x)).toThrow('nonzero');
  expect(await x.slice(await x.slice(':2').sum().item()).item()).toBe(1);
});
