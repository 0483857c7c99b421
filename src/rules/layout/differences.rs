//! The types that the module's data layout and the target's lay out differently.

use crate::ir::{DataLayout, Module, Type};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

#[derive(Clone, Copy, Default)]
struct Facts {
    moves: bool,
    /// Such a pointer is local or private, so no host sees it, and the target's layout serves.
    has_resized_pointer: bool,
    grown_member: Option<Type>,
    members: u64,
}

pub struct Differences {
    module: Module,
    target: DataLayout,
    known: RefCell<FxHashMap<Type, Facts>>,
}

impl Differences {
    /// `None` if there can be none. A module that states no layout means the target's.
    pub fn new(module: Module, target: &str) -> Option<Differences> {
        let stated = module.data_layout();
        (!stated.is_empty() && stated != target).then(|| Differences {
            module,
            target: DataLayout::new(target),
            known: RefCell::default(),
        })
    }

    pub fn target(&self) -> &DataLayout {
        &self.target
    }

    /// Whether its size, or the offset of anything in it, differs.
    pub fn moves(&self, ty: Type) -> bool {
        let facts = self.facts(ty);
        facts.moves && !facts.has_resized_pointer
    }

    /// A scalar or a vector in it that no longer fits its place.
    pub fn grown_member(&self, ty: Type) -> Option<Type> {
        self.facts(ty).grown_member.filter(|_| self.moves(ty))
    }

    /// How many scalars and vectors it holds.
    pub fn members(&self, ty: Type) -> u64 {
        self.facts(ty).members
    }

    fn facts(&self, ty: Type) -> Facts {
        if let Some(&facts) = self.known.borrow().get(&ty) {
            return facts;
        }
        let facts = self.find(ty);
        self.known.borrow_mut().insert(ty, facts);
        facts
    }

    fn find(&self, ty: Type) -> Facts {
        let Some(stated) = self.module.fixed_bytes(ty) else { return Facts::default() };
        let wanted = self.target.allocation_bytes(ty);
        if let Some((element, length)) = ty.as_array() {
            let inner = self.facts(element);
            return Facts { members: inner.members.saturating_mul(length).max(length), ..inner };
        }
        let mut facts = Facts { moves: stated != wanted, ..Facts::default() };
        let Some(fields) = ty.fields() else {
            let has_resized_pointer = facts.moves && ty.address_space().is_some();
            return Facts {
                has_resized_pointer,
                grown_member: (wanted > stated).then_some(ty),
                members: 1,
                ..facts
            };
        };
        for (number, field) in (0..).zip(fields) {
            let inner = self.facts(field);
            facts.moves |= inner.moves
                || self.module.field_offset(ty, number) != self.target.field_offset(ty, number);
            facts.has_resized_pointer |= inner.has_resized_pointer;
            facts.grown_member = facts.grown_member.or(inner.grown_member);
            facts.members = facts.members.saturating_add(inner.members.max(1));
        }
        facts
    }
}
