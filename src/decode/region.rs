//! Decodes calls of the region intrinsics.

use super::{element_bytes, expect_arguments, expect_bytes_within_limit};
use crate::decode::Refusal;
use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::ir::{Call, Module, Type, Value};
use crate::plan::region::Region;
use crate::target::MAX_VECTOR_BYTES;
use crate::target::legality::{Form, PredicateForm, PredicatePurpose, RegionForm};

/// A well-formed rdregion or wrregion.
#[derive(Clone, Copy)]
pub struct RegionCall {
    /// The vector that is read, or the old value of a write.
    pub vector: Value,
    /// What a write stores.
    pub new: Option<Value>,
    /// Starts at 0 when `indirect` gives the start.
    pub region: Region,
    /// A byte index that is no scalar constant: one i16, or one for each row.
    pub indirect: Option<Value>,
    /// The mask of a write, unless it is `i1 true`.
    pub mask: Option<Value>,
}

/// A well-formed rdpredregion or wrpredregion.
#[derive(Clone, Copy)]
pub struct PredicateRegion {
    pub predicate: Value,
    pub new: Option<Value>,
    pub first: u32,
    pub lanes: u32,
}

#[derive(Clone, Copy)]
pub enum AnyRegion {
    Data(RegionCall),
    Predicate(PredicateRegion),
}

impl Callees {
    /// `None` for all but a well-formed rdregion or wrregion.
    pub fn region(&mut self, value: impl Into<Value>) -> Option<RegionCall> {
        let call = value.into().as_call()?;
        let Callee::Region(kind) = self.of(call) else { return None };
        match AnyRegion::decode(call.callee().module(), call, kind) {
            Ok(AnyRegion::Data(region)) => Some(region),
            _ => None,
        }
    }

    /// One with a constant index.
    pub fn direct_region(&mut self, value: impl Into<Value>) -> Option<RegionCall> {
        self.region(value).filter(|region| region.indirect.is_none())
    }
}

impl RegionCall {
    pub fn form(&self, module: Module) -> RegionForm {
        let ty = self.vector.ty();
        let element_bytes = module.scalar_bits(ty).expect("a decoded element") / 8;
        let is_scalar = |mask: Value| mask.ty().lanes().is_none() && !mask.is_constant();
        let plain = match self.new {
            Some(_) => self.region.write_form(element_bytes),
            None => self.region.read_form(element_bytes),
        };
        RegionForm {
            holds_pointers: ty.address_space().is_some(),
            holds_bfloat: ty.holds_bfloat(),
            has_scalar_mask: self.region.count > 1 && self.mask.is_some_and(is_scalar),
            ..plain
        }
    }
}

impl AnyRegion {
    pub fn decode(module: Module, call: Call, kind: RegionKind) -> Result<AnyRegion, Refusal> {
        match kind {
            RegionKind::Read { .. } | RegionKind::Write { .. } => {
                data_region(module, call, kind).map(AnyRegion::Data)
            }
            RegionKind::ReadPredicate | RegionKind::WritePredicate => {
                predicate_region(call, kind).map(AnyRegion::Predicate)
            }
        }
    }

    /// What the legality of this region of `call` depends on.
    pub fn form(&self, module: Module, call: Call, callees: &mut Callees) -> Form {
        match *self {
            AnyRegion::Data(region) => region.form(module).into(),
            AnyRegion::Predicate(PredicateRegion { predicate, new, first, lanes }) => {
                let purpose = if new.is_some() {
                    PredicatePurpose::Write
                } else if call.users().any(|user| matches!(callees.of(user), Callee::Message(_))) {
                    PredicatePurpose::Send
                } else {
                    PredicatePurpose::Select
                };
                let is_constant = predicate.is_constant() && !predicate.is_undef();
                let constant_lanes = is_constant.then(|| predicate.ty().count());
                PredicateForm { first, lanes, purpose, constant_lanes }.into()
            }
        }
    }
}

fn constant_i32(value: Value, name: &str) -> Result<i64, Refusal> {
    value.as_i32().ok_or_else(|| format!("the {name} must be a constant i32"))
}

/// The types of the whole vector and of the part that is read or written.
fn whole_and_part(call: Call, kind: RegionKind) -> Result<(Type, Type), Refusal> {
    let is_write = kind.is_write();
    let whole = call.operand(0).ty();
    if is_write && call.ty() != whole {
        return Err(format!(
            "the result must have the old value's type {whole}, not {}",
            call.ty()
        ));
    }
    let part = if is_write { call.operand(1).ty() } else { call.ty() };
    if part.scalar() != whole.scalar() {
        return Err(format!(
            "the region and the vector must have one element type, but are {part} and {whole}"
        ));
    }
    Ok((whole, part))
}

