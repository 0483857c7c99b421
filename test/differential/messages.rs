//! Cases of GenX messages: every intrinsic that the cpu takes, at any width.

use crate::mask::Mask;
use crate::memory::{FLAT, PIXELS, SURFACE, WINDOW_BYTES};
use crate::program::Program;
use crate::setting::Setting;
use crate::users;
use crate::value::{Type, Value, float, int};
use genx_lower::target::atomics::AtomicForm;
use genx_lower::target::cpu::Cpu;
use genx_lower::target::faults::Fault;
use genx_lower::target::intrinsics::{self, Access, Family, Intrinsic, Memory, Role};

/// One message, and the users of its result.
pub fn single(program: &mut Program) {
    let intrinsic = choose_intrinsic(program, |_| true);
    let form = MessageForm::choose(program, intrinsic);
    let lanes = form.choose_lanes(program);
    let mask = form.choose_mask(program, lanes);
    if let Some(result) = form.send(program, &mask, None, None) {
        users::consume(program, &result, &mask);
    }
}

/// Messages of one width, each of which may take its data or its addresses from the one before.
pub fn chain(program: &mut Program) {
    let lanes = program.choose.lanes().min(128);
    let mut mask = program.mask(lanes);
    let mut last: Option<Value> = None;
    for _ in 0..program.choose.within(2..=3) {
        let intrinsic = choose_intrinsic(program, |row| row.has(Role::Predicate));
        let form = MessageForm::choose(program, intrinsic);
        if form.is_block || lanes * form.span > program.setting.most_message_bytes() {
            continue;
        }
        if program.choose.one_in(4) {
            mask = program.mask(lanes);
        }
        let ty = form.element.vector(lanes * form.rows);
        let data = last.as_ref().and_then(|value| reuse(program, value, &ty));
        let indices = last.clone().filter(|value| value.ty == int(32).vector(lanes));
        let data = data.unwrap_or_else(|| program.data(&ty));
        let result = form.send(program, &mask, Some(data), indices);
        if let Some(result) =
            result.as_ref().filter(|_| !form.is_defined() || program.choose.one_in(2))
        {
            program.observe(result);
        }
        last = result.filter(|_| form.is_defined());
    }
    last.inspect(|result| program.observe(result));
}

/// The first or the last bits of `value` as a `ty`, if it has enough.
fn reuse(program: &mut Program, value: &Value, ty: &Type) -> Option<Value> {
    let needed = ty.count() * ty.bits;
    let count = needed / value.ty.bits;
    let spare = value.ty.count().checked_sub(count)?;
    if ty.is_pointer() || value.ty.is_pointer() || !needed.is_multiple_of(value.ty.bits) {
        return None;
    }
    let first = program.choose.pick(&[0, spare]);
    let part =
        if spare == 0 { value } else { &users::read_region(program, value, first, count, 1) };
    Some(program.cast("bitcast", part, ty))
}

/// Some intrinsics stand for no message.
fn is_in_hardware(row: &Intrinsic, cpu: &Cpu) -> bool {
    let operation = row.name.rsplit('.').next().unwrap_or_default();
    match row.family {
        Family::Lsc => row.access != Access::Prefetch || row.memory != Memory::Local,
        Family::Typed => !operation.starts_with('f'),
        Family::DwordAtomic => cpu.has_lsc() || !matches!(operation, "fadd" | "fsub"),
        _ => true,
    }
}

/// The operations and data sizes that the setting's compiler builds for its cpu.
fn lsc_atomics(setting: Setting, intrinsic: &Intrinsic) -> Vec<(u32, u32)> {
    let is_built = |&(operation, size): &(u32, u32)| {
        let (element_bytes, bytes) = lsc_sizes(size);
        let has_float_type = (19..=23).contains(&operation);
        let (sub_opcode, memory) = (operation.into(), intrinsic.memory);
        let form = AtomicForm { sub_opcode, memory, bytes, element_bytes, has_float_type };
        let has_type =
            !has_float_type || bytes == 4 || bytes == 8 && setting.has_type(&float("double"));
        has_type && form.compiler(setting.cpu).is_ok_and(|oldest| setting.has_compiler(oldest))
    };
    (8..=26)
        .flat_map(|operation| [3, 4, 6].map(|size| (operation, size)))
        .filter(is_built)
        .collect()
}

