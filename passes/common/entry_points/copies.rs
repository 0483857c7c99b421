//! The type in which a `byval` argument travels.
//!
//! The copy has all bytes of its type, and a union keeps data in the padding of its first member. A
//! value of that type has no padding, and Intel's back end passes only the fields.

use crate::ir::contents::{byte_offset, is_odd_int, leaves};
use crate::ir::{Module, Type};
use crate::target::lacks::Lacks;

/// A type of the same size, in which each byte belongs to a plain number or a pointer.
pub fn without_padding(module: Module, lacks: Lacks, ty: Type) -> Type {
    if is_dense(module, ty) {
        return ty;
    }
    let size = module.allocation_bytes(ty);
    let words = |bytes: u64| {
        let word = 1 << bytes.trailing_zeros().min(2);
        (bytes > 0).then(|| module.context().int(8 * word).array(bytes as u32 / word))
    };
    let (mut fields, mut filled) = (Vec::new(), 0);
    // A shader gets a binding for each pointer.
    for (path, leaf) in leaves(ty) {
        if lacks.kernels && leaf.address_space().is_some() {
            let offset = byte_offset(module, ty, &path);
            fields.extend(words(offset - filled));
            fields.push(leaf);
            filled = offset + module.allocation_bytes(leaf);
        }
    }
    fields.extend(words(size - filled));
    let natural = module.context().structure(&fields);
    if module.allocation_bytes(natural) == size {
        natural
    } else {
        module.context().packed_structure(&fields)
    }
}

fn is_dense(module: Module, ty: Type) -> bool {
    if let Some((element, length)) = ty.as_array() {
        return length > 0 && is_dense(module, element);
    }
    if let Some(fields) = ty.fields() {
        let filled: u64 = fields.iter().map(|&field| module.allocation_bytes(field)).sum();
        return !fields.is_empty()
            && filled == module.allocation_bytes(ty)
            && fields.into_iter().all(|field| is_dense(module, field));
    }
    let is_odd = is_odd_int(ty) || ty.is_int(1) || ty.holds_bfloat();
    ty.lanes().is_none() && !is_odd && module.scalar_bits(ty).is_some_and(|bits| bits <= 64)
}
