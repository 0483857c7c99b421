//! Decodes the three spellings of a 2-D block message. Each gives its shape and its cache hints.

use super::operands::{constant, constant_in, expect_predicate, hints};
use super::{Refusal, element_bytes, expect_arguments};
use crate::ir::{Call, Module, Type};
use crate::target::block2d::{Arrangement, Block2d};
use crate::target::hints::Hints;
use crate::target::intrinsics::Access;
use crate::target::lsc;

/// `lsc.load2d.stateless` and its like, whose operands describe the surface.
pub fn stateless(module: Module, call: Call, access: Access) -> Result<(Block2d, Hints), Refusal> {
    expect_arguments(call, 15 + usize::from(access == Access::Store))?;
    expect_predicate(call)?;
    let order = constant_in(call, 4, "order", lsc::SCATTERED..=lsc::TRANSPOSED)?;
    let arrangement = match (order, constant(call, 8, "VNNI flag")?) {
        (lsc::TRANSPOSED, 0) => Arrangement::Transposed,
        (lsc::TRANSPOSED, _) => return Err("a block cannot be both transposed and VNNI".into()),
        (_, 0) => Arrangement::Rows,
        _ => Arrangement::Vnni,
    };
    let block = Block2d {
        access,
        arrangement,
        element_bytes: 1 << (constant_in(call, 3, "data size", 1..=4)? - 1),
        width: dimension(call, 6, "width")?,
        height: dimension(call, 7, "height")?,
        blocks: dimension(call, 5, "block count")?,
        data_bytes: data_bytes(module, call, access)?,
    };
    Ok((block, hints(call, 1)?))
}

/// `lsc.load.2d.ugm.desc` and its like, which take a descriptor of the surface.
pub fn described(
    module: Module,
    call: Call,
    access: Access,
    arrangement: Arrangement,
) -> Result<(Block2d, Hints), Refusal> {
    expect_arguments(call, 9)?;
    expect_predicate(call)?;
    let (descriptor, data) = (call.operand(5).ty(), call.operand(8).ty());
    if descriptor.count() != 16 || !descriptor.scalar().is_int(32) {
        return Err(format!("the descriptor must be <16 x i32>, not {descriptor}"));
    }
    if access == Access::Load && data != call.ty() {
        return Err(format!("the old value must have the result's type {}, not {data}", call.ty()));
    }
    constant(call, 6, "X offset")?;
    constant(call, 7, "Y offset")?;
    let levels = call.operand(1).elements().unwrap_or_default();
    let levels: Option<Vec<u64>> = levels.iter().map(|level| level.as_unsigned()).collect();
    let hints = match levels.as_deref() {
        Some(&[l1, l3]) => Hints::Two(l1, l3),
        Some(&[l1, l2, l3]) => Hints::Three(l1, l2, l3),
        _ => return Err("the cache hints must be a vector of two or three constants".into()),
    };
    let block = Block2d {
        access,
        arrangement,
        element_bytes: element_bytes(module, data)?.into(),
        width: dimension(call, 3, "width")?,
        height: dimension(call, 4, "height")?,
        blocks: dimension(call, 2, "block count")?,
        data_bytes: data_bytes(module, call, access)?,
    };
    Ok((block, hints))
}

/// `lsc.load2d.typed.bti` and its like.
pub fn typed(module: Module, call: Call, access: Access) -> Result<(Block2d, Hints), Refusal> {
    expect_arguments(call, 7 + usize::from(access == Access::Store))?;
    let element_bytes = data_type(call, access).map_or(Ok(1), |ty| element_bytes(module, ty))?;
    let block = Block2d {
        access,
        arrangement: Arrangement::Typed,
        element_bytes: element_bytes.into(),
        width: dimension(call, 4, "width")?,
        height: dimension(call, 3, "height")?,
        blocks: 1,
        data_bytes: data_bytes(module, call, access)?,
    };
    Ok((block, hints(call, 0)?))
}

fn dimension(call: Call, at: usize, name: &str) -> Result<u64, Refusal> {
    constant_in(call, at, name, 1..=256)
}

fn data_type(call: Call, access: Access) -> Option<Type> {
    match access {
        Access::Load | Access::Atomic => Some(call.ty()),
        Access::Store => call.arguments().last().map(|data| data.ty()),
        Access::Prefetch => None,
    }
}

fn data_bytes(module: Module, call: Call, access: Access) -> Result<Option<u64>, Refusal> {
    let Some(ty) = data_type(call, access) else { return Ok(None) };
    Ok(Some(u64::from(ty.count()) * u64::from(element_bytes(module, ty)?)))
}