fn data_region(module: Module, call: Call, kind: RegionKind) -> Result<RegionCall, Refusal> {
    let is_write = kind.is_write();
    let float =
        matches!(kind, RegionKind::Read { float: true } | RegionKind::Write { float: true });
    expect_arguments(call, if is_write { 8 } else { 6 })?;
    let (whole, part) = whole_and_part(call, kind)?;
    let bytes = i64::from(element_bytes(module, whole)?);
    if float != whole.scalar().float_bits().is_some() {
        return Err(format!(
            "the f form is for floats and the i form for the rest, but the vector is {whole}"
        ));
    }
    expect_bytes_within_limit(u64::from(part.count()) * bytes as u64)?;

    let operand = |after_values: usize| call.operand(after_values + 1 + usize::from(is_write));
    let (count, width) = (part.count(), constant_i32(operand(1), "width")?);
    if width <= 0 || i64::from(count) % width != 0 {
        return Err(format!("the width must divide the region's {count} elements, but is {width}"));
    }
    let mut region = Region {
        start: 0,
        vstride: constant_i32(operand(0), "vertical stride")?,
        width: width as u32,
        stride: constant_i32(operand(2), "stride")?,
        count,
    };

    let (index, rows) = (operand(3), count / region.width);
    if !index.ty().scalar().is_int(16) || index.ty().lanes().is_some_and(|lanes| lanes != rows) {
        return Err(format!("the index must be i16 or <{rows} x i16>, not {}", index.ty()));
    }
    if !operand(4).ty().is_int(32) {
        return Err(format!("the parent width must be i32, not {}", operand(4).ty()));
    }
    match index.as_signed() {
        Some(at) if at < 0 => {
            return Err(format!(
                "the index is a signed i16, so {} is past the largest, {}",
                at as u16,
                MAX_VECTOR_BYTES - 1
            ));
        }
        Some(at) if at % bytes != 0 => {
            return Err(format!(
                "the byte index {at} must be a multiple of the element size {bytes}"
            ));
        }
        Some(at) => {
            region.start = at / bytes;
            expect_in_bounds(region, whole, bytes)?;
        }
        None => {}
    }

    let mask = is_write.then(|| operand(5));
    if let Some(ty) = mask.map(Value::ty)
        && (!ty.scalar().is_int(1) || ty.lanes().is_some_and(|lanes| lanes != count))
    {
        return Err(format!("the mask must be i1 or <{count} x i1>, not {ty}"));
    }
    Ok(RegionCall {
        vector: call.operand(0),
        new: is_write.then(|| call.operand(1)),
        region,
        indirect: index.as_signed().is_none().then_some(index),
        mask: mask.filter(|mask| mask.as_unsigned() != Some(1)),
    })
}

fn expect_in_bounds(region: Region, whole: Type, bytes: i64) -> Result<(), Refusal> {
    let (low, high) = region.bounds();
    if low < 0 || high >= whole.count().into() {
        return Err(format!(
            "the region is out of bounds: it covers elements {low} to {high} of {whole}"
        ));
    }
    if high * bytes >= MAX_VECTOR_BYTES as i64 {
        return Err(format!("the region reaches byte {}, past the i16 index", high * bytes));
    }
    Ok(())
}

fn predicate_region(call: Call, kind: RegionKind) -> Result<PredicateRegion, Refusal> {
    let is_write = kind.is_write();
    expect_arguments(call, if is_write { 3 } else { 2 })?;
    let (whole, part) = whole_and_part(call, kind)?;
    if whole.lanes().is_none() || part.lanes().is_none() || !whole.scalar().is_int(1) {
        return Err(format!(
            "the predicate and its region must be vectors of i1, not {whole} and {part}"
        ));
    }
    // A misaligned region is repaired through a vector of i16.
    expect_bytes_within_limit(2 * u64::from(whole.count()))?;
    let first = constant_i32(call.operand(1 + usize::from(is_write)), "lane offset")?;
    let last = first + i64::from(part.count()) - 1;
    if first < 0 || last >= whole.count().into() {
        return Err(format!(
            "the region is out of bounds: it covers lanes {first} to {last} of {whole}"
        ));
    }
    Ok(PredicateRegion {
        predicate: call.operand(0),
        new: is_write.then(|| call.operand(1)),
        first: first as u32,
        lanes: part.count(),
    })
}
