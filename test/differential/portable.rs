//! Cases of llvm.masked.* and llvm.vp.*. Their reference is driver.ll's loop over the lanes, so it
//! owes nothing to LLVM's own expansion of them.

use crate::mask::Mask;
use crate::memory::{FLAT, LOCAL_TAG, WINDOW_BYTES};
use crate::pointers::{PointerSource, Records, advance, middle, point_to, space_of};
use crate::program::{Program, Side, list};
use crate::users;
use crate::value::{Type, Value, int};

#[derive(Clone)]
pub enum Addressing {
    Scattered,
    Consecutive,
    Packed,
    Strided(Value),
}

/// One masked access.
pub struct MaskedAccess {
    pub addressing: Addressing,
    /// To the element, or a vector of such.
    pub pointer: Value,
    pub alignment: i64,
    pub mask: Value,
    /// The explicit vector length of the llvm.vp form.
    pub length: Option<Value>,
    /// What to store, or the pass-through value.
    pub data: Value,
    pub is_store: bool,
}

impl MaskedAccess {
    /// Emits the intrinsic and its reference, and gives the result of a load.
    pub fn emit(&self, program: &mut Program) -> Option<Value> {
        let kernel = program.only(Side::Kernel, |program| self.intrinsic(program));
        let reference = program.only(Side::Reference, |program| self.reference(program));
        Some(program.unite(&kernel?, &reference?))
    }

    fn intrinsic(&self, program: &mut Program) -> Option<Value> {
        let ty = &self.data.ty;
        let names = match self.addressing {
            Addressing::Scattered => ["gather", "scatter"],
            Addressing::Packed => ["expandload", "compressstore"],
            _ => ["load", "store"],
        };
        let pointer = match self.addressing {
            Addressing::Consecutive => point_to(program, &self.pointer, ty),
            _ => self.pointer.clone(),
        };
        let (mut family, mut overloads) = ("masked", vec![ty, &pointer.ty]);
        let mut arguments = Vec::from_iter(self.is_store.then(|| self.data.clone()));
        let aligned = pointer.ty.spelled(format!("align {} {}", self.alignment, pointer.text));
        // Only LLVM 14 takes no `align` on a vector of pointers; it then means the element's.
        let takes_attribute = program.setting.llvm > 14 || pointer.ty.lanes.is_none();
        let aligned = if takes_attribute { aligned } else { pointer.clone() };
        match (&self.addressing, &self.length) {
            (Addressing::Strided(stride), _) => {
                family = "experimental.vp.strided";
                overloads.push(&stride.ty);
                arguments.extend([aligned, stride.clone()]);
            }
            (_, Some(_)) => {
                family = "vp";
                arguments.push(aligned);
            }
            (Addressing::Packed, _) => {
                overloads.pop();
                arguments.push(aligned);
            }
            _ => arguments.extend([pointer.clone(), int(32).constant(self.alignment)]),
        }
        arguments.push(self.mask.clone());
        arguments.extend(self.length.clone().or((!self.is_store).then(|| self.data.clone())));
        let name = format!("llvm.{family}.{}", names[usize::from(self.is_store)]);
        program.call((!self.is_store).then_some(ty), &name, &overloads, &arguments)
    }

