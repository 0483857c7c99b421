"""Functions of two arrays of 31 by 33, of floats and of integers below 31. XLA makes one kernel of each."""

import re
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax


def gelu(x, k):
    return jax.nn.gelu(x) * k


def row_maxima(x, k):
    return (x[:, :29] * k[:, :29]).max(axis=1)


def column_sums(x, k):
    return (k * k).sum(axis=0)


def embedding(x, k):
    return x[k[0, :20]]


def transpose(x, k):
    return x.T + k.T


def pad(x, k):
    return jnp.pad(x[:20, :21], ((1, 2), (3, 4)), constant_values=-1.0)


def stencil(x, k):
    return x[1:-1, 1:-1] * 4 - x[2:, 1:-1] - x[:-2, 1:-1] - x[1:-1, 2:] - x[1:-1, :-2]


def argmax(x, k):
    return jnp.argmax(x[:, :30], axis=1)


def quantize(x, k):
    return jnp.clip(jnp.round(x * 90), -128, 127).astype(jnp.int8).astype(jnp.int32) // (k + 1)


def waves(x, k):
    return jnp.sin(x) * jnp.exp(-jnp.abs(x)) + jnp.log1p(x * x) + jax.scipy.special.erf(x)


def window(x, k):
    return lax.dynamic_slice(x, (k[0, 0], k[0, 1]), (9, 13)) * 2


def pool(x, k):
    return lax.reduce_window(x, -jnp.inf, lax.max, (3, 3), (2, 2), "SAME")


def brain_floats(x, k):
    small = x.astype(jnp.bfloat16)
    return (small * small + jnp.bfloat16(0.3)).astype(jnp.float32)


KERNELS = [gelu, row_maxima, column_sums, embedding, transpose, pad, stencil, argmax, quantize, waves, window, pool]

for function in [*KERNELS, brain_floats]:
    inputs = np.zeros((31, 33), np.float32), np.zeros((31, 33), np.int32)
    program = jax.jit(function).lower(*inputs).compile().as_text()
    for file in Path("dump").glob(f"*.jit_{function.__name__}.*.ir-with-opt.ll"):
        kernel = re.search(r"^define .*ptr @\"?([\w.-]+)\"?\(ptr", file.read_text(), re.MULTILINE)[1]
        # The kernel's arguments are the operands of its instruction, and then the results.
        result, operands = re.search(rf"%{re.escape(kernel)} = (.*?) [\w-]+\((.*?)\)", program).groups()
        types = [re.search(rf"{re.escape(name)} = (\w+)", program)[1] for name in operands.split(", ")]
        read = ["x" if name == "f32" else "k" for name in types]
        written = ["out" if name == "f32" else "counts" for name in re.findall(r"(\w+)\[", result)]
        print(file, kernel, *read, *written)
