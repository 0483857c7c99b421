//! The steps that work around a fault of llc. Each names a test which shows that llc still has it;
//! when that test fails with a new LLVM, the step can go.

pub mod alignment;
pub mod atomic_accesses;
pub mod atomic_scopes;
pub mod binding_names;
pub mod built_ins;
pub mod cast_chains;
pub mod compare_exchanges;
pub mod fast_flags;
pub mod fences;
pub mod index_widths;
pub mod initializers;
pub mod kernel_copies;
pub mod long_atomics;
pub mod member_paths;
pub mod member_pointers;
pub mod nan_tests;
pub mod nesting;
pub mod pointer_addresses;
pub mod pointer_strides;
pub mod pointer_variables;
pub mod printf_format;
pub mod private_addresses;
pub mod select_conditions;
pub mod stored_pointers;
pub mod table_arguments;
pub mod used_lists;