/// Picks a family first, since most rows are atomics.
fn choose_intrinsic(program: &mut Program, fits: fn(&Intrinsic) -> bool) -> &'static Intrinsic {
    let cpu = program.setting.cpu;
    let is_taken = |row: &&Intrinsic| match row.family {
        _ if !is_in_hardware(row, cpu) => false,
        Family::LscTyped => cpu.has_typed_lsc,
        Family::Lsc | Family::LscQuad => cpu.has_lsc(),
        Family::SvmAtomic => cpu.has_lsc() || !row.name.contains(".f"),
        Family::Typed => cpu.has_legacy || row.access != Access::Atomic,
        _ => true,
    };
    let rows: Vec<&Intrinsic> =
        intrinsics::all().iter().filter(is_taken).filter(|row| fits(row)).collect();
    let group = |row: &Intrinsic| (row.family, row.access);
    let mut groups = Vec::new();
    for row in &rows {
        let weight = if row.access == Access::Load { 2 } else { 1 };
        if !groups.contains(&group(row)) {
            groups.extend(vec![group(row); weight]);
        }
    }
    let chosen = program.choose.pick(&groups);
    program.choose.pick(&rows.into_iter().filter(|row| group(row) == chosen).collect::<Vec<_>>())
}

/// An intrinsic with its constant operands.
struct MessageForm {
    intrinsic: &'static Intrinsic,
    fields: Vec<(Role, i64)>,
    element: Type,
    /// The elements of a lane.
    rows: u32,
    /// The bytes from a lane's address to the end of what it accesses.
    span: u32,
    alignment: u32,
    is_block: bool,
}

impl MessageForm {
    fn choose(program: &mut Program, intrinsic: &'static Intrinsic) -> MessageForm {
        let is_atomic = intrinsic.access == Access::Atomic;
        let mut fields = vec![(Role::VectorSize, 1), (Role::Order, 1), (Role::DataSize, 3)];
        fields.extend(intrinsic.sub_opcode.map(|code| (Role::SubOpcode, code as i64)));
        let choose = &mut program.choose;
        let mut field = |role: Role, value: u32| {
            fields.insert(0, (role, value.into()));
            value
        };
        let mut is_block = intrinsic.family == Family::Block;
        let (bytes, rows, span, alignment) = match intrinsic.family {
            Family::Scaled => (4, 1, 1 << field(Role::Log2Bytes, choose.pick(&[2, 1, 0])), 1),
            _ if intrinsic.has(Role::Channels) => {
                // A typed LSC store cannot skip a channel.
                let is_typed_store = intrinsic.has(Role::U) && intrinsic.access == Access::Store;
                let channels = match is_typed_store && program.setting.cpu.has_typed_lsc {
                    true => choose.pick(&[1, 3, 7, 15]),
                    false => choose.within(1..=15),
                };
                field(Role::Channels, channels);
                (4, channels.count_ones(), 4 * (channels.ilog2() + 1), 4)
            }
            Family::Svm => {
                let bytes = choose.pick(&[4, 8, 1]);
                let blocks = 1 << field(Role::Log2Blocks, choose.pick(&[0, 0, 1, 2, 3]));
                (bytes, u32::max(blocks, 4 / bytes), blocks * bytes, bytes)
            }
            Family::Block => {
                let bytes = choose.pick(&[4, 1, 2, 8]);
                let rows = match choose.one_in(3) {
                    true => choose.within(1..=300 / bytes),
                    false => choose.within(1..=40) * 16 / bytes,
                };
                (
                    bytes,
                    rows,
                    rows * bytes,
                    if intrinsic.name.ends_with("unaligned") { 4 } else { 16 },
                )
            }
            Family::Lsc if is_atomic => {
                let (operation, size) = choose.pick(&lsc_atomics(program.setting, intrinsic));
                field(Role::SubOpcode, operation);
                let (bytes, moved) = lsc_sizes(field(Role::DataSize, size));
                (bytes, 1, moved, moved)
            }
            Family::Lsc => {
                let size = field(Role::DataSize, choose.pick(&[3, 3, 3, 4, 4, 5, 6, 7, 1, 2]));
                let (bytes, moved) = lsc_sizes(size);
                is_block = moved >= 4 && choose.one_in(5);
                field(Role::Order, 1 + u32::from(is_block));
                let code = match (moved, is_block) {
                    (..4, _) => 1,
                    (_, true) => choose.within(1..=8),
                    _ => choose.pick(&[1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8]),
                };
                let rows = [1, 2, 3, 4, 8, 16, 32, 64][field(Role::VectorSize, code) as usize - 1];
                (bytes, rows, rows * moved, moved)
            }
            Family::SvmAtomic if !intrinsic.name.contains(".f") && choose.one_in(2) => (8, 1, 8, 8),
            _ => (4, 1, 4, 4),
        };
        let element = match is_atomic {
            true if fields.iter().any(|field| matches!(field, (Role::SubOpcode, 19..=23))) => {
                float(if bytes == 4 { "float" } else { "double" })
            }
            true => int(8 * bytes),
            false => program.element(bytes),
        };
        let mut form = MessageForm { intrinsic, fields, element, rows, span, alignment, is_block };
        if !is_atomic && intrinsic.family != Family::Block && program.choose.one_in(8) {
            form.respell(program);
        }
        form
    }

