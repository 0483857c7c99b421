"""Writes a program that reads and writes regions of vectors with odd lane counts.

The program prints the number of each case whose result is not the one that is worked out here.
"""

import random

random.seed(1)
TYPES = {"i1": 1, "i8": 8, "i16": 16, "i32": 32, "i64": 64}
LANES = [1, 3, 7, 17, 24, 33, 65, 100, 128]
declarations, calls = set(), []


def constant(element, values):
    return f"<{len(values)} x {element}> <" + ", ".join(f"{element} {value}" for value in values) + ">"


def call(name, result, arguments):
    types = [argument.rsplit(" ", 1)[0] for argument in arguments]
    name += "".join("." + ty.replace("<", "v").replace(" x ", "").strip(">") for ty in [result] + types)
    declarations.add(f"declare {result} @llvm.genx.{name}({', '.join(types)})")
    return f"call {result} @llvm.genx.{name}({', '.join(arguments)})"


def case(number, element, lanes):
    """Widens a predicate that is made of bits, and moves a part of it into another vector."""
    count, room = random.choice([1, random.randint(1, lanes)]), random.choice(LANES[:6])
    count = min(count, room)
    start, to = random.choice([lanes - count, random.randint(0, lanes - count)]), random.randint(0, room - count)
    flags = [random.randrange(2) for _ in range(lanes)]
    old = [random.randrange(2 ** min(TYPES[element], 7)) for _ in range(room)]
    expected = old[:to] + flags[start : start + count] + old[to + count :]

    whole, part, other = (f"<{size} x {element}>" for size in (lanes, count, room))
    if element == "i1":
        read = call("rdpredregion", part, [f"{whole} %whole", f"i32 {start}"])
        write = call("wrpredregion", other, [f"{other} %old", f"{part} %part", f"i32 {to}"])
    else:

        def shape(first):
            return ["i32 0", f"i32 {count}", "i32 1", f"i16 {first * TYPES[element] // 8}", "i32 undef"]

        read = call("rdregioni", part, [f"{whole} %whole"] + shape(start))
        write = call("wrregioni", other, [f"{other} %old", f"{part} %part"] + shape(to) + ["i1 true"])
    print(f"""
define void @case{number}(i{lanes} %bits, {other} %old) {{
  %flags = bitcast i{lanes} %bits to <{lanes} x i1>
  %whole = {"bitcast" if element == "i1" else "zext"} <{lanes} x i1> %flags to {whole}
  %part = {read}
  %result = {write}
  %right0 = and i1 true, true""")
    for lane, value in enumerate(expected):
        print(f"""  %lane{lane} = extractelement {other} %result, i32 {lane}
  %same{lane} = icmp eq {element} %lane{lane}, {value}
  %right{lane + 1} = and i1 %right{lane}, %same{lane}""")
    print(f"  call void @judge(i32 {number}, i1 %right{room})\n  ret void\n}}")
    bits = sum(flag << lane for lane, flag in enumerate(flags))
    calls.append(f"  call void @case{number}(i{lanes} {bits}, {constant(element, old)})")


for number, (element, lanes) in enumerate((element, lanes) for element in TYPES for lanes in LANES):
    case(number, element, lanes)
print("\n".join(sorted(declarations)))
print(r"""
@wrong = constant [15 x i8] c"case %d wrong\0A\00"
@done = constant [10 x i8] c"%d cases\0A\00"
declare i32 @printf(i8*, ...)
define void @judge(i32 %number, i1 %right) {
  br i1 %right, label %end, label %tell
tell:
  call i32 (i8*, ...) @printf(i8* bitcast ([15 x i8]* @wrong to i8*), i32 %number)
  br label %end
end:
  ret void
}
define i32 @main() {""")
print("\n".join(calls))
print(f"  call i32 (i8*, ...) @printf(i8* bitcast ([10 x i8]* @done to i8*), i32 {len(calls)})\n  ret i32 0\n}}")
