//! The one question of legality: what must be done with an operation before a cpu can run it. The
//! splitter, the verifier and the masked lowering all ask `action`.

use super::cpu::Cpu;
use super::faults::Fault;
use super::intrinsics::{Access, Family, Intrinsic, Memory, Role};
use super::shapes::{Class, Shape, Widths, widths};
use crate::target::lsc;

/// Every cpu can start an instruction at a multiple of this many flags.
const FLAG_LANES: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Legal,
    /// It has more lanes, or more data in a lane, than one message carries.
    Split,
    /// One message carries it, once disabled lanes are added.
    Pad,
    /// It is a legacy message, and the cpu has only LSC.
    Translate,
    /// The back end mishandles this form, and another does the same.
    Rewrite(Fault),
    Refuse(Obstacle),
}

/// Why nothing that the cpu can send does what a message does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoLsc,
    NoTypedLsc,
    TypedAtomic,
    TypedStoreGap,
    FloatAtomic,
}

/// What legality depends on.
#[derive(Clone, Copy)]
pub enum Form {
    Message(MessageForm),
    Predicate(PredicateForm),
    Region(RegionForm),
    /// Any other instruction that runs under flags.
    Predicated(ReadLanes),
}

/// The first and the last lane that is ever read, among the 32 of one machine instruction.
#[derive(Clone, Copy)]
pub struct ReadLanes {
    pub first: u32,
    pub last: u32,
    pub flags: Flags,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flags {
    Plain,
    /// The result of logic on other flags.
    Combined,
    /// Any flags, made into integers. A comparison of those goes back to the flags, and a send takes
    /// them only from a multiple of 16.
    Extended,
}

impl ReadLanes {
    /// The back end narrows rightly if the first lane is one of the four after a multiple of this.
    pub fn alignment(self) -> u32 {
        let spans_halves = self.first / 16 != self.last / 16;
        match self.flags {
            Flags::Extended => 16,
            Flags::Combined if spans_halves => 16,
            Flags::Combined | Flags::Plain => FLAG_LANES,
        }
    }
}

/// An rdregion or a wrregion.
#[derive(Clone, Copy, Default)]
pub struct RegionForm {
    pub holds_pointers: bool,
    pub holds_bfloat: bool,
    /// For a write with gaps, the bytes of each run of neighbours.
    pub written_run_bytes: Option<u32>,
    pub element_bytes: u32,
    /// Whether a read has several rows, and repeats elements along or across them.
    pub repeats_in_rows: bool,
    pub has_negative_stride: bool,
    /// Whether one run-time bit enables several elements.
    pub has_scalar_mask: bool,
}

#[derive(Clone, Copy)]
pub struct MessageForm {
    pub intrinsic: &'static Intrinsic,
    pub shape: Shape,
    pub channels: Option<u64>,
    /// Whether the scale is other than 1.
    pub has_scale: bool,
    /// Whether the base may be other than 0.
    pub has_base: bool,
    /// Whether a constant that `Fault::ConstantAddress` is about goes into its addresses.
    pub has_address_constant: bool,
    /// Whether a constant coordinate comes before a level of detail.
    pub has_constant_coordinate: bool,
    /// Whether a constant is added to all addresses, by the offset operand or before the call.
    pub has_offset: bool,
    /// Whether some lane may be disabled.
    pub is_predicated: bool,
    /// Whether its only user selects the result lane by lane.
    pub is_selected: bool,
    /// Whether an atomic has a defined source that its operation does not read.
    pub has_spare_source: bool,
    pub is_high_half: bool,
    /// Whether the data's type is not that of the shape, and the back end goes by the type.
    pub has_loose_data: bool,
    /// Whether a select takes the whole result under one run-time bit.
    pub has_scalar_select: bool,
}

#[derive(Clone, Copy)]
pub struct PredicateForm {
    pub first: u32,
    pub lanes: u32,
    pub purpose: PredicatePurpose,
    /// The lanes of the whole predicate, if that is a defined constant.
    pub constant_lanes: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PredicatePurpose {
    /// An rdpredregion that a message reads.
    Send,
    /// Any other rdpredregion.
    Select,
    /// A wrpredregion.
    Write,
}

pub fn action(cpu: &Cpu, form: impl Into<Form>) -> Action {
    match form.into() {
        Form::Message(message) => message.action(cpu),
        Form::Predicate(region) => region.fault(cpu).map_or(Action::Legal, Action::Rewrite),
        // The back end drops unread lanes in fours.
        Form::Predicated(read)
            if read.first % read.alignment() >= 4 && Fault::NarrowedPredicate.affects(cpu) =>
        {
            Action::Rewrite(Fault::NarrowedPredicate)
        }
        Form::Predicated(_) => Action::Legal,
        Form::Region(region) => region.fault(cpu).map_or(Action::Legal, Action::Rewrite),
    }
}

/// The rule that an operation breaks, in words, unless it is legal.
pub fn broken_rule(cpu: &Cpu, form: impl Into<Form>) -> Option<String> {
    let (form, name) = (form.into(), cpu.name);
    Some(match (action(cpu, form), form) {
        (Action::Legal, _) => return None,
        (Action::Translate, _) => format!("{name} has no legacy messages"),
        (Action::Refuse(obstacle), _) => obstacle.describe(cpu),
        (Action::Rewrite(Fault::PredicateOffset), Form::Predicate(region)) => region.describe(cpu),
        (Action::Rewrite(fault), _) => {
            let row = fault.row();
            let place = if row.cpus.is_empty() { String::new() } else { format!("on {name} ") };
            format!("{place}the back end {}; the remedy is {}", row.effect, row.remedy)
        }
        (Action::Split | Action::Pad, Form::Message(message)) => describe_shape(cpu, message.shape),
        (Action::Split | Action::Pad, _) => unreachable!("only a message has pieces"),
    })
}

impl From<MessageForm> for Form {
    fn from(message: MessageForm) -> Form {
        Form::Message(message)
    }
}

impl From<RegionForm> for Form {
    fn from(region: RegionForm) -> Form {
        Form::Region(region)
    }
}

impl From<PredicateForm> for Form {
    fn from(region: PredicateForm) -> Form {
        Form::Predicate(region)
    }
}

impl MessageForm {
    /// A message with neutral operands and no disabled lane.
    pub fn plain(intrinsic: &'static Intrinsic, shape: Shape) -> MessageForm {
        MessageForm {
            intrinsic,
            shape,
            channels: None,
            has_scale: false,
            has_base: false,
            has_address_constant: false,
            has_constant_coordinate: false,
            has_offset: false,
            is_predicated: false,
            is_selected: false,
            has_spare_source: false,
            is_high_half: false,
            has_loose_data: false,
            has_scalar_select: false,
        }
    }