    pub fn reference(&self, program: &mut Program) -> Option<Value> {
        let ty = &self.data.ty;
        let buffer = |name: &str, bits: u32, ty: &Type| {
            format!("{ty}* bitcast ([1024 x i{bits}]* @lanes.{name} to {ty}*), align 1")
        };
        let is_unspecified = self.length.is_some() && !self.is_store;
        let data = if is_unspecified { ty.spelled("undef") } else { self.data.clone() };
        let enabled = program.cast("zext", &self.mask, &ty.with_scalar(int(8)));
        let addresses =
            program.cast("ptrtoint", &self.pointer, &self.pointer.ty.with_scalar(int(64)));
        for (value, name, bits) in
            [(data, "data", 64), (enabled, "enabled", 8), (addresses, "addresses", 64)]
        {
            program.line(format!("store {value}, {}", buffer(name, bits, &value.ty)));
        }
        let stride = match &self.addressing {
            Addressing::Scattered => int(64).constant(0),
            Addressing::Strided(stride) => program.cast("sext", stride, &int(64)),
            _ => int(64).constant(ty.element_bytes()),
        };
        let length = self.length.clone().unwrap_or(int(32).constant(ty.count()));
        let is_local = space_of(&self.pointer) == 3;
        let flags = [
            self.is_store,
            is_local,
            matches!(self.addressing, Addressing::Scattered),
            matches!(self.addressing, Addressing::Packed),
        ];
        let (bytes, flags) = (ty.element_bytes(), list(flags.map(|flag| int(1).constant(flag))));
        program.line(format!("call void @move_lanes({length}, i64 {bytes}, {flags}, {stride})"));
        (!self.is_store).then(|| program.emit(ty, format!("load {ty}, {}", buffer("data", 64, ty))))
    }
}

pub fn choose_element(program: &mut Program) -> Type {
    let bytes = program.choose.pick(&[4, 4, 4, 8, 2, 1]);
    program.element(bytes)
}

/// The lanes that lie in the window, and that keep a promise of distinct addresses.
pub fn allowed(
    program: &Program,
    offsets: &[Option<i64>],
    element: &Type,
    is_store: bool,
) -> Vec<bool> {
    let bytes = i64::from(element.element_bytes());
    let must_differ = is_store && program.setting.distinct_addresses;
    let mut taken = std::collections::BTreeSet::new();
    let mut is_allowed = |offset: i64| {
        (0..=WINDOW_BYTES - bytes).contains(&offset)
            && (!must_differ
                || taken.range(offset - bytes + 1..offset + bytes).next().is_none()
                    && taken.insert(offset))
    };
    offsets.iter().map(|offset| offset.is_some_and(&mut is_allowed)).collect()
}

/// An alignment that all of `offsets` have: mostly the element's, if they have that.
fn choose_alignment(
    program: &mut Program,
    offsets: impl IntoIterator<Item = i64>,
    element: &Type,
) -> i64 {
    let natural = i64::from(element.element_bytes());
    let claimed = program.choose.pick(&[natural, natural, natural, natural, 16, 4, 2, 1]);
    1 << offsets.into_iter().fold(claimed, |bits, offset| bits | offset).trailing_zeros()
}

fn enabled(offsets: &[Option<i64>], mask: &Mask) -> Vec<i64> {
    offsets.iter().zip(&mask.on).filter(|lane| *lane.1).filter_map(|lane| *lane.0).collect()
}

fn choose_length(program: &mut Program, lanes: u32) -> Value {
    let length = lanes - program.choose.within(0..=lanes) * program.choose.below(2);
    program.integers(&int(32), &[length.into()])
}

pub fn choose_data(program: &mut Program, ty: &Type, is_store: bool) -> Value {
    let data = if is_store { program.data(ty) } else { program.pass_through(ty) };
    users::early_or_late(program, data)
}

fn finish(program: &mut Program, access: MaskedAccess, mask: &Mask) {
    if let Some(result) = access.emit(program) {
        match program.choose.one_in(4) {
            true => users::consume(program, &result, mask),
            false => program.observe(&result),
        }
    }
}

/// A gather or a scatter.
pub fn scattered(program: &mut Program) {
    let (element, lanes) = (choose_element(program), program.choose.lanes());
    let is_store = program.choose.one_in(2);
    let place = PointerSource::choose(program, is_store);
    let (pointer, offsets) = match program.choose.one_in(4) {
        true => arbitrary_pointers(program, place, &element, lanes),
        false => {
            let records = Records::choose(program, place, &element, lanes, 1);
            (records.pointers(program, 0, &element), records.offsets(0))
        }
    };
    let mask = program.mask_within(&allowed(program, &offsets, &element, is_store));
    let alignment = choose_alignment(program, enabled(&offsets, &mask), &element);
    let may_be_vp = program.setting.llvm > 14 || alignment >= element.element_bytes().into();
    let length = (may_be_vp && program.choose.one_in(4)).then(|| choose_length(program, lanes));
    let data = choose_data(program, &element.vector(lanes), is_store);
    let addressing = Addressing::Scattered;
    finish(
        program,
        MaskedAccess {
            addressing,
            pointer,
            alignment,
            mask: mask.value.clone(),
            length,
            data,
            is_store,
        },
        &mask,
    );
}

