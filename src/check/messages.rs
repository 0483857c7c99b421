//! What GenX messages do. Only the positions of operands come from the target's table.

use super::access::{Collisions, Filling, Geometry, LaneData, Target, Traffic};
use super::algebra::{TRUE, Term, ones};
use super::graph::Operand;
use super::machine::{Elements, Machine, Modelled, literal};
use super::registers::Registers;
use crate::target::intrinsics::{Access, Family, Intrinsic, Memory, Role};
use smallvec::SmallVec;
use std::rc::Rc;

/// The legacy surface that is local memory.
const LOCAL_SURFACE: u64 = 254;
/// The surfaces, legacy or of LSC messages, that are flat memory with 32-bit addresses.
const STATELESS_SURFACES: [u64; 2] = [253, 255];
const TRANSPOSED: u64 = 2;
/// The data size of a word in the high half of a dword.
const HIGH_WORD: u64 = 7;

/// The memories are told apart by 64-bit tags. Those below 2^32 are the surfaces of LSC messages.
pub const FLAT: u64 = 1 << 32;
pub const LOCAL: u64 = 2 << 32;
const TYPED: u64 = 3 << 32;

/// The LSC sub-opcodes from 8 on, under their legacy names, with the sources that they read.
#[rustfmt::skip]
const ATOMICS: [(&str, usize); 19] = [
    ("inc", 0), ("dec", 0), ("", 0), ("xchg", 1), ("add", 1), ("sub", 1), ("imin", 1), ("imax", 1),
    ("min", 1), ("max", 1), ("cmpxchg", 2), ("fadd", 1), ("fsub", 1), ("fmin", 1), ("fmax", 1),
    ("fcmpwr", 2), ("and", 1), ("or", 1), ("xor", 1),
];
const FIRST_ATOMIC: u64 = 8;

#[derive(Clone, Copy)]
struct MessageCall<'a> {
    intrinsic: &'static Intrinsic,
    operands: &'a [Operand],
}

impl MessageCall<'_> {
    fn get(self, role: Role) -> Option<Operand> {
        self.intrinsic.position(role).map(|at| self.operands[at])
    }

    /// A constant operand; 0 if the message has none.
    fn number(self, role: Role) -> Modelled<u64> {
        self.get(role).map_or(Ok(0), literal).map(|number| number as u64)
    }

    fn malformed(self) -> String {
        format!("a call of {} is malformed", self.intrinsic.name)
    }

    fn one_of<T: Copy>(self, role: Role, first: u64, values: &[T]) -> Modelled<T> {
        let at = self.number(role)?.wrapping_sub(first);
        values.get(at as usize).copied().ok_or_else(|| self.malformed())
    }

    fn traffic(self, bytes: u32) -> Modelled<Traffic> {
        let intrinsic = self.intrinsic;
        let sub_opcode = self.number(Role::SubOpcode)?;
        let is_quad = intrinsic.family == Family::LscQuad;
        // The name decides, so a plain load's code, 0, may stand in for the message's own.
        let (traffic, codes): (Traffic, &[u64]) = match intrinsic.access {
            Access::Load if is_quad => (Traffic::Load, &[0, 2]),
            Access::Load => (Traffic::Load, &[0]),
            Access::Prefetch => (Traffic::Prefetch, &[0]),
            Access::Store if is_quad => (Traffic::Store, &[0, 2, 6]),
            Access::Store => (Traffic::Store, &[0, 4]),
            Access::Atomic if intrinsic.has(Role::SubOpcode) => {
                self.one_of(Role::SubOpcode, FIRST_ATOMIC, &ATOMICS)?;
                return Ok(Traffic::Atomic(sub_opcode, bytes));
            }
            Access::Atomic => {
                let at =
                    ATOMICS.iter().position(|row| intrinsic.name.rsplit('.').next() == Some(row.0));
                return Ok(Traffic::Atomic(
                    FIRST_ATOMIC + at.ok_or_else(|| self.malformed())? as u64,
                    bytes,
                ));
            }
        };
        if codes.contains(&sub_opcode) { Ok(traffic) } else { Err(self.malformed()) }
    }

    /// What the vISA specification asks of each lane's address, in the memory with this tag.
    fn alignment(self, geometry: &Geometry, memory: Option<u64>) -> Modelled<u64> {
        let element = u64::from(geometry.bytes);
        Ok(match self.intrinsic.family {
            Family::Scaled | Family::Typed | Family::LscTyped => 1,
            Family::Channels | Family::LscQuad => 4,
            Family::Svm | Family::DwordAtomic | Family::SvmAtomic => element,
            // Intel's own compilers send local memory no block at less than 16 bytes.
            Family::Block
                if self.intrinsic.name.ends_with(".unaligned") && memory != Some(LOCAL) =>
            {
                4
            }
            Family::Block => 16,
            Family::Lsc => {
                let is_lone = geometry.rows.len() == 1 && self.number(Role::Order)? != TRANSPOSED;
                if is_lone && self.intrinsic.access != Access::Atomic { 1 } else { element }
            }
        })
    }

    /// A set bit enables a channel; channel `c` is `4 * c` bytes from the address.
    fn channels(self) -> Modelled<Rc<[u64]>> {
        let mask = self.number(Role::Channels)?;
        Ok((0..4).filter(|channel| mask >> channel & 1 == 1).map(|channel| 4 * channel).collect())
    }
}

