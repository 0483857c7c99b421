//! What `genx_launch` needs of a module: an entry point for each kernel, and its variables.
//!
//! ```text
//! define spir_kernel void @f(ptr %p, i32 %n)    entry(arguments): f(*arguments[0], *arguments[1])
//!                                               find_kernel():    offer("f", entry, 2)
//! ```

use super::local::{DECLARED_BYTES, host_address};
use super::{runtime, traps};
use crate::decode::work_item::{BuiltIn, WorkItem};
use crate::driver::Session;
use crate::ir::{Builder, Function, Global, Module, Value};
use crate::target::space::LOCAL;
use rustc_hash::FxHashSet;

/// The room after a parameter's local memory, so that an overrun does not land in the next.
const LOCAL_GAP: i64 = 1 << 16;

pub const UNMAPPED: &str = "the emulator has ids and barriers only as GenX intrinsics; run genx-kernel first, as --kernel NAME does";

#[derive(Default)]
pub struct Launch {
    kernels: Vec<Function>,
    /// The kernels, and all that they call.
    reached: FxHashSet<Function>,
    variables: Vec<Global>,
}

impl Launch {
    /// A program that has its own `main`, and does not ask for a launch, gets none.
    pub fn of(module: Module, functions: &[Function]) -> Launch {
        if module.function("main").is_some() && module.function(runtime::LAUNCH).is_none() {
            return Launch::default();
        }
        let is_kernel = |function: &Function| {
            function.is_spir_kernel() || function.attribute("CMGenxMain").is_some()
        };
        let kernels: Vec<Function> = functions.iter().copied().filter(is_kernel).collect();
        let (mut reached, mut unvisited) = (FxHashSet::default(), kernels.clone());
        while let Some(function) = unvisited.pop() {
            if reached.insert(function) {
                unvisited.extend(function.instructions().filter_map(|at| at.callee()));
            }
        }
        let is_own = |variable: &Global| !variable.value().name().starts_with("llvm.");
        Launch { kernels, reached, variables: module.globals().filter(is_own).collect() }
    }

    pub fn reaches(&self, function: Function) -> bool {
        self.reached.contains(&function)
    }

    /// A host may define these itself, so they are no error.
    pub fn warn_of_unmapped(&self, session: &mut Session, function: Function) {
        let is_unmapped = |operand: Value| match (operand.as_function(), operand.as_global()) {
            (Some(callee), _) => WorkItem::is_named_by(callee),
            (_, Some(variable)) => BuiltIn::of_variable(variable).is_some(),
            _ => false,
        };
        if let Some(at) = function.instructions().find(|at| at.operands().any(is_unmapped)) {
            session.warn(at, c"Unmapped", UNMAPPED.into());
        }
    }

    /// Must come before local variables lose their names.
    pub fn list_variables(&self, module: Module) {
        if self.kernels.is_empty() {
            return;
        }
        let builder = &Builder::new(module);
        runtime::define(builder, "allow_variables", &[]);
        for variable in &self.variables {
            let pointer = variable.value();
            let bytes = match variable.initializer() {
                Some(content) => module.allocation_bytes(content.ty()),
                None if pointer.ty().address_space() == Some(LOCAL) => DECLARED_BYTES,
                None => continue,
            };
            let name = runtime::text(builder, &pointer.name());
            let start = builder.from_bits(host_address(builder, pointer), name.ty());
            runtime::perform(builder, "allow", &[name, start, builder.int(64, bytes as i64)]);
        }
        builder.ret(None);
    }

    /// `floor` is the first offset of local memory after the variables.
    pub fn add_entry_points(&self, session: &mut Session, floor: u64) {
        if self.kernels.is_empty() {
            return;
        }
        let builder = &Builder::new(session.module);
        let entries: Vec<Function> =
            self.kernels.iter().map(|&kernel| entry_point(builder, kernel, floor)).collect();
        let count = runtime::define(builder, "find_kernel", &[builder.int_type(32)])[0];
        for (kernel, entry) in self.kernels.iter().zip(entries) {
            let name = runtime::text(builder, &kernel.name());
            let entry = builder.point_to(entry.value(), builder.int_type(8));
            let takes = builder.int(32, traps::own_parameters(*kernel).len() as i64);
            runtime::perform(builder, "offer", &[name, entry, takes, count]);
        }
        builder.ret(None);
        runtime::offer_launch(builder);
    }
}

fn entry_point(builder: &Builder, kernel: Function, floor: u64) -> Function {
    let (module, pointer) = (builder.module(), runtime::byte_pointer(builder));
    let entry = module.add_function("", module.context().void().function(&[pointer]));
    entry.hide();
    builder.at_end(entry.append_block());
    if let Some(bytes) = kernel.attribute("VCSLMSize").and_then(|text| text.parse::<u32>().ok()) {
        runtime::perform(builder, "reserve", &[builder.int(64, 0), builder.int(64, bytes.into())]);
    }
    let list = entry.parameters().next().expect("the arguments");
    let argument = |(index, parameter): (u32, Value)| {
        let slot = builder.gep(pointer, list, &[builder.int(64, index.into())]);
        let (given, ty) = (builder.load(pointer, slot, 8).value(), parameter.ty());
        if kernel.parameter_has_flag(index, "byval") {
            builder.from_bits(builder.to_bits(own_copy(builder, given, kernel, index)), ty)
        } else if ty.is_pointer() && ty.address_space() == Some(LOCAL) {
            builder.from_bits(local_argument(builder, given, floor), ty)
        } else {
            builder.load(ty, given, 1).value()
        }
    };
    let arguments: Vec<Value> = (0..).zip(traps::own_parameters(kernel)).map(argument).collect();
    traps::call_and_report(builder, kernel, arguments);
    builder.ret(None);
    entry
}

/// The kernel may read its argument in place once it is inlined, and only its stack is its own.
fn own_copy(builder: &Builder, given: Value, kernel: Function, parameter: u32) -> Value {
    let (module, content) = (builder.module(), kernel.copied_type(parameter));
    let content = content.expect("it is passed by value");
    let align = kernel.parameter_alignment(parameter).unwrap_or(module.alignment_of(content));
    let bytes = builder.int_type(8).array(module.allocation_bytes(content) as u32);
    let copy = builder.aligned_alloca(bytes, align as u32).value();
    builder.store(builder.load(bytes, given, 1).value(), copy, 1);
    copy
}

/// Every work-item of the group finds the same offset.
fn local_argument(builder: &Builder, given: Value, floor: u64) -> Value {
    let bytes = builder.zext_or_trunc(builder.load(builder.int_type(32), given, 1).value(), 64);
    let [gap, alignment, floor] = [LOCAL_GAP, 256, floor as i64].map(|own| builder.int(64, own));
    let arguments = [builder.add(bytes, gap), alignment, floor];
    let offset = runtime::call(builder, "push", bytes.ty(), &arguments);
    runtime::perform(builder, "reserve", &[offset, bytes]);
    offset
}