    fn action(&self, cpu: &Cpu) -> Action {
        use Fault::*;
        if let Some(obstacle) = self.obstacle(cpu) {
            return Action::Refuse(obstacle);
        }
        if !self.shape.class.exists_on(cpu) {
            return Action::Translate;
        }
        let first_fault = |faults: &[Fault]| {
            faults.iter().copied().find(|&fault| self.meets(cpu, fault)).map(Action::Rewrite)
        };
        // These need another message, whatever the shape.
        if let Some(rewrite) = first_fault(&[
            SvmFloatAtomic,
            QwordSvmAtomic,
            HighHalfData,
            SkippedStoreChannel,
            MergingLoad,
        ]) {
            return rewrite;
        }
        let lanes = self.shape.lanes;
        match widths(cpu, self.shape) {
            None => Action::Split,
            Some(Widths { widest, .. }) if lanes > widest => Action::Split,
            Some(Widths { narrowest, .. }) if lanes < narrowest || !lanes.is_power_of_two() => {
                Action::Pad
            }
            Some(_) => first_fault(&[
                LscScale,
                WideBase,
                PredicatedOffset,
                SelectOverRows,
                SpareAtomicSource,
                ConstantAddress,
                ZeroCoordinate,
                LooseData,
                ScalarSelect,
            ])
            .unwrap_or(Action::Legal),
        }
    }

