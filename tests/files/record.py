"""Writes numpy-files.json, files as NumPy 2 saves them: python3 record.py

Lazuli must write the very bytes of each `saved` file. The archives in lazuli-archives.json are
Lazuli's own (`vitest -u` renews them); this script stops unless NumPy reads them right.
"""

import base64
import io
import json
import zipfile
from pathlib import Path
from unittest import mock

import numpy as np

HERE = Path(__file__).parent
DTYPES = "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float32 float64".split()


def edges(dtype):
    if dtype == "bool":
        values = [1, 0, 0, 1, 1, 0]
    elif dtype.startswith("float"):
        values = [-0.0, 0.1, np.finfo(dtype).smallest_subnormal, np.finfo(dtype).max, -np.inf, np.nan]
    else:
        values = [0, 1, 2, 100, np.iinfo(dtype).min, np.iinfo(dtype).max]
    return np.array(values, dtype).reshape(2, 3)


def written(write, *args, **options):
    file = io.BytesIO()
    write(file, *args, **options)
    return base64.b64encode(file.getvalue()).decode()


def case(x, write=np.save, **options):
    """A file, and NumPy's plain form of the same array."""
    plain = x.astype("float32" if x.dtype.char == "e" else x.dtype.name, order="C")
    return {"file": written(write, x, **options), "plain": written(np.save, plain)}


def saved(x):
    values = " ".join(map(str, x.ravel().astype("int8" if x.dtype == bool else object).tolist()))
    values = values.replace("inf", "Infinity").replace("nan", "NaN")
    shape = " ".join(map(str, x.shape))
    return {"file": written(np.save, x), "values": f"{x.dtype}|{shape}|{values}"}


cube = np.arange(24, dtype="int16").reshape(2, 3, 4)
shapes = {"0-d": np.float64(2.5), "empty": np.zeros((2, 0, 3), "int32"), "vector": cube.ravel()}
# These headers end on each side of a 64-byte boundary.
shapes |= {f"rank {rank}": np.ones((1,) * rank, "uint8") for rank in range(13, 17)}
named = {"x": cube, "__proto__": edges("float64"), "a/../b": edges("bool"), "é 数.npy": edges("uint64"), "": edges("int8")}

with mock.patch.object(zipfile, "ZIP64_LIMIT", 0):
    zip64 = written(np.savez_compressed, **named)

fixture = {
    "saved": {name: saved(np.asarray(x)) for name, x in ({d: edges(d) for d in DTYPES} | shapes).items()},
    "converted": {
        **{f"big-endian {d}": case(edges(d).astype(np.dtype(d).newbyteorder(">"))) for d in ["int16", "uint32", "int64", "float16", "float32", "float64"]},
        "float16": case(edges("float16")),
        "Fortran order": case(np.asfortranarray(cube)),
        "version 2": case(cube, np.lib.format.write_array, version=(2, 0)),
        "version 3": case(cube, np.lib.format.write_array, version=(3, 0)),
    },
    "refused": {
        "complex": written(np.save, np.ones(2, "complex64")),
        "strings": written(np.save, np.array([b"ab"])),
        "structured": written(np.save, np.zeros(2, [("a", "i4"), ("b", "f8")])),
        "pickled": written(np.save, np.array([{}, None])),
        "dates": written(np.save, np.array(["2020-01-01"], "datetime64[D]")),
        "extended-precision": written(np.save, np.zeros(0, "longdouble")),
    },
    "mixed": written(np.savez, x=cube, z=np.ones(2, "complex64")),
    "members": [[name, written(np.save, x)] for name, x in named.items()],
    "archives": {"stored": written(np.savez, **named), "deflated": written(np.savez_compressed, **named), "zip64": zip64},
}
(HERE / "numpy-files.json").write_text(json.dumps(fixture, indent=2, ensure_ascii=False) + "\n")

for archive in json.loads((HERE / "lazuli-archives.json").read_text()).values():
    loaded = np.load(io.BytesIO(base64.b64decode(archive)))
    assert loaded.files == list(named) and loaded.zip.testzip() is None
    for name, x in named.items():
        assert written(np.save, loaded[name]) == written(np.save, x), name
