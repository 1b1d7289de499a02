"""NumPy as a contender. It speaks the protocol of serve.ts."""

import json
import sys
import time

import numpy as np

OPERATIONS = {
    "fused": lambda a, b: 2 * a + np.tanh(b) * a - b,
    "squaredDistance": lambda a, b: np.sum((a - b) ** 2),
    "columnSums": lambda a: a.sum(0),
    "rowSums": lambda a: a.sum(1),
    "rowArgmin": lambda a: a.argmin(1),
    "add": lambda a, b: a + b,
    "difference": lambda a, b: np.where(a > b, a - b, b - a),
    "addTransposed": lambda a, b: a + b.T,
    "pairProducts": lambda a: a[::2] * a[1::2],
    "distances": lambda a, b: ((a[:, None] - b) ** 2).sum(2),
    "cumulativeSum": lambda a: a.cumsum(),
    "sort": lambda a: np.sort(a),
    "argsort": lambda a: a.argsort(stable=True),
    "take": lambda a, b: a.take(b),
    "scatterAdd": lambda a, b: np.bincount(b, a),
    "gemmNN": lambda a, b: a @ b,
    "gemmNT": lambda a, b: a @ b.T,
    "gemmTN": lambda a, b: a.T @ b,
    "gemmTT": lambda a, b: a.T @ b.T,
}


def make_input(dtype, bins, which, shape):
    """The same values as `element` and `indexElement` in cases.ts."""
    i = np.arange(np.prod(shape), dtype=np.uint32)
    mixed = (2 * i + np.uint32(which + 1)) * np.uint32(0x9E3779B1)
    hashed = (mixed ^ (mixed >> 15)) * np.uint32(0x85EBCA6B)
    if bins and which == 1:
        return (hashed // (2**32 // bins)).astype("int32").reshape(shape)
    bits = hashed >> 16
    values = bits >> 8 if dtype == "uint8" else bits / 2**15 - 1
    return values.astype(dtype).reshape(shape)


for line in sys.stdin:
    request = json.loads(line)
    if "problem" in request:
        problem = request["problem"]
        operation = OPERATIONS[problem["operation"]]
        kind = problem["dtype"], problem.get("bins")
        inputs = [make_input(*kind, *each) for each in enumerate(problem["shapes"])]
        result = np.ravel(operation(*inputs))
        reply = {"samples": {"size": result.size, "values": result[request["positions"]].tolist()}}
    else:
        times = []
        end = time.perf_counter() + request["milliseconds"] / 1000
        while not times or time.perf_counter() < end:
            start = time.perf_counter()
            for _ in range(request["batch"]):
                operation(*inputs)
            times.append(1000 * (time.perf_counter() - start) / request["batch"])
        reply = {"times": times}
    print(json.dumps(reply), flush=True)
