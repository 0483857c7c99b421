//! Kernels of llvm.masked.* calls. The first line of each gives what Intel's own lowering does.

use crate::support::ocloc::{DEVICES, Listing, Send, kernel};
use crate::{check, read};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

fn predicated_sends(listing: &Listing) -> Vec<Send> {
    listing.sends().into_iter().filter(|send| send.predicated).collect()
}

fn described(sends: &[Send]) -> Vec<(&str, u32)> {
    sends.iter().map(|send| (&send.what[..], send.lanes)).collect()
}

/// A kernel, its legacy and its LSC message, and the lanes of its sends on skl, dg2 and pvc.
type Expected = (&'static str, &'static str, &'static str, [&'static [u32]; 3]);

const ONE: [&[u32]; 3] = [&[16], &[16], &[16]];
const WIDE: [&[u32]; 3] = [&[16, 16], &[16, 16], &[32]];

#[rustfmt::skip]
const SENDS: &[Expected] = &[
    ("compressstore", "a64 dword scattering write", "store.ugm.d32.a64", ONE),
    ("expandload", "a64 dword gathering read", "load.ugm.d32.a64", ONE),
    ("gather_half", "a64 byte gathering read 16b", "load.ugm.d16u32.a64", ONE),
    ("gather_i8_w32", "a64 byte gathering read 8b", "load.ugm.d8u32.a64", WIDE),
    ("gather_ptr", "a64 qword gathering read", "load.ugm.d64.a64", ONE),
    ("gather_slm", "byte gathering read 32b", "load.slm.d32.a32", ONE),
    ("gather_w3", "a64 dword gathering read", "load.ugm.d32.a64", [&[4]; 3]),
    ("gather_w32", "a64 dword gathering read", "load.ugm.d32.a64", WIDE),
    ("load", "a64 dword gathering read", "load.ugm.d32.a64", ONE),
    ("scatter_slm", "byte scattering write 32b", "store.slm.d32.a32", ONE),
    ("scatter_w32", "a64 dword scattering write", "store.ugm.d32.a64", [&[16, 16]; 3]),
    ("store", "a64 dword scattering write", "store.ugm.d32.a64", ONE),
];

#[test]
fn each_compiles_to_predicated_sends_with_addresses_of_their_own() {
    for (name, legacy, lsc, lanes) in SENDS {
        let ir = read(&format!("test/ocloc/Inputs/masked_{name}.ll"));
        check(&ir, "", &DEVICES, |device, listing| {
            let lanes = lanes[DEVICES.iter().position(|known| *known == device).unwrap()];
            let sends = predicated_sends(listing);
            let what = if device == "skl" { legacy } else { lsc };
            let expected: Vec<(&str, u32)> = lanes.iter().map(|&lanes| (*what, lanes)).collect();
            assert_eq!(described(&sends), expected, "{name} on {device}");

            // The address register is the second operand.
            let register = |send: &Send| {
                let operands = send.line.split_once("|M")?.1;
                operands.split_whitespace().nth(2).map(str::to_owned)
            };
            let registers: BTreeSet<String> = sends.iter().filter_map(register).collect();
            assert_eq!(registers.len(), sends.len(), "{name} on {device}: {sends:#?}");
        });
    }
}

#[test]
fn optimize_sends_neighbouring_fields_at_once() {
    for (name, device, what) in [
        ("aos_xyz", "skl", "a64 untyped surface read with xyz"),
        ("aos_xyz", "dg2", "load.ugm.d32x3.a64"),
        ("aos_rgba_store", "skl", "a64 untyped surface write with xyzw"),
        ("aos_rgba_store", "pvc", "store.ugm.d32x4.a64"),
    ] {
        check_optimized(name, &[device], |_, listing| {
            assert_eq!(described(&predicated_sends(listing)), [(what, 16)], "{name} on {device}");
        });
    }
}