    /// Gives the data more elements than the message moves, or the same bytes as words.
    fn respell(&mut self, program: &mut Program) {
        let (bytes, is_svm) = (self.element.bits / 8, self.intrinsic.family == Family::Svm);
        if self.rows == 1 && program.choose.one_in(2) {
            self.rows = 2;
        } else if (self.rows * bytes).is_multiple_of(2) && (bytes == 1 || !is_svm) {
            (self.element, self.rows) = (float("half"), self.rows * bytes / 2);
        }
    }

    /// Whether every bit of the result is specified, given a defined old value.
    fn is_defined(&self) -> bool {
        self.intrinsic.has(Role::Old) && self.span >= 4
    }

    fn choose_lanes(&self, program: &mut Program) -> u32 {
        let most = match self.rows {
            _ if self.is_block => 1,
            _ if self.intrinsic.has(Role::U) => PIXELS[..3].iter().product::<i64>() as u32,
            ..=8 => 1024,
            _ => 40,
        };
        program.choose.lanes().min(most).min(program.setting.most_message_bytes() / self.span)
    }

    fn choose_mask(&self, program: &mut Program, lanes: u32) -> Mask {
        match self.intrinsic.has(Role::Predicate) {
            true => program.mask(lanes),
            false => {
                Mask { value: int(1).vector(lanes).constant(1), on: vec![true; lanes as usize] }
            }
        }
    }

    /// For each lane, a number below `count`. Lanes collide only where that is defined.
    fn choose_slots(&self, program: &mut Program, lanes: usize, count: i64) -> Vec<i64> {
        let may_collide = self.intrinsic.access != Access::Store;
        let kind = program.choose.below(4);
        let noise = &mut program.choose.noise;
        match kind {
            1 if may_collide => (0..lanes).map(|_| noise.i64(0..count.min(5))).collect(),
            // The first slots, or the last, which end at unmapped memory.
            2 => (0..lanes as i64).collect(),
            3 => (count - lanes as i64..count).collect(),
            _ => {
                let pitch = count / lanes as i64;
                let mut slots: Vec<i64> =
                    (0..lanes as i64).map(|lane| lane * pitch + noise.i64(0..pitch)).collect();
                noise.shuffle(&mut slots);
                slots
            }
        }
    }

