//! Which types SPIR-V has, and the leaves of aggregates.

use crate::ir::Type;
use crate::target::spirv::Flavour;

/// The most scalars and vectors in an aggregate that is taken apart.
pub const MAX_LEAVES: u64 = 4096;

pub fn is_odd_int(ty: Type) -> bool {
    ty.int_bits().is_some_and(|bits| !matches!(bits, 1 | 8 | 16 | 32 | 64))
}

pub fn is_mask(ty: Type) -> bool {
    ty.lanes().is_some() && ty.scalar().is_int(1)
}

pub fn is_illegal_vector(flavour: Flavour, ty: Type) -> bool {
    ty.lanes().is_some_and(|lanes| !flavour.has_vector(lanes) || ty.scalar().is_pointer())
}

/// Whether `ty`, or anything that it holds, passes `test`.
pub fn holds(ty: Type, test: &impl Fn(Type) -> bool) -> bool {
    match (ty.as_array(), ty.fields()) {
        (Some((element, _)), _) => holds(element, test),
        (_, Some(fields)) => fields.into_iter().any(|field| holds(field, test)),
        _ => test(ty),
    }
}

pub fn is_legal_value(flavour: Flavour, ty: Type) -> bool {
    match (ty.as_array(), ty.fields()) {
        (Some((element, length)), _) => {
            (1..1 << 32).contains(&length) && is_legal_value(flavour, element)
        }
        (_, Some(fields)) => fields.into_iter().all(|field| is_legal_value(flavour, field)),
        _ => !is_odd_int(ty) && !is_illegal_vector(flavour, ty),
    }
}

pub fn holds_struct(ty: Type) -> bool {
    ty.as_array().map_or(ty.fields().is_some(), |array| holds_struct(array.0))
}

/// LLVM packs a mask into bits in memory, where SPIR-V gives a boolean no layout.
pub fn is_legal_in_memory(flavour: Flavour, ty: Type) -> bool {
    is_legal_value(flavour, ty) && !holds(ty, &|leaf| leaf.scalar().is_int(1))
}

/// The one number type that a type is made of; bytes for packed bits, and the narrowest integer for
/// a struct of several types.
pub fn element_in_memory(mut ty: Type) -> Option<Type> {
    while let Some((element, _)) = ty.as_array() {
        ty = element;
    }
    let bits = |number: Type| number.int_bits().or(number.float_bits());
    if let Some(fields) = ty.fields() {
        let filled = fields.into_iter().filter(|&field| leaf_count(field) > 0);
        let elements: Vec<Type> = filled.map(element_in_memory).collect::<Option<_>>()?;
        // A union shows only its widest member.
        let narrowest = elements.iter().filter_map(|&own| bits(own)).min()?.min(32);
        let is_shared = |&own: &Type| own == elements[0] && bits(own) == Some(narrowest);
        return Some(if elements.iter().all(is_shared) {
            elements[0]
        } else {
            ty.context().int(narrowest)
        });
    }
    if is_odd_int(ty) || ty.scalar().is_int(1) {
        return Some(ty.context().int(8));
    }
    bits(ty.scalar()).map(|_| ty.scalar())
}

pub fn is_aggregate(ty: Type) -> bool {
    ty.as_array().is_some() || ty.fields().is_some()
}

pub fn member(aggregate: Type, index: u32) -> Type {
    match (aggregate.as_array(), aggregate.fields()) {
        (Some((element, _)), _) => element,
        (_, Some(fields)) => fields[index as usize],
        _ => aggregate.scalar(),
    }
}

pub fn leaf_count(ty: Type) -> u64 {
    match (ty.as_array(), ty.fields()) {
        (Some((element, length)), _) => leaf_count(element).saturating_mul(length),
        (_, Some(fields)) => fields.into_iter().map(leaf_count).fold(0, u64::saturating_add),
        _ => 1,
    }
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
