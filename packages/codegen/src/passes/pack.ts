import { type DType, dtypeInfo } from '@lazuli/core/backend';
import { constant, emit, load, store, type Value, valueTypes } from '../ir/index.ts';
import { wrap } from '../lower/ops.ts';
import { oneIf } from './float-format.ts';
import { createPass, type Pass } from './rewrite.ts';

/** Where `count` neighbouring elements lie. */
function locate(dtype: DType, index: Value, count: number) {
  const bits = 8 * dtypeInfo[dtype].bytes;
  const perWord = 32 / bits;
  return {
    bits,
    perWord,
    word: index.shr(Math.log2(perWord)),
    words: Math.ceil(count / perWord),
    /** The first element's lowest bit, where the elements are only part of a word. */
    shift:
      count < perWord
        ? index
            .and(perWord - 1)
            .mul(bits)
            .convert('u32')
        : undefined,
  };
}

/** Keeps bool and 8- and 16-bit buffers as 32-bit words, with the same bytes. */
export const packNarrowMemory: Pass = createPass({
  memory: (memory) => (dtypeInfo[memory.dtype].bytes < 4 ? { ...memory, dtype: 'uint32' } : memory),

  load({ memory: { dtype }, results }, memory, index) {
    const { bits, perWord, word, words, shift } = locate(dtype, index, results.length);
    const loaded = load(memory, word, words).map((value) => (shift ? value.shr(shift) : value));
    return results.map((_, i) => {
      const field = loaded[Math.floor(i / perWord)].shr((i % perWord) * bits);
      return dtype === 'bool'
        ? field.and(255).ne(0)
        : wrap(field.bitcast(valueTypes[dtype]), dtype);
    });
  },

  store({ memory: { dtype } }, memory, index, elements) {
    const { bits, perWord, word, words, shift } = locate(dtype, index, elements.length);
    const fields = elements.map((element, i) => {
      const field =
        dtype === 'bool' ? oneIf(element, 'u32') : element.bitcast('u32').and(2 ** bits - 1);
      return field.shl((i % perWord) * bits);
    });
    const values = Array.from({ length: words }, (_, i) =>
      fields.slice(i * perWord, (i + 1) * perWord).reduce((a, b) => a.or(b)),
    );
    if (shift) {
      const mask = constant('u32', 2 ** (bits * elements.length) - 1).shl(shift);
      emit({ kind: 'store', memory, index: word, values: [values[0].shl(shift)], mask });
    } else store(memory, word, values);
  },
});