    /// The U, V, R and LOD of a typed message.
    fn coordinates(&self, program: &mut Program, mask: &Mask) -> Vec<(Role, Value)> {
        let (lanes, roles) = (mask.on.len(), [Role::U, Role::V, Role::R, Role::Lod]);
        let most = if self.intrinsic.has(Role::Lod) { 4 } else { 3 };
        let pixels = |dimensions: u32| PIXELS[..dimensions as usize].iter().product::<i64>();
        let fewest =
            (1..most).find(|&dimensions| pixels(dimensions) >= lanes as i64).unwrap_or(most);
        let dimensions = program.choose.within(fewest..=most);
        let slots = self.choose_slots(program, lanes, pixels(dimensions));
        let ty = int(32).vector(lanes as u32);
        // The image has all four dimensions, so an `undef` coordinate must be left out of the message.
        let absent = program.choose.pick(&["zeroinitializer", "undef"]);
        let coordinate = |(role, at): (Role, u32)| {
            let of_lane = |(slot, &is_on): (&i64, &bool)| match is_on {
                true => slot / pixels(at) % PIXELS[at as usize],
                false => 1 << 20,
            };
            let numbers: Vec<i64> = slots.iter().zip(&mask.on).map(of_lane).collect();
            match at < dimensions {
                true => (role, program.integers(&ty, &numbers)),
                false => (role, ty.spelled(absent)),
            }
        };
        roles.into_iter().zip(0..).map(coordinate).collect()
    }

    /// The operands that put each enabled lane in the window, and each disabled one outside it.
    /// With `indices`, a load takes its addresses from their low bits.
    fn addresses(
        &self,
        program: &mut Program,
        mask: &Mask,
        indices: Option<Value>,
    ) -> Vec<(Role, Value)> {
        let intrinsic = self.intrinsic;
        let (lanes, scalar) = (mask.on.len(), int(intrinsic.address_bits()));
        let window = if intrinsic.memory == Memory::Flat { FLAT } else { 0 };
        let alignment = i64::from(self.alignment);
        let scale = if intrinsic.is_lsc() { program.choose.pick(&[1, 1, 2, 4]) } else { 1 };
        let pitch = i64::from(self.span.next_multiple_of(self.alignment.max(scale as u32)));
        let slots = self.choose_slots(program, lanes, WINDOW_BYTES / pitch);
        if intrinsic.family == Family::Block {
            let address = (window + slots[0] * pitch) / i64::from(intrinsic.base_unit());
            return vec![(Role::Base, program.integers(&scalar, &[address]))];
        }

        let bias = match program.choose.below(4) {
            _ if !intrinsic.has(Role::Base) && !intrinsic.is_lsc() => 0,
            2 => window * i64::from(intrinsic.has(Role::Base)),
            kind => [0, 64, 0, -4096][kind as usize],
        };
        let ty = scalar.vector(lanes as u32);
        let addresses = match indices.filter(|_| intrinsic.access == Access::Load && scale == 1) {
            Some(indices) => {
                let low =
                    program.binary("and", &indices, &indices.ty.constant(0x3fff & -alignment));
                let low = program.cast("zext", &low, &ty);
                program.binary("add", &low, &ty.constant(window - bias))
            }
            None => {
                let noise = &mut program.choose.noise;
                let of_lane = |(slot, &is_on): (&i64, &bool)| match is_on {
                    true => (window + slot * pitch - bias) / scale,
                    false => noise.i64(1 << 20..1 << 28),
                };
                let numbers: Vec<i64> = slots.iter().zip(&mask.on).map(of_lane).collect();
                match program.choose.pick(&[0, 0, 0, 8, -64]) {
                    0 => program.integers(&ty, &numbers),
                    // A constant that a lowering may move into the message.
                    added => {
                        let less: Vec<i64> = numbers.iter().map(|number| number - added).collect();
                        let less = program.input(&ty, &less);
                        program.binary("add", &less, &ty.constant(added))
                    }
                }
            }
        };
        vec![
            (Role::Address, addresses),
            (Role::Base, program.integers(&scalar, &[bias])),
            (Role::Offset, int(32).constant(bias)),
            (Role::Scale, int(16).constant(if intrinsic.is_lsc() { scale } else { 0 })),
        ]
    }

