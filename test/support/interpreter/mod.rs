//! Runs the plain IR that `genx-emulate` leaves, in place of `lli`, whose code generator needs
//! seconds for one wide vector program. Here `undef` and `poison` are junk too, so that relying on
//! a shuffle's undefined lanes shows.
//!
//! Every value is a run of u64 slots in its function's frame, one for each scalar in it.

mod instruction;
mod routine;

use genx_lower::ir::{Function, Module, Value};
use routine::{Exit, Routine};
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// What `genx-emulate` puts in undefined bytes.
pub const JUNK: u8 = 0xA5;
const FUNCTIONS: u64 = 0x7000_0000_0000;
pub const GLOBALS: u64 = 0x7100_0000_0000;
const STACK: u64 = 0x7200_0000_0000;

type Outcome<T = ()> = Result<T, String>;

pub struct Interpreter {
    module: Module,
    functions: Vec<(Function, Option<Rc<Routine>>)>,
    /// Of globals and functions.
    addresses: FxHashMap<Value, u64>,
    /// Each with its address: the stack, the globals, and then what `mmap` gave.
    mappings: Vec<(u64, Vec<u8>)>,
    output: Vec<u8>,
}

/// What the module's `main` writes to its standard output.
pub fn run(bitcode: &[u8]) -> Outcome<Vec<u8>> {
    run_on(bitcode, &mut Vec::new())
}

/// `run`, with `mapped` in place as if `mmap` had given it. Each part comes with its address.
pub fn run_on(bitcode: &[u8], mapped: &mut Vec<(u64, Vec<u8>)>) -> Outcome<Vec<u8>> {
    let context = inkwell::context::Context::create();
    let buffer = inkwell::memory_buffer::MemoryBuffer::create_from_memory_range(bitcode, "");
    let owner = inkwell::module::Module::parse_bitcode_from_buffer(&buffer, &context).unwrap();
    Module::lend(&owner, |module| {
        let mut machine = Interpreter::new(module)?;
        machine.mappings.append(mapped);
        let main = machine.module.function("main").expect("a main function");
        machine.call(machine.addresses[&main.value()], &[], &[], &mut [0])?;
        *mapped = machine.mappings.split_off(2);
        Ok(machine.output)
    })
}

impl Interpreter {
    fn new(module: Module) -> Outcome<Interpreter> {
        let functions: Vec<_> = module.functions().map(|function| (function, None)).collect();
        let mut addresses: FxHashMap<Value, u64> =
            functions.iter().map(|function| function.0.value()).zip(FUNCTIONS..).collect();
        let mut end = 0;
        for global in module.globals() {
            addresses.insert(global.value(), GLOBALS + end);
            let bytes = global.initializer().map_or(8, |value| module.allocation_bytes(value.ty()));
            end = (end + bytes).next_multiple_of(64);
        }
        let mappings = vec![(STACK, Vec::new()), (GLOBALS, vec![0; end as usize])];
        let mut machine =
            Interpreter { module, functions, addresses, mappings, output: Vec::new() };
        routine::initialize_globals(&mut machine)?;
        Ok(machine)
    }

    fn bytes(&mut self, address: u64, count: u64) -> Outcome<&mut [u8]> {
        let mut inside = self.mappings.iter_mut().filter_map(|(start, bytes)| {
            let offset = address.checked_sub(*start)? as usize;
            bytes.get_mut(offset..offset.checked_add(count as usize)?)
        });
        inside.next().ok_or_else(|| format!("{count} bytes at {address:#x} are not mapped"))
    }

    /// `bytes`, for a load or a store. One in mapped memory is written to the output, as the hook
    /// `genx_access` does for a message.
    fn access(&mut self, address: u64, count: u64, writes: bool) -> Outcome<&mut [u8]> {
        if address < FUNCTIONS {
            let record = [address, count | u64::from(writes) << 32];
            self.output.extend(record.map(u64::to_le_bytes).as_flattened());
        }
        self.bytes(address, count)
    }

    fn allocate(&mut self, bytes: u64) -> u64 {
        let stack = &mut self.mappings[0].1;
        let start = stack.len().next_multiple_of(16);
        stack.resize(start + bytes as usize, JUNK);
        STACK + start as u64
    }

    /// Calls the function at `address` with the `arguments` slots of `caller`.
    fn call(
        &mut self,
        address: u64,
        caller: &[u64],
        arguments: &[usize],
        result: &mut [u64],
    ) -> Outcome {
        let (function, compiled) = self.functions[(address - FUNCTIONS) as usize].clone();
        let routine = match compiled {
            Some(routine) => routine,
            None => Rc::new(Routine::compile(self, function)),
        };
        self.functions[(address - FUNCTIONS) as usize].1.get_or_insert_with(|| routine.clone());
        let mut frame = routine.frame.clone();
        arguments.iter().enumerate().for_each(|(to, &from)| frame[to] = caller[from]);
        let (stack_bytes, mut block) = (self.mappings[0].1.len(), &routine.blocks[0]);
        loop {
            block.steps.iter().try_for_each(|step| step(self, &mut frame))?;
            let edge = match &block.exit {
                Exit::Branch { condition, edges } => {
                    &edges[condition.map_or(0, |at| frame[at] as usize)]
                }
                Exit::Return(slots) => {
                    result.copy_from_slice(&frame[slots.clone()]);
                    self.mappings[0].1.truncate(stack_bytes);
                    return Ok(());
                }
                Exit::Unreachable => {
                    return Err(format!("{} reached unreachable", function.name()));
                }
            };
            edge.moves.iter().for_each(|&(to, from)| frame[to] = frame[from]);
            block = &routine.blocks[edge.to];
        }
    }

    fn copy(&mut self, to: u64, from: u64, count: u64) -> Outcome {
        let bytes = smallvec::SmallVec::<[u8; 32]>::from_slice(self.bytes(from, count)?);
        self.bytes(to, count)?.copy_from_slice(&bytes);
        Ok(())
    }
}

/// A function of the C library, from its arguments to its result.
fn library(name: &str) -> fn(&mut Interpreter, &[u64]) -> Outcome<u64> {
    match name.strip_prefix("llvm.").and_then(|rest| rest.split('.').next()).unwrap_or(name) {
        "memcpy" => |machine, given| machine.copy(given[0], given[1], given[2]).map(|_| given[0]),
        "memset" => |machine, given| {
            machine.bytes(given[0], given[2])?.fill(given[1] as u8);
            Ok(given[0])
        },
        "mmap" => |machine, given| {
            machine.mappings.push((given[0], vec![0; given[1] as usize]));
            Ok(given[0])
        },
        "fwrite" => |machine, given| {
            let mut output = std::mem::take(&mut machine.output);
            output.extend_from_slice(machine.bytes(given[0], given[1] * given[2])?);
            machine.output = output;
            Ok(given[2])
        },
        // The emulator prints only before it aborts.
        "dprintf" => |machine, given| {
            let byte = |at| machine.bytes(at, 1).map_or(0, |bytes| bytes[0]);
            let format: Vec<u8> = (given[1]..).map(byte).take_while(|&byte| byte > b'\n').collect();
            Err(format!("{} {:#x?}", String::from_utf8_lossy(&format), (given[2], given[3])))
        },
        _ => panic!("the interpreter has no {name}"),
    }
}
