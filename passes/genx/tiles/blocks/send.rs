//! Replaces the rows of a tile by messages.

use super::header::{Field, Messages};
use super::layout::{Layout, Piece, Shape};
use super::tile::Tile;
use crate::check::tiles::{self, Blocks};
use crate::driver::Session;
use crate::ir::{Builder, Call, Instruction, Loop, Value};
use crate::passes::genx::tiles::gather::{changed, gather, stretches};
use crate::passes::genx::tiles::lanes::{Lane, Tracer};
use crate::target::block2d::Arrangement;
use crate::target::cpu::Cpu;
use crate::target::intrinsics::Access;
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// A vector is read straight from the blocks if its stretches have so many lanes on average.
const LEAST_STRETCH: usize = 4;

struct Sender<'a> {
    builder: &'a Builder,
    cpu: &'a Cpu,
    tracer: Tracer,
    tile: &'a Tile,
    messages: Messages<'a>,
    shape: Shape,
}

pub fn send(session: &mut Session, loops: &[Loop], tile: &Tile, fields: &[(Field, Value)]) {
    let (rows, columns) = (tile.rows.len() as u32, tile.top().columns);
    let shape = Shape { rows, columns, element_bytes: tile.element_bytes() };
    let (builder, tracer) = (&session.builder, Tracer::new(session.module));
    let messages =
        Messages { builder, cpu: session.cpu, fields, element_bytes: shape.element_bytes };
    let mut sender = Sender { builder, cpu: session.cpu, tracer, tile, messages, shape };
    builder.forget_inserted();
    let (layout, messages, replacements) =
        if tile.is_store() { sender.store() } else { sender.load() };
    let rows = Vec::from_iter(tile.rows.iter().map(|row| row.access.at));
    let blocks = Blocks {
        loops,
        rows: &rows,
        inside_rows: tile.unbounded_rows,
        messages: &messages,
        replacements: &replacements,
    };
    if !session.judge(tile.first, || tiles::check(&blocks)) {
        return;
    }
    session.remark(tile.first, c"Blocks", || {
        let manner = match layout.pieces[0].block.arrangement {
            Arrangement::Transposed => ", transposed",
            Arrangement::Vnni => ", as VNNI",
            Arrangement::Rows | Arrangement::Typed => "",
        };
        let (count, plural) = (messages.len(), if messages.len() == 1 { "" } else { "s" });
        format!(
            "{} are {count} 2-D block{plural}{manner}, if the pitch is a multiple of 16 bytes and a row of the view has 64 or more, in whole dwords",
            tile.describe()
        )
    });
    for (old, new) in replacements {
        old.replace_uses_with(new);
    }
    rows.into_iter().for_each(|row| session.erase(row));
}

type Sent = (Layout, Vec<Call>, Vec<(Instruction, Value)>);