fn consecutive(count: usize, bytes: u32) -> Rc<[u64]> {
    (0..count as u64).map(|row| row * u64::from(bytes)).collect()
}

impl Machine<'_> {
    pub fn message_geometry(
        &self,
        number: u32,
        intrinsic: &'static Intrinsic,
    ) -> Modelled<Geometry> {
        let (graph, node) = (self.graph, self.graph.node(number));
        let call = MessageCall { intrinsic, operands: graph.operands(node) };
        if call.operands.len() != intrinsic.operands.len() {
            return Err(call.malformed());
        }
        let lanes = call.get(Role::Address).or(call.get(Role::U));
        let lanes = lanes.map_or(1, |operand| graph.type_of(operand).count() as usize);
        let data = call.get(Role::Data).map_or(node.ty, |data| graph.type_of(data));
        let typed = if data.is_void() { 0 } else { self.bits(data)? / 8 };
        let (mut shift, mut filling, mut pitch) = (0, Filling::Undefined, None);
        // The rows, the bytes that each moves, and the bytes of register that hold those.
        let (rows, bytes, held) = match intrinsic.family {
            Family::Scaled => (consecutive(1, 0), call.one_of(Role::Log2Bytes, 0, &[1, 2, 4])?, 4),
            Family::Typed if intrinsic.access == Access::Atomic => (consecutive(1, 0), 4, 4),
            Family::DwordAtomic => (consecutive(1, 0), 4, 4),
            Family::SvmAtomic => (consecutive(1, 0), typed, typed),
            Family::Channels | Family::Typed | Family::LscTyped => (call.channels()?, 4, 4),
            Family::LscQuad => (call.channels()?, call.one_of(Role::DataSize, 3, &[4])?, 4),
            Family::Block => (consecutive(data.count() as usize, typed), typed, typed),
            Family::Svm => {
                let blocks = call.one_of(Role::Log2Blocks, 0, &[1, 2, 4, 8])?;
                // Narrow data is blocks of a byte, lane by lane, and a lane takes at least a dword.
                pitch = (typed < 4).then_some(blocks.max(4));
                let block = if typed < 4 { 1 } else { typed };
                (consecutive(blocks, block), block, block)
            }
            Family::Lsc => {
                let sizes = [(1, 1), (2, 2), (4, 4), (8, 8), (1, 4), (2, 4), (2, 4)];
                let (bytes, held) = call.one_of(Role::DataSize, 1, &sizes)?;
                let count = call.one_of(Role::VectorSize, 1, &[1, 2, 3, 4, 8, 16, 32, 64])?;
                shift = if call.number(Role::DataSize)? == HIGH_WORD { 16 } else { 0 };
                filling = Filling::Zeros;
                if call.number(Role::Order)? == TRANSPOSED && lanes != 1 {
                    return Err(call.malformed());
                }
                (consecutive(count, bytes), bytes, held)
            }
        };
        let elements = lanes * pitch.unwrap_or(rows.len());
        let is_complete = intrinsic.access == Access::Prefetch
            || self.register_bytes(data)? >= elements * held as usize;
        if !is_complete || elements == 0 {
            return Err(call.malformed());
        }
        Ok(Geometry {
            node: number,
            traffic: call.traffic(bytes)?,
            lanes,
            rows,
            bytes,
            lane_pitch: pitch.unwrap_or(1),
            row_pitch: if pitch.is_some() { 1 } else { lanes },
            elements,
            element_bits: 8 * held,
            shift,
            filling,
            collisions: Collisions::Undefined,
            align: 1,
            has_wide_addresses: intrinsic.memory == Memory::Flat,
        })
    }

    pub fn send(&mut self, number: u32, intrinsic: &'static Intrinsic) -> Modelled<Elements> {
        let call =
            MessageCall { intrinsic, operands: self.graph.operands(self.graph.node(number)) };
        let (_, geometry) = self.geometry(number);
        let guards = self.take_role(call, Role::Predicate, geometry.lanes, 1)?;
        let memory = self.memory_of(call)?;
        let addresses = match call.get(Role::U) {
            Some(_) => self.coordinates(call, geometry.lanes)?,
            None => self.addresses(call, geometry.lanes)?,
        };
        // A block at an undefined address may be anywhere, and folding may pick the place.
        self.never_runs |= intrinsic.family == Family::Block
            && self.graph.old.contains(&number)
            && self.terms().has_undefined_bit(addresses[0]);
        let align = call.alignment(&geometry, self.terms().as_constant(memory))?;
        let target = |(lane, address)| {
            let guard = guards.as_ref().map_or(TRUE, |guards| guards[lane]);
            Target { lane, guard, memory, address, align }
        };
        let targets: Vec<Target> = addresses.into_iter().enumerate().map(target).collect();

        let sources = match geometry.traffic {
            // A legacy exchange takes the new value first, and an LSC one the expected value.
            _ if intrinsic.name.ends_with(".cmpxchg") || intrinsic.name.ends_with(".fcmpwr") => {
                &[Role::Source1, Role::Source0]
            }
            Traffic::Atomic(code, _) => {
                &[Role::Source0, Role::Source1][..ATOMICS[(code - FIRST_ATOMIC) as usize].1]
            }
            _ => &[Role::Data],
        };
        let mut data = LaneData::default();
        for operand in sources.iter().filter_map(|&role| call.get(role)) {
            data.sources.push(self.take_registers(operand, &geometry)?.used);
        }
        let ty = self.graph.node(number).ty;
        if !matches!(geometry.traffic, Traffic::Load | Traffic::Atomic(..)) {
            return Ok(self.perform(number, &targets, data));
        }
        let old = call.get(Role::Old).unwrap_or(Operand::Data(ty.undef()));
        if self.graph.type_of(old) != ty {
            return Err(call.malformed());
        }
        let Registers { used, rest } = self.take_registers(old, &geometry)?;
        data.pass_through = Some(used);
        let used = self.perform(number, &targets, data);
        self.retype(Registers { used, rest }, ty)
    }

    fn take_role(
        &mut self,
        call: MessageCall,
        role: Role,
        count: usize,
        bits: u32,
    ) -> Modelled<Option<Elements>> {
        match call.get(role) {
            Some(operand) if self.bits(self.graph.type_of(operand))? != bits => {
                Err(call.malformed())
            }
            operand => operand.map(|operand| self.take_lanes(operand, count)).transpose(),
        }
    }

    fn memory_of(&mut self, call: MessageCall) -> Modelled<Term> {
        let (intrinsic, keeps_constants) = (call.intrinsic, self.graph.keeps_constants);
        let surface = self.take_role(call, Role::Surface, 1, 32)?;
        let terms = self.terms();
        let surface = match (intrinsic.memory, surface) {
            (Memory::Surface, Some(surface)) => terms.resize(surface[0], 64),
            (Memory::Flat, _) => return Ok(terms.constant(64, FLAT)),
            _ => return Ok(terms.constant(64, LOCAL)),
        };
        Ok(match terms.as_constant(surface) {
            _ if intrinsic.has(Role::U) => terms.sum(64, &[(surface, 1)], TYPED),
            Some(index) if STATELESS_SURFACES.contains(&index) => terms.constant(64, FLAT),
            _ if intrinsic.is_lsc() => surface,
            Some(LOCAL_SURFACE) => terms.constant(64, LOCAL),
            // A surface that is chosen at run time is taken to be a buffer.
            _ if keeps_constants => surface,
            // This one may be a constant 254, so it is only equal to another legacy surface.
            _ => terms.lookup(64, TRUE, surface, 0),
        })
    }

    /// The hardware ignores the scale of a legacy message.
    fn addresses(&mut self, call: MessageCall, lanes: usize) -> Modelled<Vec<Term>> {
        let intrinsic = call.intrinsic;
        let bits = if intrinsic.memory == Memory::Flat { 64 } else { 32 };
        let unit = if matches!(&intrinsic.name[..], "oword.ld" | "oword.st") { 16 } else { 1 };
        let scale = if intrinsic.is_lsc() { call.number(Role::Scale)? & ones(16) } else { 1 };
        // The address of a flat block may have 32 bits, and is then zero-extended.
        let is_short = intrinsic.family == Family::Block
            && call.get(Role::Base).is_some_and(|base| self.graph.type_of(base).is_int(32));
        let base = self.take_role(call, Role::Base, 1, if is_short { 32 } else { bits })?;
        let base = base.map(|base| (self.terms().resize(base[0], bits), unit));
        let offset = self.take_role(call, Role::Offset, 1, 32)?;
        let offset = offset.map(|offset| (self.terms().resize_signed(offset[0], bits), 1));
        let offsets = self.take_role(call, Role::Address, lanes, bits)?;
        let address = |lane: usize| {
            let own = offsets.as_ref().map(|all| (all[lane], scale));
            let parts = SmallVec::<[_; 3]>::from_iter([base, offset, own].into_iter().flatten());
            self.solver.terms.sum(bits, &parts, 0)
        };
        Ok((0..lanes).map(address).collect())
    }

    /// A texel's address is some function of its coordinates; one that is left out counts as 0.
    fn coordinates(&mut self, call: MessageCall, lanes: usize) -> Modelled<Vec<Term>> {
        let zero = self.terms().constant(32, 0);
        let mut addresses = vec![zero; lanes];
        for role in [Role::U, Role::V, Role::R, Role::Lod] {
            let is_left_out =
                matches!(call.get(role), Some(Operand::Data(value)) if value.is_undef());
            let given = if is_left_out { None } else { self.take_role(call, role, lanes, 32)? };
            for (lane, address) in addresses.iter_mut().enumerate() {
                let coordinate = given.as_ref().map_or(zero, |all| all[lane]);
                *address = self.terms().lookup(64, *address, coordinate, 0);
            }
        }
        Ok(addresses)
    }
}
