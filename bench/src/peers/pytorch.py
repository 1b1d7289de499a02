"""PyTorch and cuBLAS as peers. It speaks the protocol of pytorch.ts; its argument is the device."""

import functools
import json
import math
import os
import statistics
import sys
import time
import warnings

# Compilers print to standard output, so the replies take a descriptor of their own.
REPLIES = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)

try:
    import torch
except ImportError as missing:
    print(json.dumps({"error": str(missing)}), file=REPLIES, flush=True)
    sys.exit()

DEVICE = sys.argv[1]
torch.set_float32_matmul_precision("highest")  # No TF32.
warnings.filterwarnings("ignore", "TensorFloat32")
torch.set_grad_enabled(False)

# jobs.ts has the same constants.
RATE, VOLATILITY, HEAT_RATE, LEARNING_RATE = 0.02, 0.3, 0.2, 1.0
# And indexing.ts this one.
LEAP = 0x1E3779B1


def recenter(totals, centers):
    sizes = totals[:, -1:]
    return torch.where(sizes > 0, totals[:, :-1] / sizes, centers)


def kmeans_by_broadcasting(points, centers, rows):
    labels = ((points[:, None] - centers) ** 2).sum(-1).argmin(1)
    members = torch.arange(len(centers), device=DEVICE)[:, None] == labels
    return recenter((members[:, None] * rows.T).sum(-1), centers)


def kmeans_by_products(points, centers, rows):
    labels = torch.addmm((centers**2).sum(1), points, centers.T, alpha=-2).argmin(1)
    members = torch.arange(len(centers), device=DEVICE)[:, None] == labels
    return recenter(members.float() @ rows, centers)


def kmeans_by_scatter(points, centers, rows):
    labels = torch.addmm((centers**2).sum(1), points, centers.T, alpha=-2).argmin(1)
    return recenter(rows.new_zeros(len(centers), 3).index_add_(0, labels, rows), centers)


def logistic(features, labels, weights):
    errors = torch.sigmoid(features @ weights) - labels
    return weights - LEARNING_RATE / len(features) * (features.T @ errors)


def heat(plate):
    inside = plate[1:-1, 1:-1]
    neighbours = plate[:-2, 1:-1] + plate[2:, 1:-1] + plate[1:-1, :-2] + plate[1:-1, 2:]
    inside.add_(torch.sub(neighbours, inside, alpha=4), alpha=HEAT_RATE)
    return plate


def heat_into_new(plate):
    inside = plate[1:-1, 1:-1]
    neighbours = plate[:-2, 1:-1] + plate[2:, 1:-1] + plate[1:-1, :-2] + plate[1:-1, 2:]
    result = plate.clone()
    result[1:-1, 1:-1] = inside + HEAT_RATE * (neighbours - 4 * inside)
    return result


def black_scholes(spot, strike, years):
    spread = VOLATILITY * years.sqrt()
    d1 = ((spot / strike).log() + (RATE + VOLATILITY**2 / 2) * years) / spread
    discounted = strike * (-RATE * years).exp()
    calls = spot * torch.special.ndtr(d1) - discounted * torch.special.ndtr(d1 - spread)
    return calls, calls - spot + discounted


# The ways in which a PyTorch user would write each operation. The fastest counts.
FORMS = {
    "fused": [lambda a, b: 2 * a + b.tanh() * a - b],
    "squaredDistance": [lambda a, b: ((a - b) ** 2).sum()],
    "columnSums": [lambda a: a.sum(0)],
    "rowSums": [lambda a: a.sum(1)],
    "rowArgmin": [lambda a: a.argmin(1)],
    "add": [lambda a, b: a + b],
    "difference": [lambda a, b: torch.where(a > b, a - b, b - a)],
    "addTransposed": [lambda a, b: a + b.T],
    "gemmNN": [lambda a, b: a @ b],
    "gemmNT": [lambda a, b: a @ b.T],
    "gemmTN": [lambda a, b: a.T @ b],
    "gemmTT": [lambda a, b: a.T @ b.T],
    "cumulativeSum": [lambda a: a.cumsum(0)],
    "take": [lambda a, b: a[b], lambda a, b: a.index_select(0, b)],
    "sort": [lambda a: a.sort(stable=True).values],
    "argsort": [lambda a: a.argsort(stable=True)],
    "upload": [lambda a: a.to(DEVICE, copy=True)],
    "download": [lambda a: a.to("cpu", copy=True)],
    "kmeans": [kmeans_by_broadcasting, kmeans_by_products, kmeans_by_scatter],
    "logistic": [logistic],
    "softmax": [lambda scores: scores.softmax(-1)],
    "heat": [heat, heat_into_new],
    "blackScholes": [black_scholes],
}

