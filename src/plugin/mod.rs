//! The edge between LLVM and Rust: what `opt` and the C++ shim call.
//!
//! The `unsafe` here rests on the shim: it passes a row of the table, a live module, a function of that
//! module or null, and text with its length, and keeps none of our pointers but the static names.

mod front_end;
mod sink;

use crate::ir::{Function, LATER_PLUGIN_CALLBACKS, Module, PLUGIN_API_VERSION};
use crate::passes::{PASSES, Pass};
use inkwell::llvm_sys::prelude::{LLVMModuleRef, LLVMValueRef};
use sink::LlvmSink;
use std::ffi::{c_char, c_int, c_void};
use std::{ptr, slice};

unsafe extern "C" {
    fn genx_register_passes(pass_builder: *mut c_void);
    fn genx_before_back_end(_: *mut c_void, _: *mut c_void, _: c_int, _: *mut c_void) -> bool;
}

/// Takes the module, the target machine, the kind of file and the output stream.
type BeforeBackEnd = unsafe extern "C" fn(*mut c_void, *mut c_void, c_int, *mut c_void) -> bool;

/// `MaxPasses` in the shim.
const _: () = assert!(PASSES.len() <= 32);

/// LLVM's `PassPluginLibraryInfo`.
#[repr(C)]
pub struct PluginInfo {
    api_version: u32,
    name: *const c_char,
    version: *const c_char,
    register: unsafe extern "C" fn(*mut c_void),
    before_back_end: [BeforeBackEnd; LATER_PLUGIN_CALLBACKS],
}

/// Exported from Rust, since a cdylib hides the shim's symbols.
#[unsafe(no_mangle)]
pub extern "C" fn llvmGetPassPluginInfo() -> PluginInfo {
    PluginInfo {
        api_version: PLUGIN_API_VERSION,
        name: c"genx-lower".as_ptr(),
        version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        register: genx_register_passes,
        before_back_end: [genx_before_back_end; LATER_PLUGIN_CALLBACKS],
    }
}

#[unsafe(no_mangle)]
extern "C" fn genx_pass_name(index: u32) -> *const c_char {
    PASSES.get(index as usize).map_or(ptr::null(), |pass| pass.name.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn genx_pass_runs_on_functions(index: u32) -> bool {
    PASSES[index as usize].runs_on_functions()
}

/// Runs a pass on `function`, or on the module if that is null; tells whether anything changed.
#[unsafe(no_mangle)]
unsafe extern "C" fn genx_run_pass(
    index: u32,
    options: *const u8,
    length: usize,
    module: LLVMModuleRef,
    function: LLVMValueRef,
) -> bool {
    let pass = &PASSES[index as usize];
    let options = String::from_utf8_lossy(unsafe { slice::from_raw_parts(options, length) });
    let function = unsafe { Function::from_raw(function) };
    unsafe { Module::lend_raw(module, |module| run_for_llvm(pass, &options, module, function)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn genx_run_for_front_end(module: LLVMModuleRef) -> bool {
    unsafe { Module::lend_raw(module, front_end::run) }
}

fn run_for_llvm(pass: &Pass, options: &str, module: Module, function: Option<Function>) -> bool {
    let mut sink = LlvmSink::new(module.context(), pass.name);
    let changed = pass.run_with_text(options, module, function, &mut sink);
    sink.finish();
    changed
}
