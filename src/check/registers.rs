//! A message's data is raw registers: it uses their first bytes, whatever their type says.

use super::access::Geometry;
use super::graph::Operand;
use super::machine::{Elements, Machine, Modelled};
use crate::ir::Type;
use std::rc::Rc;

pub struct Registers {
    /// What the message reads or writes, in its own elements.
    pub used: Elements,
    /// What follows that, in the narrower of the message's elements and the type's.
    pub rest: Elements,
}

impl Machine<'_> {
    pub fn register_bytes(&self, ty: Type) -> Modelled<usize> {
        match self.bits(ty)? {
            bits @ (8 | 16 | 32 | 64) => Ok(ty.count() as usize * (bits / 8) as usize),
            _ => Err(format!("no rule for a message's data of type {ty}")),
        }
    }

    pub fn take_registers(&mut self, data: Operand, geometry: &Geometry) -> Modelled<Registers> {
        let (ty, own) = (self.graph.type_of(data), geometry.element_bits);
        if 8 * self.register_bytes(ty)? < geometry.elements * own as usize {
            return Err(format!("{ty} is too short for its message"));
        }
        let unit = own.min(self.bits(ty)?);
        let elements = self.take(data)?;
        let mut units = Rc::unwrap_or_clone(self.regroup(elements, unit));
        let rest = Rc::new(units.split_off(geometry.elements * (own / unit) as usize));
        let used = match data {
            // A term that is put together from undefined parts is not seen to be undefined.
            Operand::Data(value) if value.is_undef() && unit < own => {
                Rc::new((0..geometry.elements).map(|_| self.terms().undefined(own)).collect())
            }
            _ => self.regroup(Rc::new(units), own),
        };
        Ok(Registers { used, rest })
    }

    /// The registers as a value of type `ty`.
    pub fn retype(&mut self, registers: Registers, ty: Type) -> Modelled<Elements> {
        let bits = self.bits(ty)?;
        let unit = bits.min(self.terms().width(registers.used[0]));
        let mut units = self.regroup(registers.used, unit);
        Rc::make_mut(&mut units).extend(registers.rest.iter());
        Ok(self.regroup(units, bits))
    }
}
