//! To LLVM the first member of a variable is the variable; to a shader it is not, and llc does not
//! always add the missing steps. So each access gets the whole path to its member.
//!
//! Needed for LLVM 22: test/spirv/llc/member-paths.ll

use crate::ir::walk::{edit_each, memory_accesses};
use crate::ir::{Builder, Definition};
use crate::passes::spirv::analysis::paths::path_to;
use crate::passes::spirv::support::address::member_address;

pub fn run(builder: &Builder, function: Definition) {
    edit_each(builder, memory_accesses(function), |access| {
        let Some(path) = path_to(builder.module(), access.pointer(), access.moved_type()) else {
            return;
        };
        let address = match path.members[..] {
            [] => path.base,
            _ => member_address(builder, path.whole, path.base, &path.members),
        };
        access.set_operand(access.pointer_index(), address);
    });
}
