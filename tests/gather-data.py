"""Fills a folder for LAZULI_TEST_DATA: python3 gather-data.py <npyjs's test/data> <folder>

The accuracy vectors come with NumPy 2, which also says what the files of npyjs hold.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np

npyjs, folder = map(Path, sys.argv[1:])
for name in ("numpy-umath", "npy"):
    (folder / name).mkdir(parents=True, exist_ok=True)

prefix = "umath-validation-set-"
for path in (Path(np.__file__).parent / "_core/tests/data").glob(f"{prefix}*.csv"):
    shutil.copyfile(path, folder / "numpy-umath" / path.name.removeprefix(prefix))

expected = {}
for pattern in ("10-*.npy", "4x4x4x4x4-*.npy", "bool.npy", "unicode.npy"):
    for path in sorted(npyjs.glob(pattern)):
        shutil.copyfile(path, folder / "npy" / path.name)
        array = np.load(path)
        expected[path.name] = {"dtype": array.dtype.name, "shape": array.shape}
        # Lazuli refuses the other kinds.
        if array.dtype.kind in "biuf":
            expected[path.name]["last"] = array.ravel()[-5:].tolist()
(folder / "npy/expected.json").write_text(json.dumps(expected))
