//! Kernels for each kind of message: gathers, scatters, blocks, channels, and the tails of loops.

use super::text::{Scalar, expand, function};
use super::{Kernel, noise};

/// Each work-item has this many elements of each buffer, and of the tile in local memory.
const ROW: usize = 256;
const ITEMS: u32 = 8;

/// `%from` and `%to` are the rows of a work-item, in `SPACE`. `%data` has its first elements, and `%mask` is
/// irregular. `%places` is a permutation.
#[rustfmt::skip]
const MASKED: [(&str, &str); 4] = [
    ("load", "%p = bitcast T SPACE* %from to [T] SPACE*; %r = call [T] @llvm.masked.load([T] SPACE* %p, i32 ALIGN, [i1] %mask, [T] #T(7)); RESULT"),
    ("store", "%p = bitcast T SPACE* %to to [T] SPACE*; call void @llvm.masked.store([T] %data, [T] SPACE* %p, i32 ALIGN, [i1] %mask)"),
    ("gather", "%p = getelementptr T, T SPACE* %from, [i32] %places; %r = call [T] @llvm.masked.gather(POINTERS %p, i32 ALIGN, [i1] %mask, [T] #T(7)); RESULT"),
    ("scatter", "%p = getelementptr T, T SPACE* %to, [i32] %places; call void @llvm.masked.scatter([T] %data, POINTERS %p, i32 ALIGN, [i1] %mask)"),
];

const RESULT: &str =
    "%q = bitcast T SPACE* %to to [T] SPACE*; store [T] %r, [T] SPACE* %q, align ALIGN";

/// Two neighbouring fields of each lane, which `optimize` moves as channels of one message.
const FIELDS: &str = "%starts = and [i32] %places, #i32(-4); %p0 = getelementptr T, T SPACE* %from, [i32] %starts; \
    %p1 = getelementptr T, POINTERS %p0, i32 1; \
    %f0 = call [T] @llvm.masked.gather(POINTERS %p0, i32 ALIGN, [i1] %mask, [T] #T(7)); \
    %f1 = call [T] @llvm.masked.gather(POINTERS %p1, i32 ALIGN, [i1] %mask, [T] #T(9)); \
    %q0 = getelementptr T, T SPACE* %to, [i32] #i32(0 4); %q1 = getelementptr T, POINTERS %q0, i32 1; \
    call void @llvm.masked.scatter([T] %f1, POINTERS %q0, i32 ALIGN, [i1] %mask); \
    call void @llvm.masked.scatter([T] %f0, POINTERS %q1, i32 ALIGN, [i1] %mask)";

const BLOCK: &str = "%p = bitcast T SPACE* %from to [T] SPACE*; %all = load [T], [T] SPACE* %p, align 16; %r = add [T] %all, #T(1); RESULT";

/// The work-items have 1, 30, 59 and so on elements.
const TAIL: &str = "%times = mul i32 %id, 29; %count = add i32 %times, 1; br label %round; round:; \
    %i = phi i32 [0, %start], [%next, %round]; %on = call [i1] @llvm.get.active.lane.mask(i32 %i, i32 %count); \
    %a = getelementptr T, T SPACE* %from, i32 %i; %p = bitcast T SPACE* %a to [T] SPACE*; \
    %b = getelementptr T, T SPACE* %to, i32 %i; %q = bitcast T SPACE* %b to [T] SPACE*; \
    %x = call [T] @llvm.masked.load([T] SPACE* %p, i32 ALIGN, [i1] %on, [T] undef); %r = add [T] %x, %x; \
    call void @llvm.masked.store([T] %r, [T] SPACE* %q, i32 ALIGN, [i1] %on); \
    %next = add i32 %i, LANES; %more = icmp ult i32 %next, %count; br i1 %more, label %round, label %done; done:";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Space {
    Global,
    Local,
}

