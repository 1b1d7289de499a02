/** The base of the natural logarithm. */
export const e: number = Math.E;
/** Half a turn, in radians. */
export const pi: number = Math.PI;
/** Positive infinity. */
export const inf: number = Infinity;
/** Not a number. */
export const nan: number = NaN;
/** As an index of `slice`, a new axis of length 1. */
export const newaxis = null;

// A dtype is its name; these are for code that spells one as NumPy does.
/** The dtype of true and false, one byte each. */
export const bool = 'bool';
/** The dtype of signed 8-bit integers. */
export const int8 = 'int8';
/** The dtype of unsigned 8-bit integers. */
export const uint8 = 'uint8';
/** The dtype of signed 16-bit integers. */
export const int16 = 'int16';
/** The dtype of unsigned 16-bit integers. */
export const uint16 = 'uint16';
/** The dtype of signed 32-bit integers. */
export const int32 = 'int32';
/** The dtype of unsigned 32-bit integers. */
export const uint32 = 'uint32';
/** The dtype of signed 64-bit integers, read as `bigint`. */
export const int64 = 'int64';
/** The dtype of unsigned 64-bit integers, read as `bigint`. */
export const uint64 = 'uint64';
/** The dtype of IEEE 754 single precision, and the default for JS numbers. */
export const float32 = 'float32';
/** The dtype of IEEE 754 double precision. */
export const float64 = 'float64';
