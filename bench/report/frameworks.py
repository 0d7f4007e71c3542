"""Times tril in NumPy and PyTorch, where they are installed, on one thread. Prints {name: {shape: nanoseconds}}.

Usage: frameworks.py SHAPE...    where a shape is like 390x8x8
"""
import importlib
import json
import sys
import timeit


def numpy_tril(numpy, shape):
    a = numpy.ones(shape, numpy.float32)
    return lambda: numpy.tril(a)


def torch_tril(torch, shape):
    torch.set_num_threads(1)
    a, out = torch.ones(shape), torch.empty(shape)
    return lambda: torch.tril(a, out=out)


def nanoseconds(call):
    call()
    repeats = max(1, int(0.005 / timeit.timeit(call, number=1)))
    return min(timeit.repeat(call, number=repeats, repeat=7)) / repeats * 1e9


times = {}
for name, label, make in ("numpy", "NumPy", numpy_tril), ("torch", "PyTorch", torch_tril):
    try:
        module = importlib.import_module(name)
    except ImportError:
        continue
    times[f"{label} {module.__version__}"] = {
        shape: nanoseconds(make(module, [int(n) for n in shape.split("x")])) for shape in sys.argv[1:]
    }
print(json.dumps(times))
