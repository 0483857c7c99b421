//! Every kernel has the same parameters. All arrays have 1,023 elements, and each of `k` is below 31.
const std = @import("std");

const Floats = [*]f32;
const Integers = [*]u32;
const Wide = @Vector(16, f32);

export fn saxpy(out: Floats, _: Integers, x: Floats, _: Integers, n: usize) void {
    for (out[0..n], x[0..n]) |*sum, term| sum.* += 2.5 * term;
}

export fn vectors(out: Floats, _: Integers, x: Floats, _: Integers, n: usize) void {
    var i: usize = 0;
    while (i + 16 <= n) : (i += 16) {
        const v: Wide = x[i..][0..16].*;
        out[i..][0..16].* = @select(f32, v > @as(Wide, @splat(0)), v * v, -v);
    }
}

export fn dot(out: Floats, _: Integers, x: Floats, _: Integers, n: usize) f32 {
    var sums: Wide = @splat(0);
    for (0..n / 32) |i| sums += @as(Wide, x[i * 16 ..][0..16].*) * @as(Wide, x[i * 32 ..][0..16].*);
    out[0] = @reduce(.Add, sums);
    return out[0];
}

export fn lookup(out: Floats, _: Integers, x: Floats, k: Integers, n: usize) void {
    const table = x[0..n];
    for (out[0..n], k[0..n]) |*found, index| found.* = table[index * 9];
}

export fn histogram(_: Floats, counts: Integers, _: Floats, k: Integers, n: usize) void {
    var bins: [31]u32 = @splat(0);
    for (k[0..n]) |index| bins[index] += 1;
    @memcpy(counts[0..bins.len], &bins);
}

export fn sort(_: Floats, counts: Integers, _: Floats, k: Integers, n: usize) void {
    const sorted = counts[0..@min(n, 60)];
    for (sorted, k) |*to, from| to.* = from;
    std.sort.insertion(u32, sorted, {}, std.sort.asc(u32));
}

export fn softmax(out: Floats, _: Integers, x: Floats, _: Integers, n: usize) void {
    const top = std.mem.max(f32, x[0..n]);
    var sum: f32 = 0;
    for (out[0..n], x) |*share, own| {
        share.* = @exp(own - top);
        sum += share.*;
    }
    for (out[0..n]) |*share| share.* /= sum;
}

export fn checksum(_: Floats, counts: Integers, _: Floats, k: Integers, n: usize) void {
    const bytes = std.mem.sliceAsBytes(k[0 .. n / 8]);
    counts[0] = std.hash.Crc32.hash(bytes);
    counts[1] = std.hash.Fnv1a_32.hash(bytes);
}

const Shape = union(enum) { square: f32, box: [2]f32, none };

fn area(shape: Shape) error{Empty}!f32 {
    return switch (shape) {
        .square => |side| side * side,
        .box => |sides| sides[0] * sides[1],
        .none => error.Empty,
    };
}

export fn unions(out: Floats, _: Integers, x: Floats, k: Integers, n: usize) void {
    for (0..n - 1) |i| {
        const shape: Shape = switch (k[i] % 3) {
            0 => .{ .square = x[i] },
            1 => .{ .box = x[i..][0..2].* },
            else => .none,
        };
        out[i] = area(shape) catch -1;
    }
}

export fn defaults(out: Floats, _: Integers, x: Floats, k: Integers, n: usize) void {
    const table = [_]f32{ 3, 1, 4, 9 };
    for (0..n / 4) |i| {
        const row: []const f32 = if (k[i] > 15) x[i * 4 ..][0..4] else &table;
        out[i] = row[k[i] & 3];
    }
}

export fn odd_widths(_: Floats, counts: Integers, _: Floats, k: Integers, n: usize) void {
    const Fields = packed struct(u24) { low: u5, middle: u12, high: u7 };
    for (0..n - 1) |i| {
        var fields: Fields = @bitCast(@as(u24, @truncate(k[i] *% 2654435761)));
        fields.middle +|= @intCast(k[i + 1] * 100);
        counts[i] = @as(u24, @bitCast(fields));
    }
}

export fn random(out: Floats, counts: Integers, _: Floats, k: Integers, n: usize) void {
    var generator = std.Random.DefaultPrng.init(k[0]);
    for (0..n / 8) |i| {
        counts[i] = @truncate(generator.next());
        out[i] = @floatFromInt(counts[i] >> 20);
    }
}

export fn shift(_: Floats, counts: Integers, _: Floats, k: Integers, n: usize) void {
    for (counts[0..n], k) |*to, from| to.* = from;
    @memmove(counts[3..n], counts[0 .. n - 3]);
    std.mem.reverse(u32, counts[0 .. n / 2]);
}
