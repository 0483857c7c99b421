//! Gives functions legal signatures. A parameter of an illegal type becomes its pieces, in order,
//! and such a result becomes a struct of them.
//!
//! ```text
//! <20 x i32> @f(<5 x i32>)  =>  {<16 x i32>, <4 x i32>} @f(<4 x i32>, i32)
//! ```
//!
//! The body and the callers still see the old types, through code that the later steps dissolve.

use crate::decode::callee::Callee;
use crate::driver::Session;
use crate::ir::contents::{is_odd_int, leaves, pack, unpack};
use crate::ir::walk::replace;
use crate::ir::{Builder, Call, Function, Opcode, Type, Value};
use crate::passes::spirv::support::types::is_legal_value;
use crate::rules::lanes::{join, piece_type, slice};
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    let builder = &session.builder;
    let needs_cutting = |function: &Function| {
        let mut types = function.parameters().map(Value::ty).chain([function.result_type()]);
        !is_lowered_in_place(*function) && types.any(|ty| !is_legal_value(flavour, ty))
    };
    for function in builder.module().functions().filter(needs_cutting).collect::<Vec<Function>>() {
        Signatures { builder, flavour }.cut(function);
    }
}

/// Other steps lower the calls of these, or nothing calls them.
fn is_lowered_in_place(function: Function) -> bool {
    let is_ballot = matches!(Callee::of(function), Callee::Ballot);
    is_ballot
        || function.name().starts_with("llvm.")
        || function.is_declaration() && function.value().is_unused()
}

struct Signatures<'a> {
    builder: &'a Builder,
    flavour: Flavour,
}

impl Signatures<'_> {
    /// The numbers that stand for a leaf: words for an odd integer, integers for pointers.
    fn carrier(&self, leaf: Type) -> Type {
        let builder = self.builder;
        match builder.module().scalar_bits(leaf) {
            Some(bits @ ..=64) if is_odd_int(leaf) => builder.int_type(bits.next_multiple_of(32)),
            Some(bits) if is_odd_int(leaf) => builder.int_type(32).vector(bits.div_ceil(32)),
            Some(bits) if leaf.address_space().is_some() && !leaf.is_pointer() => {
                leaf.with_scalar(builder.int_type(bits))
            }
            _ => leaf,
        }
    }

    fn piece_types(&self, ty: Type) -> Vec<Type> {
        if is_legal_value(self.flavour, ty) {
            return vec![ty];
        }
        let of_leaf = |(_, leaf)| {
            let carrier = self.carrier(leaf);
            self.flavour.pieces(carrier.count()).map(move |piece| piece_type(carrier, piece.len()))
        };
        leaves(ty).into_iter().flat_map(of_leaf).collect()
    }

    fn split(&self, value: Value) -> Vec<Value> {
        let builder = self.builder;
        if is_legal_value(self.flavour, value.ty()) {
            return vec![value];
        }
        let of_leaf = |leaf: Value| {
            let carrier = self.carrier(leaf.ty());
            let carried = match leaf.ty().int_bits() {
                _ if carrier == leaf.ty() => leaf,
                Some(bits) => {
                    builder.bitcast(builder.zext_or_trunc(leaf, bits.next_multiple_of(32)), carrier)
                }
                None => builder.to_bits(leaf),
            };
            self.flavour.pieces(carrier.count()).map(move |piece| slice(builder, carried, piece))
        };
        unpack(builder, value).into_iter().flat_map(of_leaf).collect()
    }

    /// Undoes `split`, with as many of `pieces` as that gave.
    fn rejoin(&self, ty: Type, pieces: &mut impl Iterator<Item = Value>) -> Value {
        let builder = self.builder;
        if is_legal_value(self.flavour, ty) {
            return pieces.next().expect("a piece");
        }
        let of_leaf = |(_, leaf)| {
            let carrier = self.carrier(leaf);
            let count = self.flavour.pieces(carrier.count()).count();
            let carried =
                join(builder, carrier, &pieces.by_ref().take(count).collect::<Vec<Value>>());
            match leaf.int_bits() {
                Some(bits) if carrier != leaf => {
                    let whole =
                        builder.bitcast(carried, builder.int_type(bits.next_multiple_of(32)));
                    builder.zext_or_trunc(whole, bits)
                }
                _ => builder.from_bits(carried, leaf),
            }
        };
        pack(builder, ty, &leaves(ty).into_iter().map(of_leaf).collect::<Vec<Value>>())
    }

    fn cut(&self, old: Function) {
        let (builder, old_result) = (self.builder, old.result_type());
        let (mut parameters, mut sources) = (Vec::new(), Vec::new());
        for (index, ty) in (0..).zip(old.parameters().map(Value::ty)) {
            parameters.extend(self.piece_types(ty));
            sources.resize(parameters.len(), is_legal_value(self.flavour, ty).then_some(index));
        }
        let result = match &self.piece_types(old_result)[..] {
            &[only] => only,
            several => old_result.context().structure(several),
        };
        let is_call = |user: &Call| user.callee() == old;
        let mut calls: Vec<Call> =
            old.value().users().filter_map(Value::as_call).filter(is_call).collect();
        calls.dedup();
        let new = old.with_signature(result, &parameters, &sources);

        if let Some(new) = new.as_definition() {
            builder.before(new.first_instruction());
            let mut pieces = new.parameters();
            for parameter in old.parameters() {
                let rejoined = self.rejoin(parameter.ty(), &mut pieces);
                parameter.replace_uses_with(rejoined);
            }
        }
        let exits = new.blocks().filter_map(|block| block.last());
        for exit in exits.filter(|exit| exit.is(Opcode::LLVMRet) && result != old_result) {
            builder.before(exit);
            exit.set_operand(0, pack(builder, result, &self.split(exit.operand(0))));
        }
        for call in calls {
            builder.before(call);
            let arguments: Vec<Value> =
                call.arguments().flat_map(|whole| self.split(whole)).collect();
            let returned = builder.call(new, &arguments);
            returned.copy_call_style(call, &sources);
            replace(
                call,
                match result == old_result {
                    true => returned.value(),
                    false => {
                        self.rejoin(old_result, &mut unpack(builder, returned.value()).into_iter())
                    }
                },
            );
        }
        old.erase();
    }
}
