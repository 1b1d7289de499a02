"""Writes values.json, the suite's expected values, from NumPy 2 and SciPy: python3 record.py"""

import json
import re
from pathlib import Path

import numpy as np
from scipy import special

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
    bitwiseXor=np.bitwise_xor, copysign=np.copysign, nextafter=np.nextafter, atan2=np.atan2,
    hypot=np.hypot,
)
MATH = """acos acosh asin asinh atan atanh cbrt cos cosh erf exp exp2 expm1 log log1p log2 log10
    sin sinh sqrt tan tanh""".split()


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
    if name in ("div", "copysign", "nextafter", "atan2", "hypot") and a.dtype.kind != "f":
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
                table[f"{name} {dtype}"] = encode(getattr(special if name == "erf" else np, name)(b.astype("float64")).astype(dtype))
    return table


def composites():
    """The ops that Lazuli builds from others, on the same edge values."""
    unary = "isnan isinf isfinite signbit sign positive square real imag conj".split()
    table = {}
    for dtype in DTYPES:
        values = edges(dtype)
        a, b = np.repeat(values, len(values)), np.tile(values, len(values))
        results = dict(
            logicalAnd=np.logical_and(a, b), logicalOr=np.logical_or(a, b),
            logicalXor=np.logical_xor(a, b), logicalNot=np.logical_not(b),
            reciprocal=binary("div", np.ones_like(b), b),
            clip=binary("minimum", binary("maximum", a, b), np.ones_like(b)),
        )
        assert np.array_equal(results["clip"], np.clip(a, b, np.ones_like(b)), equal_nan=True)
        for name in unary:
            try:
                # NumPy conjugates bool as int8; a copy is what it means.
                results[name] = np.conj(b).astype(dtype) if name == "conj" else getattr(np, name)(b)
            except TypeError:
                table[f"{name} {dtype}"] = "refused"
        if dtype.startswith("float"):
            inf = np.inf
            rows = [[1, 2, 3], [1000, 1001, 990], [-1000, -1001, -990], [0, -inf, 1], [-inf] * 3]
            rows += [[inf, 0, 1], [inf, inf, -inf], [np.nan, 0, inf], [np.finfo(dtype).max, 0, -1e38]]
            logits = np.pad(np.array(rows, dtype), [(0, 0), (0, 5)], constant_values=-inf)
            results.update(
                sigmoid=special.expit(b), logaddexp=np.logaddexp(a, b), logits=logits,
                softmax=special.softmax(logits, 1), logsumexp=special.logsumexp(logits, 1),
            )
        table.update({f"{name} {dtype}": encode(result) for name, result in results.items()})
    return table


def dtype_facts():
    table = {f"can_cast {a}": " ".join(b for b in DTYPES if np.can_cast(a, b)) for a in DTYPES}
    kinds = "bool,signed integer,unsigned integer,integral,real floating,complex floating,numeric"
    for name, kind in {"int8": np.int8, **{kind: kind for kind in kinds.split(",")}}.items():
        table[f"isdtype {name}"] = " ".join(a for a in DTYPES if np.isdtype(np.dtype(a), kind))
    for dtype in DTYPES[1:]:
        if dtype.startswith("float"):
            info = np.finfo(dtype)
            limits = map(float, [info.min, info.max, info.eps, info.smallest_normal])
        else:
            info = np.iinfo(dtype)
            limits = [info.min, info.max]
        table[f"limits {dtype}"] = " ".join(map(str, [info.bits, *limits]))
    return table


def tagged(tag, render):
    """Evaluates each tag`expression` in the tests."""
    sources = "".join(path.read_text() for path in sorted(HERE.parent.glob("*.test.ts")))
    names = dict(vars(np), np=np, special=special, ramp=ramp, f32=f32)
    return {text: render(eval(text, names)) for text in re.findall(rf"\b{tag}`([^`]+)`", sources)}


with np.errstate(all="ignore"):
    fixture = {
        "promotion": {a: " ".join(str(np.result_type(a, b)) for b in DTYPES) for a in DTYPES},
        "dtypes": dtype_facts(),
        "operations": operations() | composites(),
        "expressions": tagged("numpy", encode),
        "printed": tagged("printed", np.array2string),
    }
(HERE / "values.json").write_text(json.dumps(fixture, indent=2) + "\n")
