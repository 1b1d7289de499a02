export const e: number = Math.E;
export const pi: number = Math.PI;
export const inf: number = Infinity;
export const nan: number = NaN;
/** As an index of `slice`, a new axis of length 1. */
export const newaxis = null;

// A dtype is its name; these are for code that spells one as NumPy does.
export const bool = 'bool';
export const int8 = 'int8';
export const uint8 = 'uint8';
export const int16 = 'int16';
export const uint16 = 'uint16';
export const int32 = 'int32';
export const uint32 = 'uint32';
export const int64 = 'int64';
export const uint64 = 'uint64';
export const float32 = 'float32';
export const float64 = 'float64';
