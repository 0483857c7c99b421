//! What `llvm.masked.*`, `llvm.vp.*` and `memref.*` accesses do.

use super::access::{Collisions, Filling, Geometry, LaneData, Target, Traffic};
use super::algebra::{FALSE, TRUE, Term};
use super::callee::{Addressing, PortableForm};
use super::graph::Operand;
use super::instructions::lane;
use super::machine::{Elements, Machine, Modelled, literal};
use super::messages::{FLAT, LOCAL};
use super::origin::MemoryOrigin;
use crate::ir::Type;
use crate::target::space;

/// The operands of a portable access, whatever its signature.
struct PortableCall {
    /// One pointer, one for each lane, or a view.
    pointer: Operand,
    /// A stride, an alignment, or a view's indices.
    extra: Option<Operand>,
    mask: Operand,
    length: Option<Operand>,
    /// What a store writes, or what a load passes through.
    data: Option<Operand>,
    ty: Type,
}

fn malformed() -> String {
    "a masked access is malformed".into()
}

impl Machine<'_> {
    fn portable_call(&self, number: u32, access: PortableForm) -> Modelled<PortableCall> {
        let node = self.graph.node(number);
        let is_view = matches!(access.addressing, Addressing::ViewIndices | Addressing::ViewRow);
        let mut rest = self.graph.operands(node);
        let length = if access.has_length { rest.split_off_last() } else { None };
        let data = match (access.writes, access.has_length) {
            (true, _) if !is_view => rest.split_off_first(),
            (false, true) => None,
            _ => rest.split_off_last(),
        };
        let (pointer, extra, mask) = match *rest {
            [pointer, mask] if !is_view && access.addressing != Addressing::Strided => {
                (pointer, None, mask)
            }
            [pointer, extra, mask] => (pointer, Some(extra), mask),
            _ => return Err(malformed()),
        };
        let ty = data.map_or(node.ty, |&data| self.graph.type_of(data));
        Ok(PortableCall { pointer, extra, mask, length: length.copied(), data: data.copied(), ty })
    }

    /// A view's elements are aligned. LLVM 22 has an attribute, where earlier ones have an operand.
    fn pointer_alignment(
        &self,
        number: u32,
        call: &PortableCall,
        addressing: Addressing,
    ) -> Modelled<u64> {
        Ok(match (addressing, call.extra) {
            (Addressing::ViewIndices | Addressing::ViewRow, _) => (self.bits(call.ty)? / 8).into(),
            (Addressing::Pointers | Addressing::Consecutive, Some(stated)) => {
                1 << literal(stated)?.unsigned_abs().max(1).trailing_zeros()
            }
            _ => self.graph.literals(self.graph.node(number)).first().map_or(1, |log2| 1 << log2),
        })
    }

    pub fn portable_geometry(&self, number: u32, access: PortableForm) -> Modelled<Geometry> {
        let call = self.portable_call(number, access)?;
        let (lanes, bits) = (call.ty.count() as usize, self.bits(call.ty)?);
        if bits < 8 || !bits.is_power_of_two() {
            return Err(malformed());
        }
        let step = match (access.addressing, call.extra.map(literal)) {
            (Addressing::Pointers, _) => 0,
            (Addressing::Strided, Some(stride)) => stride.unwrap_or(1) as u64,
            _ => (bits / 8).into(),
        };
        let pointer = self.graph.type_of(call.pointer);
        let pointer = pointer.fields().and_then(|view| view.get(1).copied()).unwrap_or(pointer);
        let is_promised = self.graph.distinct_addresses && self.graph.old.contains(&number);
        let is_apart = is_promised
            || matches!(access.addressing, Addressing::Consecutive | Addressing::Packed);
        Ok(Geometry {
            node: number,
            traffic: if access.writes { Traffic::Store } else { Traffic::Load },
            lanes,
            rows: [0].into(),
            bytes: bits / 8,
            lane_pitch: 1,
            row_pitch: lanes,
            elements: lanes,
            element_bits: bits,
            shift: 0,
            filling: Filling::Zeros,
            collisions: if is_apart { Collisions::Absent } else { Collisions::Ordered },
            align: 1
                << (self.pointer_alignment(number, &call, access.addressing)? | step)
                    .trailing_zeros(),
            has_wide_addresses: self.bits(pointer)? > 32
                && MemoryOrigin::of_type(pointer) != MemoryOrigin::Local,
        })
    }

    pub fn access_portably(&mut self, number: u32, access: PortableForm) -> Modelled<Elements> {
        let call = self.portable_call(number, access)?;
        let lanes = call.ty.count() as usize;
        let mut guards = self.take_lanes(call.mask, lanes)?.to_vec();
        if let Some(length) = call.length {
            let (length, terms) = (self.take_scalar(length)?, self.terms());
            for (lane, guard) in guards.iter_mut().enumerate() {
                let lane = terms.constant(terms.width(length), lane as u64);
                let is_within = terms.below(lane, length);
                *guard = terms.and(*guard, is_within);
            }
        }
        let (ty, addresses) = match access.addressing {
            Addressing::ViewIndices | Addressing::ViewRow => {
                self.view_addresses(&call, access.addressing)?
            }
            addressing => self.pointer_addresses(&call, addressing, &guards)?,
        };
        let origin = self.graph.literals(self.graph.node(number)).get(1).copied();
        let origin = match ty.address_space() {
            _ if let named @ (MemoryOrigin::Local | MemoryOrigin::Flat) =
                MemoryOrigin::of_type(ty) =>
            {
                named
            }
            Some(space::GENERIC) if self.bits(ty)? == 64 => {
                [MemoryOrigin::Local, MemoryOrigin::Flat]
                    .into_iter()
                    .find(|&traced| Some(traced as i32) == origin)
                    .unwrap_or(MemoryOrigin::Unknown)
            }
            _ => return Err(format!("no rule for an access through {ty}")),
        };

        if self.graph.old.contains(&number) {
            // Using an undefined pointer is undefined behaviour, so such a lane is off. If
            // its mask is undefined too, it may be on, and then any code is right.
            for (guard, &address) in guards.iter_mut().zip(&addresses) {
                if self.terms().has_undefined_bit(address) {
                    let guard = std::mem::replace(guard, FALSE);
                    self.never_runs |=
                        self.terms().is_undefined(guard) || !self.solver.assume(guard, false);
                }
            }
        }

        let (flat_bits, first) = (self.flat_bits, addresses[0]);
        let stated = self.pointer_alignment(number, &call, access.addressing)?;
        let (terms, mut targets) = (self.terms(), Vec::with_capacity(lanes));
        for (lane, (guard, address)) in guards.into_iter().zip(addresses).enumerate() {
            let align = match access.addressing {
                Addressing::Pointers | Addressing::ViewIndices | Addressing::ViewRow => stated,
                Addressing::Consecutive | Addressing::Strided | Addressing::Packed => {
                    let width = terms.width(first);
                    let distance = terms.sum(width, &[(address, 1), (first, u64::MAX)], 0);
                    1 << terms.low_zeros(distance).min(stated.ilog2())
                }
            };
            let is_local = match origin {
                MemoryOrigin::Local => TRUE,
                MemoryOrigin::Flat => FALSE,
                MemoryOrigin::Unknown => {
                    let (high, tag) =
                        (terms.slice(address, 32, 32), terms.constant(32, space::LOCAL_TAG.into()));
                    terms.equal(high, tag)
                }
            };
            for (is_here, memory, bits) in
                [(is_local, LOCAL, 32), (terms.not(is_local), FLAT, flat_bits)]
            {
                if is_here != FALSE {
                    let (guard, memory) = (terms.and(guard, is_here), terms.constant(64, memory));
                    targets.push(Target {
                        lane,
                        guard,
                        memory,
                        address: terms.resize(address, bits),
                        align,
                    });
                }
            }
        }
        if self.graph.old.contains(&number) {
            for target in targets.iter().filter(|target| target.guard == TRUE && target.align >= 16)
            {
                if self.terms().width(target.address) == 32 {
                    self.note_whole_owords(target.address);
                }
            }
        }
        let data = call.data.map(|data| self.take(data)).transpose()?;
        let operands = match access.writes {
            true => LaneData { sources: data.into_iter().collect(), pass_through: None },
            false => LaneData { sources: Vec::new(), pass_through: data },
        };
        Ok(self.perform(number, &targets, operands))
    }

    fn pointer_addresses(
        &mut self,
        call: &PortableCall,
        addressing: Addressing,
        guards: &[Term],
    ) -> Modelled<(Type, Vec<Term>)> {
        let (ty, bytes) = (self.graph.type_of(call.pointer), u64::from(self.bits(call.ty)? / 8));
        ty.address_space().ok_or_else(malformed)?;
        if addressing == Addressing::Pointers {
            return Ok((ty, self.take_lanes(call.pointer, guards.len())?.to_vec()));
        }
        let first = self.take_scalar(call.pointer)?;
        let stride = match (addressing, call.extra) {
            (Addressing::Strided, Some(stride)) => Some(self.take_low(stride)?[0]),
            _ => None,
        };
        // These lanes are placed by no getelementptr, so its index width does not count.
        let bits = self.bits(ty)?;
        let mut rank = self.terms().constant(64, 0);
        let address = |(lane, &guard): (u64, &Term)| match stride {
            Some(stride) => self.advance_low(bits, first, &[(stride, lane)], 0),
            None if addressing == Addressing::Consecutive => {
                self.advance_low(bits, first, &[], lane * bytes)
            }
            None => {
                let address = self.advance_low(bits, first, &[(rank, bytes)], 0);
                rank = self.terms().sum(64, &[(rank, 1), (guard, 1)], 0);
                address
            }
        };
        Ok((ty, (0..).zip(guards).map(address).collect()))
    }

    /// Lane `l` is element `offset + sum(indices[d][l] * strides[d])` from the aligned pointer.
    fn view_addresses(
        &mut self,
        call: &PortableCall,
        addressing: Addressing,
    ) -> Modelled<(Type, Vec<Term>)> {
        let (lanes, bytes) = (call.ty.count() as usize, u64::from(self.bits(call.ty)? / 8));
        let fields = self.graph.type_of(call.pointer).fields().unwrap_or_default();
        let ty = *fields.get(1).filter(|ty| ty.is_pointer()).ok_or_else(malformed)?;
        let (bits, view) = (self.bits(ty)?, self.take(call.pointer)?);
        let &[_, aligned, offset, ref shape @ ..] = &view[..] else { return Err(malformed()) };
        let strides = &shape[shape.len() / 2..];
        let each = if addressing == Addressing::ViewRow { 1 } else { lanes };
        let indices = self.take_lanes(call.extra.ok_or_else(malformed)?, strides.len() * each)?;
        let address = |at: usize| {
            let (terms, mut steps) = (self.terms(), vec![(offset, bytes)]);
            for (&stride, indices) in strides.iter().zip(indices.chunks(each)) {
                let [index, stride] =
                    [lane(indices, at), stride].map(|term| terms.resize_signed(term, bits));
                steps.push((terms.multiply(index, stride), bytes));
            }
            if addressing == Addressing::ViewRow {
                steps.extend(strides.last().map(|&stride| (stride, at as u64 * bytes)));
            }
            self.advance(ty, aligned, &steps, 0)
        };
        Ok((ty, (0..lanes).map(address).collect()))
    }
}
