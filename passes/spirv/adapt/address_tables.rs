//! llc makes a private global a variable of each function that uses it, so no initializer can hold
//! its address. It also types any address in space 0 as one of private memory. A private
//! table of addresses therefore becomes an alloca that stores fill.
//!
//! ```text
//! @t = constant { ptr, i64 } { ptr @a, i64 2 }  =>  %t = alloca { ptr, i64 }
//!                                                   store { ptr @a, i64 2 }, %t
//! ```

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::contents::{MAX_LEAVES, leaf_count, leaves};
use crate::ir::{Builder, Definition, Global, Instruction, Value};
use crate::passes::spirv::analysis::expressible::{holds_flat_address, names_private_variable};
use crate::rules::layout::initializers::mixes_addresses_and_integers;
use crate::target::space::PRIVATE;
use rustc_hash::FxHashMap;

pub fn run(session: &mut Session) {
    let is_table = |global: &Global| {
        global.value().ty().address_space() == Some(PRIVATE)
            && !global.value().name().starts_with("llvm.")
            && leaf_count(global.held_type()) <= MAX_LEAVES
            && global.initializer().is_some_and(needs_stores)
    };
    let tables = session.module.globals().filter(is_table);
    let tables = FxHashMap::from_iter(tables.map(|table| (table.value(), table)));
    if tables.is_empty() {
        return;
    }
    for function in definitions(session.module) {
        copy_into(function, &tables);
    }
    tables.values().for_each(|table| table.clear());
    // A table that another variable names stays, for `check-globals` to refuse that one.
    tables.values().filter(|table| !table.is_used()).for_each(|table| table.erase());
}

fn needs_stores(content: Value) -> bool {
    holds_flat_address(content)
        || mixes_addresses_and_integers(content)
        || names_private_variable(content)
}

fn copy_into(function: Definition, tables: &FxHashMap<Value, Global>) {
    let builder = Builder::new(function.module());
    let mut copies = FxHashMap::default();
    // The stores that fill one table may name another.
    loop {
        function.expand_constants();
        let uses = |at: Instruction| at.operands().enumerate().map(move |used| (at, used));
        let uses = function.instructions().flat_map(uses);
        let uses = Vec::from_iter(uses.filter(|(_, (_, operand))| tables.contains_key(operand)));
        if uses.is_empty() {
            return;
        }
        for (at, (index, table)) in uses {
            let make = || filled_copy(&builder, function, tables[&table]);
            at.set_operand(index, *copies.entry(table).or_insert_with(make));
        }
    }
}

fn filled_copy(builder: &Builder, function: Definition, table: Global) -> Value {
    let (ty, content) = (table.held_type(), table.initializer().expect("a definition"));
    builder.before(function.first_instruction());
    let copy = builder.aligned_alloca(ty, table.alignment()).value();
    builder.before(function.instructions().find(|at| at.as_alloca().is_none()).expect("an end"));
    for (path, _) in leaves(ty) {
        let indices = [0].iter().chain(&path).map(|&member| builder.int(32, member.into()));
        let member = if path.is_empty() { content } else { builder.extract_path(content, &path) };
        builder.store(member, builder.gep(ty, copy, &Vec::from_iter(indices)), 1);
    }
    copy
}
