//! Every legacy family at narrow, odd and wide lane counts, on each device.

use crate::support::ocloc::{DEVICES, kernel};
use crate::{check, predicated};
use pretty_assertions::assert_eq;

struct Family {
    name: &'static str,
    /// `P` is the predicate, `A` the addresses, `D` the data, and `U` and `V` coordinates.
    operands: &'static str,
    address: &'static str,
    element: &'static str,
    elements_a_lane: u32,
    what: &'static str,
    /// The narrowest and the widest send with 32-byte registers, and with 64-byte ones.
    widths: [(u32, u32); 2],
}

const ANY: [(u32, u32); 2] = [(1, 16); 2];
const FULL: [(u32, u32); 2] = [(8, 16), (16, 16)];
const TYPED: [(u32, u32); 2] = [(8, 8), (16, 16)];

const fn family(
    name: &'static str,
    operands: &'static str,
    (address, element, elements_a_lane): (&'static str, &'static str, u32),
    what: &'static str,
    widths: [(u32, u32); 2],
) -> Family {
    Family { name, operands, address, element, elements_a_lane, what, widths }
}

#[rustfmt::skip]
const FAMILIES: &[Family] = &[
    family("gather.scaled", "P, i32 0, i16 0, i32 254, i32 0, A, D", ("i32", "i32", 1), "byte gathering read 8b", ANY),
    family("scatter.scaled", "P, i32 1, i16 0, i32 254, i32 0, A, D", ("i32", "i32", 1), "byte scattering write 16b", ANY),
    family("gather.masked.scaled2", "i32 2, i16 0, i32 254, i32 0, A, P", ("i32", "float", 1), "byte gathering read 32b", ANY),
    family("gather4.scaled", "P, i32 5, i16 0, i32 254, i32 0, A, D", ("i32", "float", 2), "surface read with xz", FULL),
    family("scatter4.scaled", "P, i32 7, i16 0, i32 254, i32 0, A, D", ("i32", "i32", 3), "surface write with xyz", FULL),
    family("gather4.masked.scaled2", "i32 12, i16 0, i32 254, i32 0, A, P", ("i32", "i32", 2), "surface read with zw", FULL),
    family("svm.gather", "P, i32 0, A, D", ("i64", "i64", 1), "a64 qword gathering read", ANY),
    family("svm.gather", "P, i32 1, A, D", ("i64", "i8", 4), "a64 byte gathering read 16b", [(8, 16); 2]),
    family("svm.scatter", "P, i32 1, A, D", ("i64", "i32", 2), "a64 dword scattering write", FULL),
    family("svm.scatter", "P, i32 2, A, D", ("i64", "i8", 4), "a64 byte scattering write 32b", [(8, 8), (8, 16)]),
    family("svm.gather4.scaled", "P, i32 15, i16 0, i64 0, A, D", ("i64", "i32", 4), "a64 untyped surface read with xyzw", FULL),
    family("svm.scatter4.scaled", "P, i32 3, i16 0, i64 0, A, D", ("i64", "i32", 2), "a64 untyped surface write with xy", FULL),
    family("gather4.typed", "i32 3, P, i32 1, U, V, V, D", ("i32", "i32", 2), "typed surface read with xy", TYPED),
    family("scatter4.typed", "i32 1, P, i32 1, U, V, V, D", ("i32", "float", 1), "typed surface write with x", TYPED),
    family("dword.atomic.add", "P, i32 254, A, D, D", ("i32", "i32", 1), "integer add", ANY),
    family("svm.atomic.add", "P, A, D, D", ("i64", "i32", 1), "integer add", [(1, 8); 2]),
    family("typed.atomic.add", "P, i32 1, D, U, V, V, V", ("i32", "i32", 1), "integer add", TYPED),
];

fn program(family: &Family, lanes: u32) -> String {
    let [predicate, mask, address] =
        ["i1", "i32", family.address].map(|ty| format!("<{lanes} x {ty}>"));
    let data = format!("<{} x {}>", lanes * family.elements_a_lane, family.element);
    let spelled = |operand: &str| match operand {
        "P" => format!("{predicate} %p"),
        "A" => format!("{address} %a"),
        "U" => format!("{address} %u"),
        "V" => format!("{address} %v"),
        "D" => format!("{data} %d"),
        scalar => scalar.to_owned(),
    };
    let operands: Vec<String> = family.operands.split(", ").map(spelled).collect();
    let types: Vec<&str> =
        operands.iter().map(|operand| operand.rsplit_once(' ').unwrap().0).collect();
    let load = |name: &str, ty: &str, offset: u32| {
        format!(
            "%{name}.at = getelementptr i8, i8 addrspace(1)* %in, i64 {offset}
             %{name}.from = bitcast i8 addrspace(1)* %{name}.at to {ty} addrspace(1)*
             %{name} = load {ty}, {ty} addrspace(1)* %{name}.from, align 16\n"
        )
    };
    let is_store = family.name.contains("scatter");
    let callee = format!("{} @llvm.genx.{}", if is_store { "void" } else { &data }, family.name);
    let mut body =
        [load("m", &mask, 0), load("a", &address, 8192), load("d", &data, 16384)].concat();
    body += &format!("%p = icmp sgt {mask} %m, zeroinitializer\n");
    let splat =
        |number: u32| vec![format!("{} {number}", family.address); lanes as usize].join(", ");
    body +=
        &format!("%u = lshr {address} %a, <{}>\n%v = and {address} %u, <{}>\n", splat(5), splat(1));
    body += &match format!("call {callee}({})", operands.join(", ")) {
        call if is_store => call,
        call => format!(
            "%r = {call}
             %to = bitcast i8 addrspace(1)* %out to {data} addrspace(1)*
             store {data} %r, {data} addrspace(1)* %to, align 16"
        ),
    };
    kernel(&format!("declare {callee}({})", types.join(", ")), &body)
}

fn check_family(family: &Family, lanes: u32) {
    check(&program(family, lanes), "", &DEVICES, |device, listing| {
        let (narrowest, widest) = family.widths[usize::from(device == "pvc")];
        let mut expected = vec![widest; (lanes / widest) as usize];
        expected.extend(
            (!lanes.is_multiple_of(widest))
                .then(|| (lanes % widest).next_power_of_two().max(narrowest)),
        );
        let sent: Vec<u32> = predicated(listing, family.what).iter().map(|send| send.0).collect();
        assert_eq!(
            sent,
            expected,
            "{} of {lanes} lanes on {device}: {:#?}",
            family.name,
            listing.sends()
        );
    });
}

#[test]
fn every_family_compiles_to_its_pieces() {
    for family in FAMILIES {
        for lanes in [3, 17, 44] {
            check_family(family, lanes);
        }
    }
}

#[test]
fn an_svm_atomic_of_qwords_goes_through_lsc_on_pvc() {
    let qwords = family("svm.atomic.add", "P, A, D, D", ("i64", "i64", 1), "integer add", ANY);
    check(&program(&qwords, 17), "", &DEVICES, |device, listing| {
        let (what, expected): (&str, &[u32]) = match device {
            "pvc" => ("atomic_iadd.ugm.d64.a64", &[32]),
            _ => (qwords.what, &[8, 8, 1]),
        };
        let sent: Vec<u32> = predicated(listing, what).iter().map(|send| send.0).collect();
        assert_eq!(sent, expected, "{device}: {:#?}", listing.sends());
    });
}

#[test]
fn a_predicate_of_256_lanes_compiles() {
    check_family(&FAMILIES[5], 256);
}
