//! The integers that stand for values of a type that Intel's tools lack.

use crate::decode::lacked_types::Lack;
use crate::ir::{Builder, Instruction, Module, Type, Value};
use rustc_hash::FxHashSet;

pub struct Carriers {
    pub builder: Builder,
    /// The casts that stand for rebuilt instructions.
    restored: FxHashSet<Instruction>,
    /// The casts that take a carrier from a value.
    taken: Vec<Instruction>,
}

impl Carriers {
    pub fn new(module: Module) -> Carriers {
        Carriers {
            builder: Builder::new(module),
            restored: FxHashSet::default(),
            taken: Vec::new(),
        }
    }

    pub fn lacks(&self, ty: Type) -> Option<Lack> {
        Lack::of(self.builder.module(), ty)
    }

    /// Any type that is not lacked carries itself.
    pub fn type_for(&self, ty: Type) -> Option<Type> {
        match self.lacks(ty) {
            None => Some(ty),
            Some(Lack::OddIntegers) => None,
            Some(_) => {
                Some(ty.with_scalar(self.builder.int_type(self.builder.module().scalar_bits(ty)?)))
            }
        }
    }

    pub fn of(&mut self, value: Value) -> Option<Value> {
        let ty = self.type_for(value.ty())?;
        if ty == value.ty() {
            return Some(value);
        }
        // A cast of `undef` would fold to zero.
        let carrier = if value.is_undef() { ty.undef() } else { self.builder.to_bits(value) };
        self.taken.extend(carrier.as_instruction());
        Some(carrier)
    }

    pub fn replace(&mut self, old: Instruction, rebuilt: Value) {
        if !old.ty().is_void() {
            if old.as_phi().is_some() {
                let after_phis = old.block().instructions().find(|at| at.as_phi().is_none());
                self.builder.before(after_phis.expect("a block has a terminator"));
            } else {
                self.builder.before(old);
            }
            let value = self.restore(rebuilt, old.ty());
            rebuilt.inherit_name(old);
            old.replace_uses_with(value);
        }
        old.erase();
    }

    fn restore(&mut self, carrier: Value, ty: Type) -> Value {
        if self.lacks(ty).is_none() {
            return carrier;
        }
        let value = self.builder.from_bits(carrier, ty);
        if let Some(cast) = value.as_instruction() {
            self.restored.insert(cast);
        }
        value
    }

    /// Gives each user of a rebuilt value its carrier itself.
    pub fn cancel(&mut self) {
        let mut left = Vec::new();
        for cast in std::mem::take(&mut self.taken) {
            let source = cast.operand(0);
            match source.as_instruction().filter(|source| self.restored.contains(source)) {
                Some(source) => cast.replace_uses_with(source.operand(0)),
                None if source.is_constant() => {
                    self.builder.before(cast);
                    cast.replace_uses_with(self.of(source).expect("it had a carrier"));
                }
                None => {}
            }
            if cast.is_unused() { cast.erase() } else { left.push(cast) }
        }
        self.taken = left;
        self.restored.retain(|cast| {
            let is_used = !cast.is_unused();
            if !is_used {
                cast.erase();
            }
            is_used
        });
    }

    pub fn own_casts(&self) -> FxHashSet<Instruction> {
        self.restored.iter().chain(&self.taken).copied().collect()
    }
}