    fn choose_surface(&self, program: &mut Program) -> Value {
        let intrinsic = self.intrinsic;
        // Blocks lie a span apart, and one of local memory must be aligned to 16 bytes.
        let is_misaligned_block = intrinsic.family == Family::Block
            && !self.span.next_multiple_of(self.alignment).is_multiple_of(16);
        let may_be_local = !intrinsic.is_lsc() && !intrinsic.has(Role::U) && !is_misaligned_block;
        match intrinsic.memory {
            Memory::Surface if may_be_local && program.choose.one_in(3) => int(32).constant(254),
            Memory::Surface if Fault::ConstantSurface.affects(program.setting.cpu) => {
                program.input(&int(32), &[SURFACE])
            }
            Memory::Surface => program.integers(&int(32), &[SURFACE]),
            _ => int(32).constant(0),
        }
    }

    /// `data` is what to store, or the old value.
    fn send(
        &self,
        program: &mut Program,
        mask: &Mask,
        data: Option<Value>,
        indices: Option<Value>,
    ) -> Option<Value> {
        let intrinsic = self.intrinsic;
        let ty = self.element.vector(mask.on.len() as u32 * self.rows);
        let mut known = match intrinsic.has(Role::U) {
            true => self.coordinates(program, mask),
            false => self.addresses(program, mask, indices),
        };
        known.extend([
            (Role::Predicate, mask.value.clone()),
            (Role::Surface, self.choose_surface(program)),
        ]);
        known.extend(
            data.into_iter().flat_map(|data| [(Role::Data, data.clone()), (Role::Old, data)]),
        );
        let mut arguments: Vec<Value> = Vec::new();
        for &role in intrinsic.operands {
            let field = self.fields.iter().find(|field| field.0 == role).map_or(0, |field| field.1);
            arguments.push(
                match (known.iter().find(|known| known.0 == role), intrinsic.bits(role)) {
                    (Some((_, value)), _) => value.clone(),
                    (_, Some(bits)) => int(bits).constant(field),
                    _ if role == Role::Old => program.pass_through(&ty),
                    _ => program.data(&ty),
                },
            );
        }
        if self.is_block && intrinsic.is_lsc() && program.choose.one_in(2) {
            for role in [Role::Predicate, Role::Address] {
                let lane = &mut arguments[intrinsic.position(role).unwrap()];
                *lane = program.emit(&int(lane.ty.bits), format!("extractelement {lane}, i32 0"));
            }
        }
        if intrinsic.has(Role::Source1) && intrinsic.has(Role::Old) && program.choose.one_in(2) {
            self.expect_what_is_there(program, &ty, &mut arguments);
        }
        self.call(program, &ty, &arguments)
    }

    /// Sends the atomic once more beforehand, to learn values with which a compare succeeds.
    fn expect_what_is_there(&self, program: &mut Program, ty: &Type, arguments: &mut [Value]) {
        let found = self.call(program, ty, arguments).expect("an atomic has a result");
        let role = program.choose.pick(&[Role::Source0, Role::Source1]);
        arguments[self.intrinsic.position(role).unwrap()] = found;
    }

    fn call(&self, program: &mut Program, ty: &Type, arguments: &[Value]) -> Option<Value> {
        let intrinsic = self.intrinsic;
        let type_of = |&role: &Role| intrinsic.position(role).map_or(ty, |at| &arguments[at].ty);
        let overloads: Vec<&Type> = intrinsic.suffix.iter().map(type_of).collect();
        let result = matches!(intrinsic.access, Access::Load | Access::Atomic).then_some(ty);
        program.call(result, &format!("llvm.genx.{}", intrinsic.name), &overloads, arguments)
    }
}

/// The bytes of the element and the bytes moved, for an LSC data size.
fn lsc_sizes(code: u32) -> (u32, u32) {
    [(1, 1), (2, 2), (4, 4), (8, 8), (4, 1), (4, 2), (4, 2)][code as usize - 1]
}