    fn obstacle(&self, cpu: &Cpu) -> Option<Obstacle> {
        let access = self.intrinsic.access;
        match self.intrinsic.family {
            Family::Lsc | Family::LscQuad if !cpu.has_lsc() => Some(Obstacle::NoLsc),
            Family::LscTyped if !cpu.has_typed_lsc => Some(Obstacle::NoTypedLsc),
            Family::SvmAtomic if !cpu.has_lsc() && self.meets(cpu, Fault::SvmFloatAtomic) => {
                Some(Obstacle::FloatAtomic)
            }
            Family::Typed if cpu.has_legacy => None,
            Family::Typed if access == Access::Atomic => Some(Obstacle::TypedAtomic),
            // A pixel's channels have no addresses, so the store cannot be moved down to x.
            Family::Typed | Family::LscTyped => {
                self.skips_stored_channel().then_some(Obstacle::TypedStoreGap)
            }
            Family::Scaled
            | Family::Channels
            | Family::Svm
            | Family::DwordAtomic
            | Family::SvmAtomic
            | Family::Block
            | Family::Lsc
            | Family::LscQuad => None,
        }
    }

    fn skips_stored_channel(&self) -> bool {
        self.intrinsic.access == Access::Store && !self.channels.is_none_or(lsc::is_storable_mask)
    }

    /// Whether this message has the form of `fault`, and the cpu has that fault.
    pub fn meets(&self, cpu: &Cpu, fault: Fault) -> bool {
        let MessageForm { intrinsic, shape, .. } = *self;
        let (is_lsc, is_flat) = (intrinsic.is_lsc(), intrinsic.memory == Memory::Flat);
        let has_form = match fault {
            Fault::MergingLoad => {
                is_lsc && intrinsic.access == Access::Load && intrinsic.has(Role::Old)
            }
            Fault::SkippedStoreChannel => {
                intrinsic.family == Family::LscQuad && self.skips_stored_channel()
            }
            Fault::SelectOverRows => is_lsc && shape.rows > 1 && self.is_selected,
            Fault::LscScale => is_lsc && self.has_scale,
            Fault::WideBase => is_flat && intrinsic.family == Family::Channels && self.has_base,
            Fault::PredicatedOffset => {
                let spans_registers = shape.lanes > cpu.register_lanes();
                is_lsc && is_flat && self.has_offset && self.is_predicated && spans_registers
            }
            Fault::SpareAtomicSource => self.has_spare_source,
            Fault::ZeroCoordinate => self.has_constant_coordinate,
            Fault::ConstantAddress => self.has_address_constant,
            Fault::LooseData => self.has_loose_data,
            Fault::ScalarSelect => self.has_scalar_select,
            Fault::QwordSvmAtomic => {
                intrinsic.family == Family::SvmAtomic && shape.element_bytes == 8
            }
            Fault::HighHalfData => self.is_high_half,
            Fault::SvmFloatAtomic => {
                intrinsic.family == Family::SvmAtomic
                    && intrinsic.sub_opcode.is_some_and(lsc::is_float_atomic)
            }
            // `widths` leaves these shapes out.
            Fault::ShortChannels | Fault::WideSvmAtomic | Fault::LargeSvmPayload => false,
            // The others are no forms of a message.
            _ => false,
        };
        has_form && fault.affects(cpu)
    }
}

impl RegionForm {
    fn fault(&self, cpu: &Cpu) -> Option<Fault> {
        let fault = match self.written_run_bytes {
            _ if self.holds_pointers => Fault::PointerRegion,
            _ if self.holds_bfloat => Fault::BfloatRegion,
            _ if self.has_scalar_mask => Fault::ScalarMask,
            Some(8) if self.element_bytes == 8 => Fault::StridedQwordWrite,
            _ if self.has_negative_stride => Fault::BackwardRegion,
            _ if self.repeats_in_rows && self.element_bytes == 8 => Fault::RepeatedQwordRead,
            Some(8) => Fault::QwordRows,
            _ => return None,
        };
        fault.affects(cpu).then_some(fault)
    }
}

impl PredicateForm {
    /// A slice of a predicate that is not constant.
    pub fn slice(first: u32, lanes: u32, purpose: PredicatePurpose) -> PredicateForm {
        PredicateForm { first, lanes, purpose, constant_lanes: None }
    }

