//! The back end removes a plain move by letting its source write the target, and overlooks where the
//! target starts. A seal takes the place of that move, and mostly costs no more.

use super::seals::{Seals, Strength, is_sealable};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Value};
use crate::plan::region::Region;

const WIDEST_LANE_BYTES: u32 = 8;

pub fn guard(seals: &mut Seals, session: &mut Session, function: Function) {
    let register_bytes = session.cpu.register_bytes;
    for at in function.instructions() {
        let Some(write) = session.callees.direct_region(at) else { continue };
        let Some(new) = write.new.filter(|&new| is_sealable(new) && !new.is_undef()) else {
            continue;
        };
        let lane_bytes = session.module.scalar_bits(new.ty()).expect("numbers") / 8;
        let run = neighbours(write.region);
        let starts_inside = |bytes: u32| !is_aligned(write.region, bytes / lane_bytes);
        // `Fault::ShiftedSpill`. Any vector may share its registers with a response.
        let risks_shifted_spill = run * lane_bytes >= register_bytes
            && starts_inside(register_bytes)
            && !new.is_constant();
        let risks_widened_write = run > 1 && starts_inside(WIDEST_LANE_BYTES) && may_be_recast(new);
        if risks_shifted_spill || risks_widened_write {
            seals.operand(at, 1, Strength::Distinct(0));
        }
    }
}

/// How many lanes lie side by side.
fn neighbours(region: Region) -> u32 {
    match region.is_contiguous() {
        true => region.count,
        false if region.stride == 1 => region.width,
        false => 1,
    }
}

/// Whether each run of neighbours starts at a multiple of `lanes`.
fn is_aligned(region: Region, lanes: u32) -> bool {
    let fits = |start: i64| start % i64::from(lanes.max(1)) == 0;
    fits(region.start) && (region.is_contiguous() || fits(region.vstride))
}

/// `Fault::WidenedWrite`. The back end makes constants and copies in wider lanes, and LLVM moves a
/// bitcast through logic and selects.
fn may_be_recast(value: Value) -> bool {
    !matches!(value.opcode(), Some(LLVMAdd | LLVMSub | LLVMMul | LLVMFAdd | LLVMFSub | LLVMFMul))
}
