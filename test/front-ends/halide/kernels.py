"""Pipelines on two images of 33 by 31, of floats and of integers below 31. The output is 29 by 27."""

import halide as hl

i, j, inner, outer = hl.Var("i"), hl.Var("j"), hl.Var("inner"), hl.Var("outer")
GUARD = hl.TailStrategy.GuardWithIf


def brighten(f, x, k):
    f[i, j] = hl.min(x[i, j] * 1.5 + 0.25, 1.0)
    f.vectorize(i, 16, GUARD)


def blur(f, x, k):
    edged, across = hl.BoundaryConditions.repeat_edge(x), hl.Func()
    across[i, j] = (edged[i - 1, j] + edged[i, j] + edged[i + 1, j]) / 3
    f[i, j] = (across[i, j - 1] + across[i, j] + across[i, j + 1]) / 3
    f.split(i, outer, inner, 8).vectorize(inner)
    across.compute_at(f, outer).vectorize(i, 8)


def staged(f, x, k):
    """The first stage is too large for Halide's stack, so it calls halide_malloc."""
    squares = hl.Func()
    squares[i, j] = x[i, j] * x[i, j]
    f[i, j] = squares[i + 2, j] - squares[i, j + 3]
    f.bound(i, 0, 29).bound(j, 0, 27)
    squares.compute_root().store_in(hl.MemoryType.Heap).vectorize(i, 4)


def lookup(f, x, k):
    f[i, j] = x[hl.clamp(k[i, j], 0, 30), j]
    f.vectorize(i, 8)


def transpose(f, x, k):
    f[i, j] = x[j, i]
    f.tile(i, j, inner, outer, 4, 4).vectorize(inner).unroll(outer)


def product(f, x, k):
    r = hl.RDom([(0, 31)])
    f[i, j] = 0.0
    f[i, j] += x[r.x, j] * x[i, r.x]
    f.vectorize(i, 8).update().vectorize(i, 8, GUARD)


def histogram(f, x, k):
    r, bins = hl.RDom([(0, 33), (0, 31)]), hl.Func()
    bins[i] = 0
    bins[hl.clamp(k[r.x, r.y], 0, 30)] += 1
    f[i, j] = bins[hl.clamp(k[i, j], 0, 30)]
    bins.compute_root()


def running_sums(f, x, k):
    r = hl.RDom([(1, 26)])
    f[i, j] = k[i, j]
    f[i, r.x] += f[i, r.x - 1]
    f.update().vectorize(i, 4, GUARD)


def sharpen(f, x, k):
    def narrow(column):
        return hl.cast(hl.Int(16), k[column, j] * 8)

    f[i, j] = hl.cast(hl.Int(32), hl.saturating_cast(hl.UInt(8), narrow(i + 1) * 3 - narrow(i) - narrow(i + 2)))
    f.vectorize(i, 16)


def waves(f, x, k):
    f[i, j] = hl.sin(x[i, j]) * hl.exp(-hl.abs(x[i, j])) + hl.sqrt(x[i, j] + 3) + hl.pow(x[i, j] + 3, 0.75)
    f.vectorize(i, 8)


def rows_in_parallel(f, x, k):
    f[i, j] = x[i, j] - x[i + 1, j + 1]
    f.vectorize(i, 8).parallel(j)


def sliding(f, x, k):
    doubled = hl.Func()
    doubled[i, j] = x[i, j] * 2
    f[i, j] = hl.max(doubled[i, j], doubled[i, j + 1], doubled[i, j + 2])
    f.reorder(j, i)
    doubled.store_at(f, i).compute_at(f, j)


def best_shift(f, x, k):
    r = hl.RDom([(0, 4), (0, 4)])
    found = hl.argmax(x[i + r.x, j + r.y])
    f[i, j] = found[0] + 4 * found[1]
    f.vectorize(i, 4)


KERNELS = [brighten, blur, staged, lookup, transpose, product, histogram, running_sums, sharpen, waves]

for pipeline in [*KERNELS, rows_in_parallel, sliding, best_shift]:
    name, images = pipeline.__name__, [hl.ImageParam(hl.Float(32), 2, "x"), hl.ImageParam(hl.Int(32), 2, "k")]
    output = hl.Func(name)
    pipeline(output, *images)
    output.compile_to_llvm_assembly(f"{name}.ll", images, name, hl.Target("arm-64-linux-no_neon"))
    output.compile_to_llvm_assembly(f"{name}.host.ll", images, name, hl.Target("x86-64-linux"))
    print(f"{name}.ll", name, "x k", "out" if output.type().is_float() else "counts")