    fn has_legal_size(&self) -> bool {
        matches!(self.lanes, 4 | 8 | 16 | 32)
    }

    /// A send ignores the low bits of the offset, so its predicate starts on a full register's lanes.
    fn alignment(&self, cpu: &Cpu) -> u32 {
        let step = match self.purpose {
            PredicatePurpose::Send => cpu.register_lanes(),
            PredicatePurpose::Select | PredicatePurpose::Write => cpu.register_lanes() / 2,
        };
        self.lanes.max(step)
    }

    fn fault(&self, cpu: &Cpu) -> Option<Fault> {
        let fault = match self.constant_lanes {
            _ if !self.has_legal_size() || !self.first.is_multiple_of(self.alignment(cpu)) => {
                Fault::PredicateOffset
            }
            Some(_) if self.purpose == PredicatePurpose::Write => Fault::PredicatePadding,
            Some(33..) => Fault::WideConstantPredicate,
            _ => return None,
        };
        fault.affects(cpu).then_some(fault)
    }

    fn describe(&self, cpu: &Cpu) -> String {
        if !self.has_legal_size() {
            return format!("a predicate region has 4, 8, 16 or 32 lanes, not {}", self.lanes);
        }
        let (name, alignment, first) = (cpu.name, self.alignment(cpu), self.first);
        format!(
            "misaligned predicate region: on {name} its offset must be a multiple of {alignment}, not {first}"
        )
    }
}

impl Obstacle {
    fn describe(self, cpu: &Cpu) -> String {
        let name = cpu.name;
        match self {
            Obstacle::NoLsc => format!("{name} has no LSC messages"),
            Obstacle::NoTypedLsc => format!("{name} has no typed LSC messages"),
            Obstacle::TypedAtomic => {
                format!("{name} has no legacy messages, and a typed atomic has no LSC equivalent")
            }
            Obstacle::FloatAtomic => {
                format!("the back end has no svm atomics on floats, and {name} has no LSC messages")
            }
            Obstacle::TypedStoreGap => format!(
                "{name} has only typed LSC stores, whose channels must be x, xy, xyz or xyzw"
            ),
        }
    }
}

fn describe_shape(cpu: &Cpu, shape: Shape) -> String {
    let Shape { class, lanes, rows, element_bytes } = shape;
    let name = cpu.name;
    if let Some(legal) = widths(cpu, shape) {
        let powers = legal.narrowest.ilog2()..=legal.widest.ilog2();
        let widths: Vec<String> = powers.map(|power| (1u32 << power).to_string()).collect();
        return format!("illegal width of {lanes} lanes; {name} sends {}", widths.join(", "));
    }
    if matches!(class, Class::Block | Class::LocalBlock) {
        let (bytes, largest) = (rows * element_bytes, class.largest_block(cpu));
        return format!(
            "illegal block of {bytes} bytes; {name} sends powers of two from 16 to {largest}"
        );
    }
    format!("illegal payload; {name} cannot send {rows} elements of {element_bytes} bytes a lane")
}
