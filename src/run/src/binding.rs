//! Matches the arguments of a launch with the parameters that the layout lists.

use crate::layout::{self, Holder, Kernel, Passing};
use crate::number::{encode, is_scalar, parse_integer, unsigned};
use crate::{Argument, Error, Launch, Outcome, Result};

const STATUS_BYTES: usize = 4;

/// What a host passes for one argument of the layout.
#[derive(Clone)]
pub enum Slot {
    Buffer(usize),
    Value(Vec<u8>),
    /// This many bytes of local memory.
    Local(u64),
}

/// A launch that fits its kernel.
pub struct Bound<'a> {
    pub launch: &'a Launch,
    pub kernel: &'a Kernel,
    pub workgroup: [u32; 3],
    /// One for each argument of the layout, or else for each binding.
    pub slots: Vec<Slot>,
    /// Those of the launch, and then the status if the kernel has one.
    pub buffers: Vec<&'a [u8]>,
}

impl<'a> Bound<'a> {
    pub fn new(kernel: &'a Kernel, launch: &'a Launch) -> Result<Bound<'a>> {
        expect_known_buffers(launch)?;
        let mut buffers = Vec::from_iter(launch.buffers.iter().map(|array| &array.bytes[..]));
        let mut slots = own_slots(kernel, launch)?;
        for added in kernel.arguments.iter().skip(slots.len()) {
            slots.push(Slot::Buffer(match added.held_by {
                Some(holder) => held_buffer(launch, &slots, holder)?,
                None => {
                    buffers.push(&[0; STATUS_BYTES]);
                    buffers.len() - 1
                }
            }));
        }
        Ok(Bound { launch, kernel, workgroup: workgroup(kernel, launch)?, slots, buffers })
    }

    pub fn work_items(&self) -> u64 {
        volume(self.workgroup)
    }

    /// With that of its parameters, unless the kernel is a shader, whose layout counts those.
    pub fn local_bytes(&self) -> u64 {
        let own = |slot: &Slot| if let Slot::Local(bytes) = *slot { bytes } else { 0 };
        self.slots.iter().map(own).sum::<u64>() + self.kernel.workgroup_memory
    }

    /// The bytes of a buffer, with the addresses that it holds.
    pub fn contents(&self, buffer: usize, address: impl Fn(usize) -> u64) -> Vec<u8> {
        let mut bytes = self.buffers[buffer].to_vec();
        for pointer in self.launch.pointers.iter().filter(|pointer| pointer.holder == buffer) {
            bytes[pointer.offset..][..8].copy_from_slice(&address(pointer.target).to_le_bytes());
        }
        bytes
    }

    /// Reads the status, and takes out of the buffers what only the host has put there.
    pub fn finish(&self, mut outcome: Outcome) -> Outcome {
        let status = outcome.buffers.split_off(self.launch.buffers.len()).pop();
        if let Some(number @ 1..) = status.map(|bytes| unsigned(&bytes)) {
            let known = self.kernel.traps.get(number as usize - 1).map(ToString::to_string);
            outcome.trap = Some(known.unwrap_or(format!("trap: the status is {number}")));
        }
        for pointer in &self.launch.pointers {
            let place = pointer.offset..pointer.offset + 8;
            outcome.buffers[pointer.holder][place.clone()]
                .copy_from_slice(&self.buffers[pointer.holder][place]);
        }
        outcome
    }
}

pub fn volume(sizes: [u32; 3]) -> u64 {
    sizes.into_iter().map(u64::from).fold(1, u64::saturating_mul)
}

fn expect_known_buffers(launch: &Launch) -> Result {
    let size = |buffer: usize| launch.buffers.get(buffer).map(|array| array.bytes.len());
    let is_unknown =
        |argument: &Argument| matches!(*argument, Argument::Buffer(of) if size(of).is_none());
    let lies_inside = |pointer: &crate::Pointer| {
        size(pointer.target).is_some() && size(pointer.holder) >= Some(pointer.offset + 8)
    };
    if launch.arguments.iter().any(is_unknown) || !launch.pointers.iter().all(lies_inside) {
        return Err(Error::Usage(
            "an argument or a pointer lies in no buffer of the launch".into(),
        ));
    }
    Ok(())
}

fn workgroup(kernel: &Kernel, launch: &Launch) -> Result<[u32; 3]> {
    let size = launch.workgroup.or(kernel.workgroup).unwrap_or([1; 3]);
    if volume(size) == 0 || volume(launch.groups) == 0 {
        return Err(Error::Usage("a grid has at least one work-item along each axis".into()));
    }
    if let Some(own) = kernel.workgroup.filter(|&own| own != size) {
        return Err(Error::Usage(format!(
            "the kernel requires a workgroup of {own:?}, not {size:?}"
        )));
    }
    match kernel.largest_group.filter(|&most| volume(size) > most.into()) {
        Some(most) => Err(Error::Unfit(format!(
            "a group has at most {most} work-items here, not {}",
            volume(size)
        ))),
        None => Ok(size),
    }
}

