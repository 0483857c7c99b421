//! Descriptors, and the accesses through them. The leaves of a descriptor are numbered so:
//!
//!     {ptr allocated, ptr aligned, iN offset, [R x iN] sizes, [R x iN] strides}
//!          0              1           2        3 ..            3 + R ..

use super::{Refusal, element_bytes, expect_lanes_within_limit, expect_ordinary_call};
use crate::ir::{Call, Module, Type, Value};

/// A subview names the dimensions to drop by the bits of an i32.
pub const MAX_RANK: u32 = 32;

pub const ALLOCATED: u32 = 0;

pub const ALIGNED: u32 = 1;

pub const OFFSET: u32 = 2;

pub const SIZES: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    pub space: u32,
    pub index: Type,
    pub rank: u32,
}

impl View {
    /// `role` names the value in a refusal.
    pub fn decode(ty: Type, role: &str) -> Result<View, Refusal> {
        let Some((view, aligned_space)) = View::with_aligned_space(ty) else {
            return Err(format!(
                "the {role} must be a descriptor {{ptr, ptr, iN, [R x iN], [R x iN]}} with iN i32 or i64, not {ty}"
            ));
        };
        if view.space != aligned_space {
            return Err(format!(
                "the {role}'s pointers disagree on their address space: {} and {aligned_space}",
                view.space
            ));
        }
        if view.rank > MAX_RANK {
            return Err(format!("the {role}'s rank {} is past the limit of {MAX_RANK}", view.rank));
        }
        Ok(view)
    }

    pub fn of(ty: Type) -> Option<View> {
        let (view, aligned_space) = View::with_aligned_space(ty)?;
        (view.space == aligned_space && view.rank <= MAX_RANK).then_some(view)
    }

    fn with_aligned_space(ty: Type) -> Option<(View, u32)> {
        let fields = ty.fields()?;
        let (&[allocated, aligned, index], arrays) = fields.split_first_chunk()?;
        let rank = match *arrays {
            [] => 0,
            [sizes, strides] if sizes == strides => {
                sizes.as_array().filter(|&(element, _)| element == index)?.1
            }
            _ => return None,
        };
        let space =
            |pointer: Type| if pointer.is_pointer() { pointer.address_space() } else { None };
        let view = View { space: space(allocated)?, index, rank: rank.try_into().ok()? };
        (index.is_int(32) || index.is_int(64)).then_some((view, space(aligned)?))
    }

    pub fn size(self, dimension: u32) -> u32 {
        SIZES + dimension
    }

    pub fn stride(self, dimension: u32) -> u32 {
        SIZES + self.rank + dimension
    }

    /// The dimension whose size is this leaf.
    pub fn dimension_sized_by(self, leaf: u32) -> Option<u32> {
        leaf.checked_sub(SIZES).filter(|&dimension| dimension < self.rank)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ViewOperation {
    Gather,
    Scatter,
    MaskedLoad,
    MaskedStore,
}

impl ViewOperation {
    pub fn writes(self) -> bool {
        matches!(self, ViewOperation::Scatter | ViewOperation::MaskedStore)
    }

    /// Whether each lane has its own indices; otherwise the lanes walk the last dimension.
    pub fn is_indexed(self) -> bool {
        matches!(self, ViewOperation::Gather | ViewOperation::Scatter)
    }
}

#[derive(Clone, Copy)]
pub struct ViewAccess {
    pub call: Call,
    pub view: View,
    pub operation: ViewOperation,
    pub element_bytes: u32,
}

impl ViewAccess {
    /// `None` for a call of another `memref.*` function.
    pub fn of(module: Module, call: Call) -> Option<Result<ViewAccess, Refusal>> {
        let operation = match call.callee().name().split('.').nth(1)? {
            "gather" => ViewOperation::Gather,
            "scatter" => ViewOperation::Scatter,
            "maskedload" => ViewOperation::MaskedLoad,
            "maskedstore" => ViewOperation::MaskedStore,
            _ => return None,
        };
        Some(ViewAccess::decode(module, call, operation))
    }

    fn decode(module: Module, call: Call, operation: ViewOperation) -> Result<ViewAccess, Refusal> {
        expect_ordinary_call(call, 4)?;
        let view = View::decode(call.operand(0).ty(), "view")?;
        let (mask, data) = (call.operand(2).ty(), call.operand(3).ty());
        let lanes = data.lanes().ok_or_else(|| format!("the data must be a vector, not {data}"))?;
        expect_lanes_within_limit(lanes)?;
        let element_bytes = element_bytes(module, data)?;
        if mask != module.context().int(1).vector(lanes) {
            return Err(format!("the mask must be <{lanes} x i1>, not {mask}"));
        }
        let result = if operation.writes() { module.context().void() } else { data };
        if call.ty() != result {
            return Err(format!("the result must be {result}, not {}", call.ty()));
        }
        let index = if operation.is_indexed() { view.index.vector(lanes) } else { view.index };
        expect_per_dimension(call.operand(1), "indices", view.rank, index)?;
        if !operation.is_indexed() && view.rank == 0 {
            return Err("rank mismatch: a view of rank 0 has no dimension to walk".into());
        }
        Ok(ViewAccess { call, view, operation, element_bytes })
    }
}

pub fn expect_per_dimension(
    array: Value,
    role: &str,
    rank: u32,
    element: Type,
) -> Result<(), Refusal> {
    let (found, wanted) = (array.ty(), element.array(rank));
    match found.as_array() {
        _ if found == wanted => Ok(()),
        Some((_, length)) if length != u64::from(rank) => {
            Err(format!("rank mismatch: the view has rank {rank}, but there are {length} {role}"))
        }
        _ => Err(format!("the {role} must be {wanted}, in the view's index width, not {found}")),
    }
}