/// Pointers made from integers. Generic ones mix local and flat lanes.
fn arbitrary_pointers(
    program: &mut Program,
    place: PointerSource,
    element: &Type,
    lanes: u32,
) -> (Value, Vec<Option<i64>>) {
    let space = if let PointerSource::Space(space) = place { space } else { 4 };
    let bytes = i64::from(element.element_bytes());
    let grain = program.choose.pick(&[bytes, bytes, 1, 2]);
    let reach = program.choose.pick(&[WINDOW_BYTES, bytes * i64::from(lanes), 3 * bytes]);
    let wild_odds = program.choose.pick(&[0, 1]);
    let noise = &mut program.choose.noise;
    let mut offset = |_| {
        (noise.u32(..4) >= wild_odds)
            .then(|| WINDOW_BYTES - bytes - noise.i64(0..=reach - bytes) / grain * grain)
    };
    let offsets: Vec<Option<i64>> = (0..lanes).map(&mut offset).collect();
    let address = |offset: &Option<i64>| match (offset, space) {
        (None, _) => [0, 1 << 24, noise.i64(..)][noise.usize(..3)],
        (Some(offset), 3) => *offset,
        (Some(offset), 4) if noise.bool() => offset + LOCAL_TAG,
        (Some(offset), _) => offset + FLAT,
    };
    let addresses: Vec<i64> = offsets.iter().map(address).collect();
    let addresses = program.integers(&int(64).vector(lanes), &addresses);
    (program.cast("inttoptr", &addresses, &element.pointer(space).vector(lanes)), offsets)
}

/// A load or a store from one pointer: consecutive, packed or strided.
pub fn contiguous(program: &mut Program) {
    let (element, lanes) = (choose_element(program), program.choose.lanes());
    let (bytes, count) = (i64::from(element.element_bytes()), i64::from(lanes));
    let is_store = program.choose.one_in(2);
    let kind = program.choose.below(if program.setting.llvm > 14 { 6 } else { 5 });
    let (is_packed, is_strided) = (kind == 4, kind == 5);
    let place =
        if is_packed { PointerSource::Space(0) } else { PointerSource::choose(program, is_store) };
    let stride = if is_strided {
        program.choose.pick(&[bytes, 3 * bytes, -bytes, 0, 1, bytes + 2])
    } else {
        bytes
    };
    // Often the first or the last lanes lie outside the window. A generic pointer keeps its tag.
    let outside = bytes * i64::from(program.choose.below(lanes));
    let origin = match program.choose.below(4) {
        2 => WINDOW_BYTES - count * bytes + outside,
        3 if matches!(place, PointerSource::Space(0..3)) && !is_packed => -outside,
        _ => middle(program, bytes as u32),
    };
    let pointer = place.pointer(program, origin, false);
    let pointer = point_to(program, &pointer, &element);
    let offsets: Vec<Option<i64>> = (0..count).map(|lane| Some(origin + lane * stride)).collect();
    let mut allowed = allowed(program, &offsets, &element, is_store);
    if is_packed {
        program.choose.noise.shuffle(&mut allowed);
    }
    let mask = program.mask_within(&allowed);
    let alignment =
        choose_alignment(program, [origin, if is_strided { stride } else { 0 }], &element);
    let addressing = match kind {
        4 => Addressing::Packed,
        5 => {
            let ty = int(program.choose.pick(&[64, 32]));
            Addressing::Strided(program.integers(&ty, &[stride]))
        }
        _ => Addressing::Consecutive,
    };
    let length = (kind == 3 || is_strided).then(|| choose_length(program, lanes));
    let data = choose_data(program, &element.vector(lanes), is_store);
    finish(
        program,
        MaskedAccess {
            addressing,
            pointer,
            alignment,
            mask: mask.value.clone(),
            length,
            data,
            is_store,
        },
        &mask,
    );
}