#[test]
fn optimize_stores_a_constant_tail_as_exact_blocks() {
    for (device, blocks) in [
        ("skl", ["oword block write x2", "oword block write x1"]),
        ("dg2", ["store.ugm.d32x8t.a64", "store.ugm.d32x4t.a64"]),
    ] {
        check_optimized("tail_store", &[device], |_, listing| {
            assert_eq!(blocks.map(|what| listing.sends_of(what).len()), [1, 1], "{listing:#?}");
            assert_eq!(predicated_sends(listing), []);
        });
    }
}

/// These cpus lack the instruction, yet the back end uses it for a message's base operand.
#[test]
fn no_64_bit_add_reaches_a_cpu_without_one() {
    check_optimized("aos_xyz", &["icllp", "tgllp", "dg2"], |device, listing| {
        let is_wide_add =
            |line: &&String| line.contains("add ") && (line.contains(":uq") || line.contains(":q"));
        assert_eq!(listing.instructions.iter().find(is_wide_add), None, "{device}");
    });
}

/// The back end would cut a select of the last two bytes into lanes that both read flag 0.
#[test]
fn each_byte_is_selected_by_its_own_flag() {
    const LOAD: &str = "<10 x i8> @llvm.masked.load.v10i8.p1v10i8";
    let ir = kernel(
        &format!("declare {LOAD}(<10 x i8> addrspace(1)*, i32, <10 x i1>, <10 x i8>)"),
        &format!(
            "%from = bitcast i8 addrspace(1)* %in to <10 x i8> addrspace(1)*
  %to = bitcast i8 addrspace(1)* %out to <10 x i8> addrspace(1)*
  %old = load <10 x i8>, <10 x i8> addrspace(1)* %to, align 16
  %mask = icmp sgt <10 x i8> %old, zeroinitializer
  %new = call {LOAD}(<10 x i8> addrspace(1)* %from, i32 1, <10 x i1> %mask, <10 x i8> %old)
  store <10 x i8> %new, <10 x i8> addrspace(1)* %to, align 16"
        ),
    );
    check(&ir, "", &["pvc"], |_, listing| {
        let is_single = |line: &&String| line.starts_with("(f") && line.contains("(1|M0)");
        assert_eq!(listing.instructions.iter().find(is_single), None);
    });
}

/// Two flag registers hold the mask, and an `or` of its halves would need a third.
#[test]
fn a_wide_uniform_gather_takes_the_greater_half_of_its_mask() {
    const GATHER: &str = "<64 x i32> @llvm.masked.gather.v64i32.v64p1i32";
    let ir = kernel(
        &format!("declare {GATHER}(<64 x i32 addrspace(1)*>, i32, <64 x i1>, <64 x i32>)"),
        &format!(
            "%from = bitcast i8 addrspace(1)* %in to i32 addrspace(1)*
  %same = getelementptr i32, i32 addrspace(1)* %from, <64 x i32> zeroinitializer
  %to = bitcast i8 addrspace(1)* %out to <64 x i32> addrspace(1)*
  %old = load <64 x i32>, <64 x i32> addrspace(1)* %to, align 16
  %mask = icmp sgt <64 x i32> %old, zeroinitializer
  %new = call {GATHER}(<64 x i32 addrspace(1)*> %same, i32 4, <64 x i1> %mask, <64 x i32> %old)
  store <64 x i32> %new, <64 x i32> addrspace(1)* %to, align 16"
        ),
    );
    check(&ir, ";optimize", &["skl", "dg2"], |_, listing| {
        let maxima = listing.instructions.iter().filter(|line| line.contains("sel (1|M0)"));
        let is_unsigned = |line: &String| line.contains("(ge)") && !line.contains(":d");
        assert_eq!(Vec::from_iter(maxima.map(is_unsigned)), [true], "{listing:#?}");
        assert_eq!(predicated_sends(listing).len(), 1);
    });
}

fn check_optimized(name: &str, devices: &[&str], inspect: impl Fn(&str, &Listing)) {
    check(&read(&format!("bench/kernels/{name}.ll")), ";optimize", devices, inspect);
}
