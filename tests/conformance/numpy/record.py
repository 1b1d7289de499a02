"""Writes values.json, the suite's expected values, from NumPy 2: python3 record.py"""

import json
import re
from pathlib import Path

import numpy as np

HERE = Path(__file__).parent
DTYPES = "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float32 float64".split()
UNARY = dict(
    neg=np.negative, abs=np.abs, ceil=np.ceil, floor=np.floor, round=np.round, trunc=np.trunc,
    bitwiseInvert=np.invert,
)
BINARY = dict(
    add=np.add, sub=np.subtract, mul=np.multiply, div=np.divide, pow=np.power,
    floorDivide=np.floor_divide, remainder=np.remainder, bitwiseRightShift=np.right_shift,
    maximum=np.maximum, minimum=np.minimum, gt=np.greater, ge=np.greater_equal,
    lt=np.less, le=np.less_equal, eq=np.equal, ne=np.not_equal,
    bitwiseLeftShift=np.left_shift, bitwiseAnd=np.bitwise_and, bitwiseOr=np.bitwise_or,
    bitwiseXor=np.bitwise_xor, copysign=np.copysign, nextafter=np.nextafter,
)
MATH = "acos asin atan cos cosh exp log log10 sin sinh sqrt tan tanh".split()


def ramp(*shape, dtype="float32"):
    return np.arange(np.prod(shape, dtype=int)).astype(dtype).reshape(shape)


def f32(values):
    return np.array(values, "float32")


def word(value):
    """The value as JavaScript parses it."""
    if value.dtype.kind != "f":
        return str(int(value))
    return str(value).removesuffix(".0").replace("inf", "Infinity").replace("nan", "NaN")


def encode(x):
    x = np.asarray(x)
    return f"{x.dtype}|{' '.join(map(str, x.shape))}|{' '.join(map(word, x.ravel()))}"


def edges(dtype):
    if dtype == "bool":
        return np.array([False, True])
    if dtype.startswith("float"):
        return np.array([0.0, -0.0, 1, -1, 2.5, -7, 0.3, np.inf, -np.inf, np.nan], dtype)
    info = np.iinfo(dtype)
    middle = [-1, -7, info.min] if info.min else [info.max // 2 + 1]
    return np.array([0, 1, 3, info.max, *middle], dtype)


def binary(name, a, b):
    """NumPy's result, with the two rules that Lazuli states where NumPy has none."""
    if name == "pow" and a.dtype.kind == "i":
        # NumPy refuses a negative integer exponent.
        return np.where(b < 0, np.where((a == 1) | (a == -1), a ** (b & 1), 0), a ** np.maximum(b, 0))
    if name in ("maximum", "minimum") and a.dtype.kind == "f":
        # NumPy's choice between two zeros depends on the processor.
        zeros = a + b if name == "maximum" else -(-a - b)
        return np.where((a == 0) & (b == 0), zeros, BINARY[name](a, b))
    if name in ("div", "copysign", "nextafter") and a.dtype.kind != "f":
        float_dtype = "float32" if a.itemsize <= 2 else "float64"
        return BINARY[name](a.astype(float_dtype), b.astype(float_dtype))
    return BINARY[name](a, b)


def operations():
    """Each op on every pair of edge values, or 'refused'."""
    table = {}
    for dtype in DTYPES:
        values = edges(dtype)
        a, b = np.repeat(values, len(values)), np.tile(values, len(values))
        table[f"a {dtype}"], table[f"b {dtype}"] = encode(a), encode(b)
        for name in [*BINARY, *UNARY]:
            try:
                result = binary(name, a, b) if name in BINARY else UNARY[name](b)
                # NumPy rounds bool in float16, which Lazuli lacks.
                table[f"{name} {dtype}"] = encode(b if result.dtype == "float16" else result)
            except TypeError:
                table[f"{name} {dtype}"] = "refused"
        if dtype.startswith("float"):
            for name in MATH:
                table[f"{name} {dtype}"] = encode(getattr(np, name)(b.astype("float64")).astype(dtype))
    return table


def tagged(tag, render):
    """Evaluates each tag`expression` in the tests."""
    sources = "".join(path.read_text() for path in sorted(HERE.parent.glob("*.test.ts")))
    names = dict(vars(np), np=np, ramp=ramp, f32=f32)
    return {text: render(eval(text, names)) for text in re.findall(rf"\b{tag}`([^`]+)`", sources)}


with np.errstate(all="ignore"):
    fixture = {
        "promotion": {a: " ".join(str(np.result_type(a, b)) for b in DTYPES) for a in DTYPES},
        "operations": operations(),
        "expressions": tagged("numpy", encode),
        "printed": tagged("printed", np.array2string),
    }
(HERE / "values.json").write_text(json.dumps(fixture, indent=2) + "\n")
