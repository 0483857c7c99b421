//! The types of descriptors and of arrays, and the numbering of the leaves that they hold.

use crate::decode::view::{SIZES, View};
use crate::ir::contents::is_aggregate;
use crate::ir::{Builder, Type, Value};
use smallvec::{SmallVec, smallvec};

/// Larger arrays are not seen through, since the work grows with uses times leaves.
const MAX_LEAVES: u64 = 1024;

pub type Path = SmallVec<[u32; 4]>;

/// An aggregate that is seen through.
pub enum LeafShape {
    View(View),
    /// Nested arrays of scalars or vectors: the lengths, outermost first.
    Array(Path),
}

impl LeafShape {
    pub fn of(ty: Type) -> Option<LeafShape> {
        let (mut element, mut lengths, mut leaves) = (ty, Path::new(), 1u64);
        while let Some((inner, length)) = element.as_array() {
            leaves = leaves.checked_mul(length.max(1)).filter(|&leaves| leaves <= MAX_LEAVES)?;
            lengths.push(length as u32);
            element = inner;
        }
        match lengths.is_empty() {
            true => View::of(ty).map(LeafShape::View),
            false => (!is_aggregate(element)).then_some(LeafShape::Array(lengths)),
        }
    }

    pub fn leaves(&self) -> u32 {
        self.span(&[]).len() as u32
    }

    /// The leaves under a path.
    pub fn span(&self, path: &[u32]) -> std::ops::Range<u32> {
        let (start, count) = match (self, path) {
            (LeafShape::View(view), []) => (0, view.stride(view.rank)),
            (LeafShape::View(_), &[field @ ..SIZES]) => (field, 1),
            (LeafShape::View(view), &[array]) => (SIZES + (array - SIZES) * view.rank, view.rank),
            (LeafShape::View(view), &[array, at, ..]) => {
                (SIZES + (array - SIZES) * view.rank + at, 1)
            }
            (LeafShape::Array(lengths), _) => {
                let row = path.iter().zip(lengths).fold(0, |row, (at, length)| row * length + at);
                let count = lengths[path.len()..].iter().product::<u32>();
                (row * count, count)
            }
        };
        start..start + count
    }

    pub fn path(&self, mut leaf: u32) -> Path {
        match self {
            LeafShape::View(_) if leaf < SIZES => smallvec![leaf],
            LeafShape::View(View { rank, .. }) => {
                smallvec![SIZES + (leaf - SIZES) / rank, (leaf - SIZES) % rank]
            }
            LeafShape::Array(lengths) => {
                let mut path = lengths.clone();
                for length in path.iter_mut().rev() {
                    (leaf, *length) = (leaf / *length, leaf % *length);
                }
                path
            }
        }
    }
}

fn shape(ty: Type) -> LeafShape {
    LeafShape::of(ty).expect("a descriptor or an array within the limit")
}

pub fn leaf_type(ty: Type, leaf: u32) -> Type {
    shape(ty).path(leaf).iter().fold(ty, |ty, &at| match ty.fields() {
        Some(fields) => fields[at as usize],
        None => ty.as_array().expect("a path leads through aggregates").0,
    })
}

pub fn extract(builder: &Builder, whole: Value, leaf: u32) -> Value {
    builder.extract_path(whole, &shape(whole.ty()).path(leaf))
}

pub fn insert(builder: &Builder, whole: Value, leaf: u32, value: Value) -> Value {
    builder.insert_path(whole, value, &shape(whole.ty()).path(leaf))
}

pub fn unpack(builder: &Builder, whole: Value) -> Vec<Value> {
    (0..shape(whole.ty()).leaves()).map(|leaf| extract(builder, whole, leaf)).collect()
}

pub fn pack(builder: &Builder, ty: Type, leaves: &[Value]) -> Value {
    let shape = shape(ty);
    let insert = |whole, (leaf, &value)| builder.insert_path(whole, value, &shape.path(leaf));
    (0..).zip(leaves).fold(ty.undef(), insert)
}