pub fn kernels() -> Vec<Kernel> {
    let mut all = Vec::new();
    for ty in [8, 16, 32, 64].map(Scalar::Int) {
        for (space, widths) in [(Space::Global, &[7, 16, 40][..]), (Space::Local, &[24])] {
            for &lanes in widths {
                all.extend(MASKED.map(|(name, code)| kernel(name, code, ty, lanes, space)));
            }
            all.push(kernel("fields", FIELDS, ty, 12, space));
            all.push(kernel("block", BLOCK, ty, 48, space));
            all.push(kernel("tail", TAIL, ty, 32, space));
        }
        all.push(kernel("fields", FIELDS, ty, 32, Space::Global));
        all.push(kernel("tail", TAIL, ty, 12, Space::Global));
    }
    all
}

fn kernel(name: &str, code: &str, ty: Scalar, lanes: usize, space: Space) -> Kernel {
    let rows = "%first = mul i32 %id, ROW; %given = getelementptr T, T addrspace(1)* %in, i32 %first; \
        %kept = getelementptr T, T addrspace(1)* %out, i32 %first; \
        %head = bitcast T addrspace(1)* %given to [T] addrspace(1)*; %data = load [T], [T] addrspace(1)* %head, align ALIGN; \
        %mask = icmp sgt [T] %data, zeroinitializer; %places = and [i32] #i32(5 37), #i32(255)";
    let (before, after) = match space {
        Space::Global => ("%from = getelementptr T, T SPACE* %given, i32 4; %to = getelementptr T, T SPACE* %kept, i32 0".into(), String::new()),
        Space::Local => (
            format!(
                "%from = getelementptr [4096 x T], [4096 x T] SPACE* @tile, i32 0, i32 %first; \
                %to = getelementptr T, T SPACE* %from, i32 2048; {}; {}; br label %start; start:",
                copy("read", "addrspace(1)* %given", "SPACE* %from"),
                copy("kept", "addrspace(1)* %kept", "SPACE* %to")
            ),
            copy("written", "SPACE* %to", "addrspace(1)* %kept"),
        ),
    };
    let start = if space == Space::Global { "br label %start; start:" } else { "" };
    // A block must start at 16 bytes, and any other access should not.
    let before =
        if name == "block" { before.replace("%given, i32 4", "%given, i32 16") } else { before };
    let body = format!("{rows}; {before}; {start}; {code}; {after}").replace("RESULT", RESULT);
    let tile = if space == Space::Local {
        "@tile = internal addrspace(3) global [4096 x T] undef, align 16\n"
    } else {
        ""
    };
    let (space_name, number) = if space == Space::Local { ("local", 3) } else { ("global", 1) };
    let ir = (tile.to_owned() + &function("T", "T", &body))
        .replace("POINTERS", "<LANES x T SPACE*>")
        .replace("SPACE", &format!("addrspace({number})"))
        .replace("LANES", &lanes.to_string())
        .replace("ALIGN", &ty.bytes().to_string())
        .replace("ROW", &ROW.to_string())
        .replace('T', &ty.to_string());
    let (name, count) = (format!("{name} {lanes} x {ty} {space_name}"), ROW * ITEMS as usize);
    Kernel::new(name, expand(&ir, lanes), ITEMS, noise(ty.element(), count + ROW), (ty, count))
}

/// Copies a row, one element at a time.
fn copy(name: &str, from: &str, to: &str) -> String {
    let [from_space, to_space] =
        [from, to].map(|pointer| pointer.split(' ').next().unwrap_or_default());
    format!(
        "br label %{name}.before; {name}.before:; br label %{name}.each; {name}.each:; \
        %{name}.i = phi i32 [0, %{name}.before], [%{name}.next, %{name}.each]; \
        %{name}.p = getelementptr T, T {from}, i32 %{name}.i; %{name}.q = getelementptr T, T {to}, i32 %{name}.i; \
        %{name}.x = load T, T {from_space} %{name}.p; store T %{name}.x, T {to_space} %{name}.q; \
        %{name}.next = add i32 %{name}.i, 1; %{name}.more = icmp ult i32 %{name}.next, ROW; \
        br i1 %{name}.more, label %{name}.each, label %{name}.after; {name}.after:"
    )
}
