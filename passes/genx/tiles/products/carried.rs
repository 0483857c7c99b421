//! Lets a matrix go from one round of a loop to the next as the engine wants it, and not row by row.
//!
//!     %row0 = phi ...; %row1 = phi ...    =>    %sums = phi [join of the first rows], [%more]
//!     %more = dpas(join %row0, %row1)           %more = dpas(%sums)

use super::dpas::{MATRICES, NAME};
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{Block, Builder, Call, Definition, Phi, Type, Value};
use crate::passes::genx::tiles::gather::{gather, substitute};
use crate::passes::genx::tiles::lanes::{Lane, Tracer, element_bits};
use crate::target::intrinsics::base_name;
use rustc_hash::{FxHashMap, FxHashSet};

/// Through how many joins of the control flow a matrix is followed.
const DEEPEST: u32 = 4;

struct Carrier<'a> {
    builder: &'a Builder,
    tracer: Tracer,
    /// The phis that have a wide twin.
    widened: FxHashSet<Lane>,
}

pub fn widen_phis(session: &Session, function: Definition) {
    let is_product = |call: &Call| base_name(&call.callee().name()) == Some(NAME);
    let tracer = Tracer::new(session.module);
    let mut carrier = Carrier { builder: &session.builder, tracer, widened: FxHashSet::default() };
    let products = Vec::from_iter(calls(function).filter(is_product));
    for &call in &products {
        MATRICES.for_each(|position| carrier.follow_back(call.operand(position), DEEPEST));
    }
    products.iter().for_each(|call| carrier.follow_on(call.value(), DEEPEST));
}

impl Carrier<'_> {
    /// Widens the phis from which all of `matrix` comes.
    fn follow_back(&mut self, matrix: Value, depth: u32) {
        for bits in [32, 16, 8] {
            if element_bits(matrix.ty()).is_none() || depth == 0 {
                return;
            }
            let lanes = self.tracer.lanes(matrix, bits);
            if let Some(wide) = self.widen(&lanes, bits, matrix.ty()) {
                let incoming = Vec::from_iter(wide.operands());
                return incoming.into_iter().for_each(|own| self.follow_back(own, depth - 1));
            }
        }
    }

    /// Widens the phis to which the lanes of `sums` go.
    fn follow_on(&mut self, sums: Value, depth: u32) {
        let Some(bits) = element_bits(sums.ty()).filter(|_| depth > 0) else { return };
        let undefined = vec![Lane::scalar(sums.ty().scalar().undef()); sums.ty().count() as usize];
        let mut takers: Vec<(Block, Vec<Lane>)> = Vec::new();
        for (user, position) in self.tracer.consumers(&[sums], bits) {
            if user.as_phi().is_none() || element_bits(user.ty()) != Some(bits) {
                continue;
            }
            let known = takers.iter().position(|(block, _)| *block == user.block());
            let number = known.unwrap_or_else(|| {
                takers.push((user.block(), undefined.clone()));
                takers.len() - 1
            });
            for (lane, index) in self.tracer.lanes(user.operand(position), bits).iter().zip(0..) {
                if lane.source == sums {
                    takers[number].1[lane.index as usize] = Lane { source: user.value(), index };
                }
            }
        }
        for (_, lanes) in takers {
            if let Some(wide) = self.widen(&lanes, bits, sums.ty()) {
                self.follow_on(wide.value(), depth - 1);
            }
        }
    }

    /// Makes one phi of lanes that are constants, or lie in the phis of one block.
    fn widen(&mut self, lanes: &[Lane], bits: u32, ty: Type) -> Option<Phi> {
        let carried = Vec::from_iter(lanes.iter().filter(|lane| !lane.source.is_constant()));
        let first = carried.first()?.source.as_phi()?;
        let is_carried = |lane: &&Lane| {
            lane.source.as_phi().is_some_and(|phi| phi.block() == first.block())
                && element_bits(lane.source.ty()) == Some(bits)
                && !self.widened.contains(lane)
        };
        let is_wide = first.ty() == ty && carried.iter().all(|lane| lane.source == first);
        if is_wide || !carried.iter().all(is_carried) {
            return None;
        }
        self.widened.extend(carried);
        let builder = self.builder;
        builder.forget_inserted();
        builder.before(first);
        let (wide, mut built) = (builder.phi(ty), FxHashMap::default());
        for (_, from) in Vec::from_iter(first.incoming()) {
            let value = *built.entry(from).or_insert_with(|| {
                let incoming =
                    Vec::from_iter(lanes.iter().map(|&own| self.incoming(own, from, bits)));
                builder.before(from.terminator());
                gather(builder, &incoming, bits, ty)
            });
            wide.add_incoming(value, from);
        }
        let twins = lanes.iter().zip(0..).filter(|(lane, _)| !lane.source.is_constant());
        let twins = twins.map(|(&lane, index)| (lane, Lane { source: wide.value(), index }));
        substitute(builder, &mut self.tracer, &Vec::from_iter(twins), bits);
        Some(wide)
    }

    fn incoming(&mut self, lane: Lane, from: Block, bits: u32) -> Lane {
        let Some(phi) = lane.source.as_phi() else { return lane };
        let (value, _) = phi.incoming().find(|(_, own)| *own == from).expect("the same edges");
        self.tracer.lanes(value, bits)[lane.index as usize]
    }
}
