"""Prints a program that runs dpas in each precision, and prints how many sums differ from Python's."""

import random
import struct

ROWS, COLUMNS = 2, 16


def small_float(bits, exponent_bits, fraction_bits):
    def decode(raw):
        exponent = raw >> fraction_bits & (1 << exponent_bits) - 1
        fraction = (raw & (1 << fraction_bits) - 1) / (1 << fraction_bits)
        bias = (1 << exponent_bits - 1) - 1
        size = (fraction + (exponent > 0)) * 2.0 ** (max(exponent, 1) - bias)
        return -size if raw >> bits - 1 else size

    return decode


def signed(bits):
    return lambda raw: raw - (raw >> bits - 1 << bits)


# The code, the width and the meaning of the bits.
PRECISIONS = {
    "u2": (3, 2, int),
    "s2": (4, 2, signed(2)),
    "u4": (5, 4, int),
    "s4": (6, 4, signed(4)),
    "u8": (7, 8, int),
    "s8": (8, 8, signed(8)),
    "bf16": (9, 16, small_float(16, 8, 7)),
    "fp16": (10, 16, small_float(16, 5, 10)),
    "bf8": (11, 8, small_float(8, 5, 2)),
    "tf32": (12, 32, lambda raw: small_float(19, 8, 10)(raw >> 13)),
    "hf8": (14, 8, small_float(8, 4, 3)),
    "e2m1": (15, 4, small_float(4, 2, 1)),
}
PAIRS = [(name, name) for name in PRECISIONS] + [("u8", "s2"), ("s4", "u8"), ("u2", "s4"), ("bf8", "hf8")]
# Sums of 16 bits; an i16 holds a bfloat.
NARROW = [("fp16", "fp16", "half"), ("bf16", "bf16", "i16")]


def draw(name):
    """Bits whose number is in a range in which a double holds each sum exactly."""
    _, bits, decode = PRECISIONS[name]
    while True:
        raw = random.getrandbits(bits)
        if 2**-9 <= abs(decode(raw)) < (256 if name != "fp16" else 32):
            return raw


def vector(kind, items):
    return f"<{len(items)} x {kind}> <" + ", ".join(f"{kind} {item}" for item in items) + ">"


def dwords(raws, bits):
    step = 32 // bits
    return [sum(raw << bits * k for k, raw in enumerate(raws[at : at + step])) for at in range(0, len(raws), step)]


def sums(kind, numbers):
    if kind == "i32":
        return vector(kind, numbers)
    rounded = [struct.unpack("f", struct.pack("f", number))[0] for number in numbers]
    if kind == "half":
        return vector(kind, ["0xH" + struct.pack(">e", number).hex() for number in rounded])
    if kind == "i16":
        floats = [int.from_bytes(struct.pack(">f", number), "big") for number in rounded]
        return vector(kind, [round(bits / 65536) for bits in floats])
    return vector(kind, ["0x" + struct.pack(">d", number).hex() for number in rounded])


def case(a_name, b_name, narrow=None):
    (a_code, a_bits, a_value), (b_code, b_bits, b_value) = PRECISIONS[a_name], PRECISIONS[b_name]
    inner, kind = 8 * min(8, 32 // max(a_bits, b_bits)), narrow or ("i32" if a_code < 9 else "float")
    a = [[draw(a_name) for _ in range(inner)] for _ in range(ROWS)]
    b_columns = [[draw(b_name) for _ in range(inner)] for _ in range(COLUMNS)]
    c = [random.randrange(-99, 99) for _ in range(ROWS * COLUMNS)]
    products = [sum(a_value(x) * b_value(y) for x, y in zip(row, column)) for row in a for column in b_columns]
    a_packed = [dword for row in a for dword in dwords(row, a_bits)]
    b_packed = [dword for row in zip(*(dwords(column, b_bits) for column in b_columns)) for dword in row]
    name, result = f"{a_name}.{b_name}.{kind}", f"<{len(c)} x {kind}>"
    types = f"{result}, <{len(b_packed)} x i32>, <{len(a_packed)} x i32>" + ", i32" * 6
    callee = f"@llvm.genx.dpas2.v{a_code}i32.v{b_code}i32.v{len(kind)}i32"
    print(f"""
declare {result} {callee}({types})
define i32 @{name}() {{
  %found = call {result} {callee}({sums(kind, c)}, {vector("i32", b_packed)},
      {vector("i32", a_packed)}, i32 {b_code}, i32 {a_code}, i32 8, i32 {ROWS}, i32 1, i32 1)
  %differs = {"icmp ne" if kind.startswith("i") else "fcmp une"} {sums(kind, [x + y for x, y in zip(c, products)])}, %found
  %bits = bitcast <32 x i1> %differs to i32
  ret i32 %bits
}}""")
    return name


random.seed(1)
names = [case(*pair) for pair in PAIRS + NARROW]
print('@format = constant [10 x i8] c"wrong %x\\0A\\00"\ndeclare i32 @printf(i8*, ...)\ndefine i32 @main() {')
for name in names:
    print(f"  %{name} = call i32 @{name}()")
    print(f"  call i32 (i8*, ...) @printf(i8* bitcast ([10 x i8]* @format to i8*), i32 %{name})")
print("  ret i32 0\n}")
