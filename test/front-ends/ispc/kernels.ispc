// Every kernel has the same parameters. All arrays have 1,023 elements, and each of `k` is below 31.
#define KERNEL(name) \
    export void name(uniform float out[], uniform int counts[], uniform float x[], uniform int k[], uniform int n)

KERNEL(saxpy) {
    foreach (i = 0 ... n) out[i] = 2.5f * x[i] + out[i];
}

KERNEL(gather) {
    foreach (i = 0 ... n) out[i] = x[k[i] * 7] - x[i * 3 % n];
}

KERNEL(scatter) {
    foreach (i = 0 ... n) {
        if (x[i] > 0) out[(i * 5) % n] = x[i];
    }
}

KERNEL(mandelbrot) {
    foreach (i = 0 ... n) {
        float re = 0, im = 0;
        int round = 0;
        for (; round < 20 && re * re + im * im <= 4; round++) {
            float next = re * re - im * im + x[i];
            im = 2 * re * im + x[(i + 7) % n];
            re = next;
        }
        counts[i] = round;
    }
}

KERNEL(statistics) {
    float sum = 0, top = -100;
    int positive = 0;
    foreach (i = 0 ... n) {
        sum += x[i];
        top = max(top, x[i]);
        positive += x[i] > 0 ? 1 : 0;
    }
    out[0] = reduce_add(sum);
    out[1] = reduce_max(top);
    counts[0] = reduce_add(positive);
}

KERNEL(compact) {
    uniform int kept = 1;
    foreach (i = 0 ... n) {
        if (k[i] > 20) kept += packed_store_active(&counts[kept], i);
    }
    counts[0] = kept;
}

KERNEL(prefix_sums) {
    uniform int total = 0;
    foreach (i = 0 ... n) {
        counts[i] = total + exclusive_scan_add(k[i]);
        total += reduce_add(k[i]);
    }
}

KERNEL(histogram) {
    foreach (i = 0 ... n) atomic_add_global(&counts[k[i]], 1);
}

struct Point {
    float x, y, z;
};

KERNEL(normals) {
    uniform Point *uniform from = (uniform Point *uniform)x;
    uniform Point *uniform to = (uniform Point *uniform)out;
    foreach (i = 0 ... n / 3) {
        Point p = from[i];
        float scale = 1 / sqrt(p.x * p.x + p.y * p.y + p.z * p.z + 1);
        p.x *= scale;
        p.y *= scale;
        p.z *= scale;
        to[i] = p;
    }
}

KERNEL(blur) {
    foreach_tiled (row = 1 ... 30, column = 1 ... 32) {
        int at = row * 33 + column;
        out[at] = (x[at - 33] + x[at - 1] + x[at] + x[at + 1] + x[at + 33]) / 5;
    }
}

KERNEL(own_arrays) {
    foreach (i = 0 ... n - 4) {
        float bins[4] = {0, 0, 0, 0};
        for (uniform int next = 0; next < 4; next++) bins[k[i + next] & 3] += x[i + next];
        out[i] = bins[k[i] >> 3];
    }
}

KERNEL(waves) {
    foreach (i = 0 ... n) out[i] = sin(x[i]) * exp(-abs(x[i])) + log(2.5f + x[i]);
}

KERNEL(two_tables) {
    static const uniform float steps[4] = {0.5, 1.5, 4, 9};
    foreach (i = 0 ... n) {
        const uniform float *from = k[i] < 4 ? &steps[k[i]] : &x[k[i]];
        out[i] = *from;
    }
}

KERNEL(neighbours) {
    for (uniform int i = 0; i + programCount <= n; i += programCount) {
        int own = k[i + programIndex];
        foreach_unique (value in own & 3) counts[i + programIndex] = value + popcnt(lanemask());
        out[i + programIndex] = rotate(own, 1) + shuffle(own, own & 7);
    }
}