pools = {}


def values(dtype, which, size):
    """The same values as `element` in cases.ts."""
    if len(pools.get((dtype, which), ())) < size:
        pool = torch.empty(size, dtype=getattr(torch, dtype), device=DEVICE)
        for start in range(0, size, 2**23):
            i = torch.arange(start, min(start + 2**23, size), device=DEVICE)
            mixed = (2 * i + which + 1) * 0x9E3779B1 & 0xFFFFFFFF
            bits = ((mixed ^ (mixed >> 15)) * 0x85EBCA6B & 0xFFFFFFFF) >> 16
            pool[start : start + len(i)] = bits >> 8 if dtype == "uint8" else bits / 2**15 - 1
        pools[dtype, which] = pool
    return pools[dtype, which][:size]


def inputs_of(row):
    inputs = [
        values(row["dtype"], which, math.prod(shape)).view(shape).detach()
        for which, shape in enumerate(row["shapes"])
    ]
    if "scales" in row:
        inputs = [x * factor + offset for x, (factor, offset) in zip(inputs, row["scales"])]
    if row["operation"] == "upload":
        return [inputs[0].cpu()]
    if row["operation"] == "take":
        size = len(inputs[0])
        return [*inputs, (torch.arange(size // 4, device=DEVICE) * LEAP % size).int()]
    if row["operation"] == "kmeans":
        return [*inputs, torch.nn.functional.pad(inputs[0], (0, 1), value=1)]
    return inputs


@functools.cache
def compiled(form):
    return torch.compile(form, dynamic=False)


def finish():
    if DEVICE == "cuda":
        torch.cuda.synchronize()


def time_batches(batch, milliseconds):
    """As `timeBatches` in compare.ts. `batch(count)` gives the milliseconds of one run."""
    count = 1
    for _ in range(3):
        count = min(math.ceil(milliseconds / batch(count)), 30 * count)
    return statistics.median(batch(count) for _ in range(5))


def wall_time(run, milliseconds):
    def batch(count):
        start = time.perf_counter()
        for _ in range(count):
            run()
        finish()
        return 1000 * (time.perf_counter() - start) / count

    finish()
    return time_batches(batch, milliseconds)


@functools.cache
def capture_stream():
    return torch.cuda.Stream()


def elapsed(run):
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    start.record()
    run()
    end.record()
    end.synchronize()
    return start.elapsed_time(end)


def graph_time(row, milliseconds):
    """Replays a graph of many calls, so that neither PyTorch's time nor a launch's is counted."""
    a, b = (x.T if side == "T" else x for x, side in zip(inputs_of(row), row["operation"][-2:]))
    # A graph that allocates nothing needs no memory pool of its own.
    run = functools.partial(torch.mm, a, b, out=a.new_empty(len(a), b.shape[1]))
    finish()
    with torch.cuda.stream(capture_stream()):
        run()
        count = min(math.ceil(milliseconds / elapsed(run)), 100)
        graph = torch.cuda.CUDAGraph()
        graph.capture_begin()
        for _ in range(count):
            run()
        graph.capture_end()
        graph.replay()
        return statistics.median(elapsed(graph.replay) for _ in range(5)) / count


def sample(result, positions):
    flat = (result[-1] if isinstance(result, tuple) else result).reshape(-1)
    return {"size": len(flat), "values": flat[positions].tolist()}


def answer(request):
    if DEVICE == "cuda" and not torch.cuda.is_available():
        return {"error": f"PyTorch {torch.__version__} has no CUDA device"}
    if "hello" in request:
        name = torch.cuda.get_device_name() if DEVICE == "cuda" else "the CPU"
        return {"about": f"PyTorch {torch.__version__} on {name}"}

    row, mode = request["row"], request["mode"]
    forms = FORMS[row["operation"]]
    if mode == "compiled":
        forms = [compiled(form) for form in forms]
    # Each form gets fresh inputs, since some write to them.
    runs = (functools.partial(form, *inputs_of(row)) for form in forms)
    if "milliseconds" not in request:
        return {"samples": [sample(run(), request.get("positions", [0])) for run in runs]}
    if mode == "cublas":
        return {"times": [graph_time(row, request["milliseconds"])]}
    return {"times": [wall_time(run, request["milliseconds"]) for run in runs]}


for line in sys.stdin:
    try:
        request = json.loads(line)
        reply = json.dumps(answer(request), allow_nan=False)
        # The other processes need the memory; the products' own process keeps its cache.
        if DEVICE == "cuda" and request.get("mode") == "compiled":
            torch.cuda.empty_cache()
    except Exception as error:
        reply = json.dumps({"error": f"{type(error).__name__}: {error}"[:400]})
    print(reply, file=REPLIES, flush=True)
