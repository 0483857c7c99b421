//! The types in which the bytes of a struct or an array travel to a kernel.
//!
//! A `byval` copy has all bytes of its type, and a union keeps data in the padding of its first member.
//! A shader's value has no padding. Intel's back end passes each field on its own, and misplaces those
//! of a packed struct.

use crate::ir::contents::{byte_offset, is_odd_int, leaf_count, leaves};
use crate::ir::{Module, Type};

/// The back end's old version takes some 250 fields and arguments in all.
const MOST_FIELDS: u64 = 16;

/// Whether passing its fields is as good as passing its bytes.
pub fn is_its_fields(module: Module, ty: Type) -> bool {
    leaf_count(ty) <= MOST_FIELDS && is_dense(module, ty)
}

/// Whether each byte belongs to a plain number or a pointer, at an offset that suits it.
fn is_dense(module: Module, ty: Type) -> bool {
    if let Some((element, length)) = ty.as_array() {
        return length > 0 && is_dense(module, element);
    }
    if let Some(fields) = ty.fields() {
        let is_fit = |&field: &Type| {
            is_dense(module, field) && module.alignment_of(field) <= module.alignment_of(ty)
        };
        return !fields.is_empty() && is_filled(module, ty, &fields) && fields.iter().all(is_fit);
    }
    let is_odd = is_odd_int(ty) || ty.is_int(1) || ty.holds_bfloat();
    ty.lanes().is_none() && !is_odd && module.scalar_bits(ty).is_some_and(|bits| bits <= 64)
}

fn is_filled(module: Module, structure: Type, fields: &[Type]) -> bool {
    let sizes = fields.iter().map(|&field| module.allocation_bytes(field));
    sizes.sum::<u64>() == module.allocation_bytes(structure)
}

/// The widest word that fills so many bytes, and how many of it do.
fn words(module: Module, bytes: u64) -> (Type, u32) {
    let width = 1 << bytes.trailing_zeros().min(2);
    (module.context().int(8 * width), bytes as u32 / width)
}

pub fn vector_of_words(module: Module, ty: Type) -> Type {
    let (word, count) = words(module, module.allocation_bytes(ty));
    word.vector(count)
}

/// The pointers stay where they are, since a shader gets a binding for each.
pub fn words_and_pointers(module: Module, ty: Type) -> Type {
    let gap = |bytes: u64| {
        let (word, count) = words(module, bytes);
        (count > 0).then(|| word.array(count))
    };
    let (mut fields, mut filled) = (Vec::new(), 0);
    for (path, leaf) in leaves(ty).into_iter().filter(|(_, leaf)| leaf.address_space().is_some()) {
        let offset = byte_offset(module, ty, &path);
        fields.extend(gap(offset - filled));
        fields.push(leaf);
        filled = offset + module.allocation_bytes(leaf);
    }
    fields.extend(gap(module.allocation_bytes(ty) - filled));
    let natural = module.context().structure(&fields);
    if is_filled(module, natural, &fields) {
        natural
    } else {
        module.context().packed_structure(&fields)
    }
}
