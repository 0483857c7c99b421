//! ```text
//! %one = insertelement undef, %x, 0
//! %all = shufflevector %one, undef, zeroinitializer    =>    rdregion (bitcast %x to <1 x T>), stride 0
//! ```

use super::{fits_regions, from_registers, to_registers};
use crate::ir::{Opcode, Value};
use crate::passes::session::Session;
use crate::passes::sites::Sites;
use crate::plan::region::Region;
use rustc_hash::FxHashMap;

pub fn run(session: &mut Session, sites: &Sites) {
    // One read serves a block. Sharing it further would keep its registers live for longer.
    let mut made = FxHashMap::default();
    for &at in &sites.shuffles {
        let Some(scalar) = broadcast_scalar(at).filter(|_| fits_regions(session.module, at)) else {
            continue;
        };
        let (ty, key) = (at.ty(), (at.block(), scalar, at.ty()));
        session.begin(at);
        let builder = &session.builder;
        let all = made.get(&key).copied().unwrap_or_else(|| {
            if scalar.is_constant() {
                return Value::constant_vector(&vec![scalar; ty.count() as usize]);
            }
            let one = builder.as_vector(to_registers(builder, scalar));
            let (region, start) = (Region::strided(0, ty.count(), 0), builder.int(16, 0));
            let read = builder.rdregion(one.ty().vector(region.count), one, region, start);
            from_registers(builder, read, ty)
        });
        if session.commit_one(at, all) {
            made.insert(key, all);
        }
    }
}

/// The scalar that is in every defined lane of an insertelement or of a shuffle of one.
fn broadcast_scalar(at: Value) -> Option<Value> {
    let inserted = |insert: Value, lane: u32| {
        let is_there = insert.is(Opcode::LLVMInsertElement)
            && insert.operand(2).as_unsigned() == Some(lane.into());
        is_there.then(|| insert.operand(1))
    };
    let Some(mask) = at.shuffle_mask() else {
        // A shuffle of a one-lane vector is the broadcast, and the insert only a part of it.
        let is_spread = at.users().all(|user| user.is(Opcode::LLVMShuffleVector));
        return inserted(at, 0).filter(|_| at.ty().lanes() == Some(1) && !is_spread);
    };
    let mut lanes = mask.iter().filter_map(|&lane| u32::try_from(lane).ok());
    let lane = lanes.next().filter(|&first| lanes.all(|lane| lane == first))?;
    let length = at.operand(0).ty().count();
    inserted(at.operand((lane / length) as usize), lane % length)
}