/// The slots for which the launch has arguments.
fn own_slots(kernel: &Kernel, launch: &Launch) -> Result<Vec<Slot>> {
    let of_binding = |own: &layout::Binding| layout::Argument {
        name: format!("set {}, binding {}", own.set, own.binding),
        ty: "ptr".into(),
        passing: Passing::Buffer { size: 8, noalias: false },
        held_by: None,
        status: false,
    };
    let parameters: Vec<layout::Argument> = match &kernel.arguments[..] {
        [] => kernel.bindings.iter().flatten().map(of_binding).collect(),
        all => all.iter().take_while(|of| of.held_by.is_none() && !of.status).cloned().collect(),
    };
    if parameters.len() != launch.arguments.len() {
        let list = Vec::from_iter(parameters.iter().map(spelled)).join(", ");
        let has_memref = launch
            .arguments
            .windows(3)
            .any(|all| all[0] == all[1] && all[2] == Argument::number(0));
        let hint = if has_memref {
            "; a memref of rank R is 3 + 2R of them, so check the rank of each file"
        } else {
            ""
        };
        let (wanted, given) = (parameters.len(), launch.arguments.len());
        return Err(Error::Usage(format!(
            "kernel {:?} takes {wanted} arguments, not {given}: ({list}){hint}",
            kernel.name
        )));
    }
    let fit = |(number, (parameter, argument)): (usize, (&layout::Argument, &Argument))| {
        slot(launch, parameter, argument).map_err(|wanted| {
            let given = match argument {
                Argument::Buffer(buffer) => launch.buffers[*buffer].name.clone(),
                Argument::Number(text) => text.clone(),
                Argument::Bytes(bytes) => format!("{} bytes", bytes.len()),
            };
            Error::Usage(format!(
                "parameter {number} ({}) takes {wanted}, not {given}",
                spelled(parameter)
            ))
        })
    };
    parameters.iter().zip(&launch.arguments).enumerate().map(fit).collect()
}

fn spelled(parameter: &layout::Argument) -> String {
    match &parameter.name[..] {
        "" => parameter.ty.clone(),
        name => format!("{} %{name}", parameter.ty),
    }
}

/// The error is what the parameter takes.
fn slot(
    launch: &Launch,
    parameter: &layout::Argument,
    argument: &Argument,
) -> std::result::Result<Slot, String> {
    let ty = &parameter.ty[..];
    let is_pointer = ty.starts_with("ptr") || ty.ends_with('*');
    let size = match parameter.passing {
        Passing::Object => return Err("an image or a sampler, which genx-run cannot pass".into()),
        Passing::Local { size } => return local_slot(size, argument),
        Passing::Value { size }
        | Passing::PushConstant { size, .. }
        | Passing::Spilled { size, .. } => size as usize,
        Passing::Unused if !is_pointer => 0,
        Passing::Buffer { .. } | Passing::Binding { .. } | Passing::Unused => {
            return match *argument {
                Argument::Buffer(buffer) => Ok(Slot::Buffer(buffer)),
                _ => Err("a buffer, as a .npy file".into()),
            };
        }
    };
    let bytes = match argument {
        Argument::Number(text) => encode(text, ty)?,
        Argument::Bytes(bytes) => bytes.clone(),
        Argument::Buffer(_) if is_scalar(ty) => return Err("a number".into()),
        Argument::Buffer(buffer) => {
            let bytes = &launch.buffers[*buffer].bytes;
            if size > 0 && bytes.len() != size {
                return Err(format!("{size} bytes"));
            }
            bytes.clone()
        }
    };
    Ok(Slot::Value(bytes.get(..size).ok_or(format!("{size} bytes"))?.into()))
}

fn local_slot(known: Option<u64>, argument: &Argument) -> std::result::Result<Slot, String> {
    let given = match argument {
        Argument::Number(text) => parse_integer(text).and_then(|bytes| u32::try_from(bytes).ok()),
        _ => None,
    };
    let bytes = given.map(|bytes| known.unwrap_or(0).max(bytes.into())).filter(|&bytes| bytes > 0);
    bytes.map(Slot::Local).ok_or("a size of local memory, in bytes".into())
}

fn held_buffer(
    launch: &Launch,
    slots: &[Slot],
    Holder { argument, offset }: Holder,
) -> Result<usize> {
    let is_there = |pointer: &&crate::Pointer| {
        let is_holder =
            matches!(slots.get(argument), Some(&Slot::Buffer(of)) if of == pointer.holder);
        is_holder && pointer.offset as u64 == offset
    };
    launch.pointers.iter().find(is_there).map(|pointer| pointer.target).ok_or_else(|| {
        Error::Usage(format!(
            "the kernel reads a pointer at byte {offset} of argument {argument}, and the launch puts none there"
        ))
    })
}
