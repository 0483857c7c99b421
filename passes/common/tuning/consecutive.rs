//! Makes a load or a store of a gather or a scatter whose lanes are neighbours, so that the later
//! steps see one address.
//!
//!     %p = gep %base, (splat %row + splat %j + <0, 1, ...>)
//!     %v = masked.gather %p, %on                      =>    %v = masked.load (gep %base, %row + %j), %on

use crate::decode::portable::{Layout, Portable};
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{Definition, GepStep, Module, Opcode, Type, Value};

const MOST_TERMS: usize = 8;

pub fn run(session: &mut Session, function: Definition) {
    let module = session.module;
    let accesses = calls(function).filter_map(|call| Portable::decode(module, call)?.ok());
    for access in Vec::from_iter(accesses) {
        let Some(start) = Start::of(module, access) else { continue };
        session.begin(access.call);
        let builder = &session.builder;
        let index = start.terms.into_iter().reduce(|sum, term| builder.add(sum, term));
        let pointer = builder.gep(start.counted, start.base, &[index.expect("the first lane")]);
        let align = access.align.min(access.element_bytes.into()) as u32;
        let new = match access.data() {
            Some(data) => builder.masked_write(pointer, align, access.mask(), data),
            None => builder.masked_read(pointer, align, access.mask(), access.pass_through()),
        };
        new.copy_access_metadata(access.call);
        session.commit_one(access.call, new.value());
    }
}

/// The address of the first lane: `base`, and as many of `counted` as the terms add up to.
struct Start {
    base: Value,
    counted: Type,
    terms: Vec<Value>,
}

impl Start {
    fn of(module: Module, access: Portable) -> Option<Start> {
        if access.layout != Layout::Scattered || access.length().is_some() {
            return None;
        }
        let pointers = access.pointer();
        let [GepStep::Index { index, stride }] = pointers.gep_steps(module)?[..] else {
            return None;
        };
        // A narrower index could wrap between two lanes.
        let number = index.ty().scalar();
        if stride != u64::from(access.element_bytes)
            || index.ty().lanes().is_none()
            || !number.is_int(module.index_width(access.space))
        {
            return None;
        }
        let (mut terms, mut pending, mut steps) = (Vec::new(), vec![index], None);
        while let Some(term) = pending.pop() {
            if let Some(scalar) = term.splat_source() {
                terms.push(scalar);
            } else if term.is(Opcode::LLVMAdd) && terms.len() + pending.len() < MOST_TERMS {
                pending.extend(term.operands());
            } else if steps.replace(term.integers()?).is_some() {
                return None;
            }
        }
        let steps = steps?;
        if steps.windows(2).any(|pair| pair[0].checked_add(1) != Some(pair[1])) {
            return None;
        }
        terms.push(number.constant(steps[0]));
        let base = pointers.operand(0);
        let base = if base.ty().is_pointer() { base } else { base.splat_source()? };
        Some(Start { base, counted: pointers.gep_source_type()?, terms })
    }
}
