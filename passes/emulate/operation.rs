//! Tells what the emulator does with a call that is neither a message nor a region.

use super::arithmetic::Arithmetic;
use super::frame::Frame;
use super::launch::UNMAPPED;
use super::maths::Maths;
use super::thread::Thread;
use super::tile::Tile;
use super::{product, with_junk};
use crate::decode::mangling::plain_name;
use crate::decode::opencl;
use crate::decode::work_item::WorkItem;
use crate::decode::{Refusal, expect_arguments};
use crate::ir::{Builder, Call, IntPredicate, Value};
use crate::target::dpas::Product;
use crate::target::intrinsics::base_name;

pub enum Operation {
    /// Only steers the back end, or orders accesses, which the emulator makes in order anyway.
    Nothing,
    Identity,
    Arithmetic(Arithmetic),
    Maths(Maths),
    Thread(Thread),
    Tile(Tile),
    Product(Product),
    Any,
    All,
    /// `vload` and `vstore`, which keep the optimizer away from a variable.
    Load,
    Store,
    /// `__spirv_ConvertPtrToU`
    Address,
}

const ESIMD: &str = "ESIMD's own calls must be lowered first, by `sycl-post-link -lower-esimd`";

impl Operation {
    /// `None` for a call that is left to the host.
    pub fn decode(call: Call) -> Option<Result<Operation, Refusal>> {
        let name = Some(call.callee()).filter(|callee| callee.is_declaration())?.name();
        if let Some(base) = base_name(&name) {
            return Some(Operation::of_genx(call, base));
        }
        if let Some(maths) = Maths::of_opencl(call) {
            return Some(maths.map(Operation::Maths));
        }
        Some(match plain_name(&name) {
            "printf" => return None,
            "__spirv_ConvertPtrToU" => expect(call, 1, Operation::Address, || {
                call.operand(0).ty().is_pointer() && call.ty().int_bits().is_some()
            }),
            name if name.starts_with("__esimd_") => Err(ESIMD.into()),
            name if name.starts_with("__spirv_") && WorkItem::is_named_by(call.callee()) => {
                Err(UNMAPPED.into())
            }
            name if name.starts_with("__spirv_") => Err("this function is not emulated".into()),
            _ if opencl::is_built_in(call.callee()) && !WorkItem::is_named_by(call.callee()) => {
                Err("this function of OpenCL C is not emulated; link a definition in".into())
            }
            _ => return None,
        })
    }

    fn of_genx(call: Call, name: &str) -> Result<Operation, Refusal> {
        let (result, operand) = (call.ty(), |at: usize| call.operand(at).ty());
        let is_vote = || result.int_bits().is_some() && operand(0).scalar().int_bits().is_some();
        match name {
            "dummy.mov" | "output" | "fence" | "lsc.fence" | "cache.flush" | "yield" => {
                expect(call, call.arguments().len(), Operation::Nothing, || result.is_void())
            }
            "constanti" | "constantf" | "constantpred" => {
                expect(call, 1, Operation::Identity, || result == operand(0))
            }
            "any" => expect(call, 1, Operation::Any, is_vote),
            "all" => expect(call, 1, Operation::All, is_vote),
            "vload" => {
                expect(call, 1, Operation::Load, || operand(0).is_pointer() && !result.is_void())
            }
            "vstore" => {
                expect(call, 2, Operation::Store, || operand(1).is_pointer() && result.is_void())
            }
            "dpas" | "dpas2" | "dpas.nosrc0" => product::decode(call, name).map(Operation::Product),
            _ if let Some(thread) = Thread::decode(call, name) => thread.map(Operation::Thread),
            _ if let Some(tile) = Tile::decode(call.callee().module(), call, name) => {
                tile.map(Operation::Tile)
            }
            _ if let Some(maths) = Maths::of_genx(call, name) => maths.map(Operation::Maths),
            _ if let Some(found) = Arithmetic::decode(call, name) => {
                found.map(Operation::Arithmetic)
            }
            _ => Err("this intrinsic is not emulated".into()),
        }
    }

    /// Builds the operation, and gives its result.
    pub fn emit(self, builder: &Builder, frame: &mut Frame, call: Call) -> Option<Value> {
        let (ty, module) = (call.ty(), builder.module());
        let given = || call.arguments().map(|own| with_junk(builder, own)).collect::<Vec<Value>>();
        let bits = || ty.scalar().int_bits().expect("integers");
        Some(match self {
            Operation::Nothing => return None,
            Operation::Thread(thread) => return thread.emit(builder, call),
            Operation::Tile(tile) => return tile.emit(builder, frame, call),
            Operation::Product(shape) => product::emit(builder, frame, call, &shape),
            Operation::Identity => call.operand(0),
            Operation::Arithmetic(arithmetic) => arithmetic.emit(builder, &given(), bits()),
            Operation::Maths(maths) => maths.emit(builder, &given(), ty),
            Operation::Any => builder.zext_or_trunc(vote(builder, "umax", given()[0]), bits()),
            Operation::All => builder.zext_or_trunc(vote(builder, "umin", given()[0]), bits()),
            Operation::Load => {
                builder.load(ty, call.operand(0), module.alignment_of(ty.scalar()) as u32).value()
            }
            Operation::Store => {
                let align = module.alignment_of(call.operand(0).ty().scalar());
                builder.store(call.operand(0), call.operand(1), align as u32);
                return None;
            }
            Operation::Address => builder.zext_or_trunc(builder.to_bits(call.operand(0)), bits()),
        })
    }
}

/// Gives `operation` if the call has `count` operands, and its types then fit.
pub fn expect<T>(
    call: Call,
    count: usize,
    operation: T,
    fits: impl FnOnce() -> bool,
) -> Result<T, Refusal> {
    expect_arguments(call, count)?;
    if fits() {
        Ok(operation)
    } else {
        Err("the types do not fit the intrinsic's signature".into())
    }
}

/// Reduces bytes, since x86's back end fails on some odd masks.
fn vote(builder: &Builder, extreme: &str, lanes: Value) -> Value {
    let is_on = builder.compare(IntPredicate::LLVMIntNE, lanes, lanes.ty().zero());
    let bytes = builder.as_vector(builder.zext_or_trunc(is_on, 8));
    builder.call_llvm(&format!("llvm.vector.reduce.{extreme}"), &[bytes.ty()], &[bytes])
}