/// Gathers or scatters of neighbouring fields, which `optimize` may merge, and its near misses:
/// another mask or type, a gap, an overlap, or an access in between.
pub fn fields(program: &mut Program) {
    let (element, lanes) = (choose_element(program), program.choose.lanes().min(72));
    let bytes = element.element_bytes();
    let [is_store, is_mixed] = [2, 4].map(|odds| program.choose.one_in(odds));
    let place = PointerSource::choose(program, true);
    let count = program.choose.within(2..=4);
    let records = Records::choose(program, place, &element, lanes, count);
    let mut slots: Vec<u32> = (0..program.choose.pick(&[count, 4, 4, 6])).collect();
    if program.choose.one_in(2) {
        program.choose.noise.shuffle(&mut slots);
    }
    let mut field = |&slot: &u32| {
        let distance =
            slot * bytes + if program.choose.one_in(16) { program.choose.below(bytes) } else { 0 };
        let element = match program.choose.below(12) {
            10 => program.element(bytes),
            11 => choose_element(program),
            _ => element.clone(),
        };
        (i64::from(distance), element, is_store != (is_mixed && program.choose.one_in(2)))
    };
    let mut fields: Vec<(i64, Type, bool)> =
        slots[..count as usize].iter().map(&mut field).collect();
    if is_mixed {
        // A field that is accessed twice, in between the others.
        let (distance, element, is_store) = program.choose.pick(&fields);
        fields.insert(1, (distance, element, is_store != program.choose.one_in(2)));
    }

    let mut all_allowed = vec![true; lanes as usize];
    for (distance, element, is_store) in &fields {
        let allowed = allowed(program, &records.offsets(*distance), element, *is_store);
        all_allowed.iter_mut().zip(allowed).for_each(|(all, one)| *all &= one);
    }
    let mut mask = program.mask_within(&all_allowed);
    let is_natural = !program.choose.one_in(4);
    for (distance, element, is_store) in &fields {
        let offsets = enabled(&records.offsets(*distance), &mask);
        if program.choose.one_in(6) {
            interfere(program, &records, &offsets);
        }
        if program.choose.one_in(12) {
            mask = program.mask_within(&all_allowed);
        }
        let offsets = enabled(&records.offsets(*distance), &mask);
        let natural =
            offsets.iter().fold(element.element_bytes().into(), |bits: i64, offset| bits | offset);
        let alignment = if is_natural {
            1 << natural.trailing_zeros()
        } else {
            choose_alignment(program, offsets, element)
        };
        let pointer = records.pointers(program, *distance, element);
        let data = choose_data(program, &element.vector(lanes), *is_store);
        let (addressing, mask, is_store) = (Addressing::Scattered, mask.value.clone(), *is_store);
        let result =
            MaskedAccess { addressing, pointer, alignment, mask, length: None, data, is_store }
                .emit(program);
        // Now and then nobody reads a field.
        if let Some(result) = result.filter(|_| !program.choose.one_in(10)) {
            program.observe(&result);
        }
    }
}

/// Something between two accesses: a new block, a store elsewhere, or a plain access to a byte
/// that the next one touches.
fn interfere(program: &mut Program, records: &Records, offsets: &[i64]) {
    let byte = program.data(&int(8));
    match (program.choose.below(4), offsets.first()) {
        (0, _) => program.new_block(),
        _ if !program.setting.has_plain_access(space_of(&records.base)) => {
            program.observe_now(&byte)
        }
        (1, _) | (_, None) => program.observe_now(&byte),
        (kind, Some(offset)) => {
            let pointer = advance(program, &records.base, offset.wrapping_sub(records.origin));
            if kind == 2 {
                program.line(format!("store {byte}, {pointer}"));
            } else {
                let loaded = program.emit(&int(8), format!("load i8, {pointer}"));
                program.observe(&loaded);
            }
        }
    }
}
