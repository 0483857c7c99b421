//! What types hold. The *leaves* of a struct or an array are the scalars and vectors in it.

use super::{Builder, Module, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::RefCell;
use std::rc::Rc;

/// The most scalars and vectors in an aggregate that is taken apart.
pub const MAX_LEAVES: u64 = 4096;

pub fn is_odd_int(ty: Type) -> bool {
    ty.int_bits().is_some_and(|bits| !matches!(bits, 1 | 8 | 16 | 32 | 64))
}

pub fn is_mask(ty: Type) -> bool {
    ty.lanes().is_some() && ty.scalar().is_int(1)
}

/// What lies in a struct or an array, at any depth.
struct Contents {
    /// Each type of scalar or vector once, in order.
    leaf_types: Vec<Type>,
    leaf_count: u64,
    has_illegal_length: bool,
    element: Option<Type>,
}

thread_local! {
    /// A type can name another twice, so a walk that remembers nothing takes exponential time.
    static CONTENTS: RefCell<FxHashMap<Type, Rc<Contents>>> = RefCell::default();
}

/// Ends the loan of a module, after which no handle may be left.
pub(super) fn forget_types() {
    CONTENTS.take();
}

/// `None` for a type that is no aggregate.
fn contents(ty: Type) -> Option<Rc<Contents>> {
    if !is_aggregate(ty) {
        return None;
    }
    if let Some(known) = CONTENTS.with_borrow(|known| known.get(&ty).cloned()) {
        return Some(known);
    }
    let (members, length, element) = match ty.as_array() {
        Some((member, length)) => (vec![member], length, element_in_memory(member)),
        None => (ty.fields()?, 1, element_of_struct(ty)),
    };
    let (members, mut seen) = (members.into_iter(), FxHashSet::default());
    let found = Rc::new(Contents {
        leaf_types: members
            .clone()
            .flat_map(leaf_types)
            .filter(|&leaf| seen.insert(leaf))
            .collect(),
        leaf_count: members
            .clone()
            .map(leaf_count)
            .fold(0, u64::saturating_add)
            .saturating_mul(length),
        has_illegal_length: !(1..1 << 32).contains(&length)
            || members.clone().any(has_illegal_length),
        element,
    });
    CONTENTS.with_borrow_mut(|known| known.insert(ty, found.clone()));
    Some(found)
}

/// Whether it holds an array of no elements, or of 2^32 or more.
pub fn has_illegal_length(ty: Type) -> bool {
    contents(ty).is_some_and(|contents| contents.has_illegal_length)
}

/// The types of the scalars and vectors in `ty`, each once.
pub fn leaf_types(ty: Type) -> Vec<Type> {
    contents(ty).map_or_else(|| vec![ty], |contents| contents.leaf_types.clone())
}

/// Whether `ty`, or any leaf of it, passes `test`.
pub fn holds(ty: Type, test: impl Fn(Type) -> bool) -> bool {
    match contents(ty) {
        Some(contents) => contents.leaf_types.iter().copied().any(test),
        None => test(ty),
    }
}

pub fn holds_struct(ty: Type) -> bool {
    ty.as_array().map_or(ty.fields().is_some(), |array| holds_struct(array.0))
}

/// The one number type that a type is made of; bytes for packed bits, and the narrowest integer for
/// a struct of several types.
pub fn element_in_memory(ty: Type) -> Option<Type> {
    if let Some(contents) = contents(ty) {
        return contents.element;
    }
    if is_odd_int(ty) || ty.scalar().is_int(1) {
        return Some(ty.context().int(8));
    }
    number_bits(ty.scalar()).map(|_| ty.scalar())
}

fn number_bits(ty: Type) -> Option<u32> {
    ty.int_bits().or(ty.float_bits())
}

fn element_of_struct(ty: Type) -> Option<Type> {
    let filled = ty.fields()?.into_iter().filter(|&field| leaf_count(field) > 0);
    let elements: Vec<Type> = filled.map(element_in_memory).collect::<Option<_>>()?;
    // A union shows only its widest member.
    let narrowest = elements.iter().copied().filter_map(number_bits).min()?.min(32);
    let is_shared = |&own: &Type| own == elements[0] && number_bits(own) == Some(narrowest);
    Some(if elements.iter().all(is_shared) { elements[0] } else { ty.context().int(narrowest) })
}

pub fn is_aggregate(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::LLVMArrayTypeKind | TypeKind::LLVMStructTypeKind)
}

pub fn member(aggregate: Type, index: u32) -> Type {
    match (aggregate.as_array(), aggregate.fields()) {
        (Some((element, _)), _) => element,
        (_, Some(fields)) => fields[index as usize],
        _ => aggregate.scalar(),
    }
}

pub fn leaf_count(ty: Type) -> u64 {
    contents(ty).map_or(1, |contents| contents.leaf_count)
}

/// The path and the type of each scalar and vector in `ty`, in order.
pub fn leaves(ty: Type) -> Vec<(Vec<u32>, Type)> {
    let members = match (ty.as_array(), ty.fields()) {
        _ if leaf_count(ty) == 0 => return Vec::new(),
        (Some((element, length)), _) => vec![element; length as usize],
        (_, Some(fields)) => fields,
        _ => return vec![(Vec::new(), ty)],
    };
    let within = |(index, member): (u32, Type)| {
        leaves(member).into_iter().map(move |(path, leaf)| ([vec![index], path].concat(), leaf))
    };
    (0..).zip(members).flat_map(within).collect()
}

pub fn unpack(builder: &Builder, whole: Value) -> Vec<Value> {
    let leaf =
        |path: &[u32]| if path.is_empty() { whole } else { builder.extract_path(whole, path) };
    leaves(whole.ty()).iter().map(|(path, _)| leaf(path)).collect()
}

pub fn pack(builder: &Builder, ty: Type, values: &[Value]) -> Value {
    if !is_aggregate(ty) {
        return values[0];
    }
    let insert = |whole, ((path, _), &value): ((Vec<u32>, Type), _)| {
        builder.insert_path(whole, value, &path)
    };
    leaves(ty).into_iter().zip(values).fold(ty.undef(), insert)
}

/// The type and the offset of each member of an aggregate.
pub fn members(module: Module, ty: Type) -> Vec<(Type, u64)> {
    match ty.as_array() {
        Some((element, length)) => {
            (0..length).map(|at| (element, at * module.allocation_bytes(element))).collect()
        }
        None => (0..)
            .zip(ty.fields().expect("an aggregate"))
            .map(|(at, field)| (field, module.field_offset(ty, at)))
            .collect(),
    }
}

/// The bytes from the start of an aggregate to the member at `path`.
pub fn byte_offset(module: Module, mut ty: Type, path: &[u32]) -> u64 {
    let step = |&index: &u32| {
        let outer = ty;
        ty = member(outer, index);
        match outer.fields() {
            Some(_) => module.field_offset(outer, index),
            None => u64::from(index) * module.allocation_bytes(ty),
        }
    };
    path.iter().map(step).sum()
}