impl Sender<'_> {
    fn bits(&self) -> u32 {
        8 * self.shape.element_bytes
    }

    fn load(&mut self) -> Sent {
        let (builder, bits, tile) = (self.builder, self.bits(), self.tile);
        let rows = Vec::from_iter(tile.rows.iter().map(|row| row.access));
        // The hardware gives zero outside the surface, and any other padding needs a select.
        let selecting = |row: &super::rows::Access| {
            row.masked.filter(|own| !own.pass_through().is_zero() && !own.pass_through().is_undef())
        };
        let direct = Vec::from_iter(
            rows.iter().filter(|row| selecting(row).is_none()).map(|row| row.data()),
        );
        let mut corners: FxHashMap<Lane, (u32, u32)> = FxHashMap::default();
        for (access, row) in rows.iter().zip(0..).filter(|(access, _)| selecting(access).is_none())
        {
            let lanes = (0..self.shape.columns).map(|index| Lane { source: access.data(), index });
            corners.extend(lanes.map(|lane| (lane, (row, lane.index))));
        }
        let uses = self.uses(&direct);
        let stretches_in = |layout: &Layout, lanes: &[Lane]| {
            let places = lanes.iter().filter_map(|lane| corners.get(lane));
            stretches(&Vec::from_iter(places.map(|&(row, column)| layout.place(row, column))))
        };
        let cost = |layout: &Layout| {
            layout.cost() + uses.iter().map(|(_, lanes)| stretches_in(layout, lanes)).sum::<usize>()
        };
        let layouts = Layout::all(self.cpu, Access::Load, self.shape);
        let layout = layouts.into_iter().min_by_key(cost).expect("rows are always legal");

        builder.before(tile.first);
        let messages =
            Vec::from_iter(layout.pieces.iter().map(|piece| self.messages.send(piece, None)));
        let in_blocks = |row: u32, column: u32| {
            let (piece, index) = layout.place(row, column);
            Lane { source: messages[piece].value(), index }
        };
        let mut replacements = Vec::new();
        for (access, row) in rows.iter().zip(0..) {
            builder.before(access.at);
            let (ty, zero) = (access.data().ty(), Lane::scalar(builder.int(bits, 0)));
            let lane =
                |column| if column < self.shape.columns { in_blocks(row, column) } else { zero };
            let mut new = gather(builder, &Vec::from_iter((0..ty.count()).map(lane)), bits, ty);
            if let Some(masked) = selecting(access) {
                new = builder.select(masked.mask(), new, masked.pass_through());
            }
            replacements.push((access.at, new));
        }
        let changes = corners.iter().map(|(&lane, &(row, column))| (lane, in_blocks(row, column)));
        let (changes, is_row) = (changes.collect(), FxHashSet::from_iter(direct));
        for (used, lanes) in uses.iter().filter(|(used, _)| !is_row.contains(&used.value())) {
            let is_plain = layout.pieces[0].block.arrangement == Arrangement::Rows;
            if !is_plain || stretches_in(&layout, lanes) * LEAST_STRETCH <= lanes.len() {
                builder.before(*used);
                replacements
                    .push((*used, gather(builder, &changed(lanes, &changes), bits, used.ty())));
            }
        }
        (layout, messages, replacements)
    }

    /// The vectors that are made of loaded rows by moves, and then computed with.
    fn uses(&mut self, rows: &[Value]) -> Vec<(Instruction, Rc<[Lane]>)> {
        let (bits, mut seen) = (self.bits(), FxHashSet::default());
        let consumers = self.tracer.consumers(rows, bits);
        let used = consumers.into_iter().filter_map(|(user, at)| user.operand(at).as_instruction());
        let used = Vec::from_iter(used.filter(|&used| seen.insert(used)));
        used.into_iter().map(|used| (used, self.tracer.lanes(used.value(), bits))).collect()
    }

    fn store(&mut self) -> Sent {
        let (bits, Shape { rows, columns, .. }) = (self.bits(), self.shape);
        let data = self.tile.rows.iter().map(|row| self.tracer.lanes(row.access.data(), bits));
        let data = Vec::from_iter(data);
        let layout = Layout::all(self.cpu, Access::Store, self.shape).swap_remove(0);
        let undefined = Lane::scalar(self.builder.int_type(bits).undef());
        let room = |piece: &Piece| {
            vec![
                undefined;
                (self.messages.data_type(piece).count() * 8 * piece.block.element_bytes as u32
                    / bits) as usize
            ]
        };
        let mut blocks = Vec::from_iter(layout.pieces.iter().map(room));
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let (piece, place) = layout.place(row, column);
            blocks[piece][place as usize] = data[row as usize][column as usize];
        }
        self.builder.before(self.tile.last);
        let send = |(piece, lanes): (&Piece, Vec<Lane>)| {
            self.messages.send(
                piece,
                Some(gather(self.builder, &lanes, bits, self.messages.data_type(piece))),
            )
        };
        let messages = layout.pieces.iter().zip(blocks).map(send).collect();
        (layout, messages, Vec::new())
    }
}
