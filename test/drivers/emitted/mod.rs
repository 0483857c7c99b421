//! The route that users take: one command from a function to a binary, which then runs from its
//! layout file alone. `make test-latest` runs these tests with Debian unstable's validator.

mod addresses;
mod arithmetic;
mod common_functions;
mod entry_points;
mod front_ends;
mod groups;
mod memory;
mod narrow_types;
mod opencl_c;
mod plain_c;
mod sizes;

use crate::spirv::{Argument, FLAVOURS, Flavour};
use crate::support::{succeed, tool};
use pretty_assertions::assert_eq;
use std::fmt::Debug;

/// A number as it lies in a buffer.
pub trait Number: Copy + PartialEq + Debug {
    fn bytes(self) -> Vec<u8>;
    fn read(bytes: &[u8]) -> Self;
}

macro_rules! numbers {
    ($($ty:ty),*) => {$(
        impl Number for $ty {
            fn bytes(self) -> Vec<u8> {
                self.to_le_bytes().into()
            }

            fn read(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().unwrap())
            }
        }
    )*};
}

numbers!(u8, i8, u16, i32, u32, i64, f32, f64);

pub fn bytes<T: Number>(numbers: impl IntoIterator<Item = T>) -> Vec<u8> {
    numbers.into_iter().flat_map(T::bytes).collect()
}

pub fn numbers<T: Number>(bytes: &[u8]) -> Vec<T> {
    bytes.chunks(size_of::<T>()).map(T::read).collect()
}

/// The IR that clang makes of OpenCL C at a level such as `-O2`.
pub fn from_opencl_c(level: &str, source: String) -> String {
    let options =
        "-x cl -cl-std=CL2.0 --target=spirv64 -include opencl-c.h -w -S -emit-llvm - -o -";
    succeed(tool(22, "clang").arg(level).args(options.split(' ')), source)
}

/// Runs `@f`, whose parameters are the buffers, in one group of this size. `PTR` is a global pointer.
pub fn run(flavour: Flavour, ir: &str, size: usize, buffers: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let ir = ir.replace("PTR", "ptr addrspace(1)");
    let program = flavour.emit(&ir, &["--kernel", "f", "--workgroup", &format!("{size},1,1")]);
    let mut buffers = buffers.to_vec();
    program.launch(&Vec::from_iter((0..buffers.len()).map(Argument::Buffer)), &mut buffers, 1);
    buffers
}

/// In both environments, the last buffer must end as `expected`.
pub fn expect<T: Number>(ir: &str, size: usize, buffers: &[Vec<u8>], expected: &[T]) {
    for flavour in FLAVOURS {
        let results = run(flavour, ir, size, buffers);
        assert_eq!(numbers::<T>(results.last().unwrap()), expected, "{flavour:?}");
    }
}

/// Whether a float is within `tolerance` of another, relative to its size, or as special as that.
pub fn is_close(found: f32, expected: f32, tolerance: f32) -> bool {
    found == expected
        || found.is_nan() && expected.is_nan()
        || expected.is_finite() && (found - expected).abs() <= tolerance * expected.abs().max(1e-30)
}
