//! Puts the arguments of a shader into bindings and push constants.

use crate::binding::{Bound, Slot};
use crate::layout::Passing;
use crate::{Error, Result};
use std::collections::BTreeMap;

/// Beyond this many sets or bytes of values, a layout file is damaged.
const MOST: u64 = 1 << 20;

pub struct Resources {
    /// The buffer at each set and binding. The one after those of the launch is `spilled`.
    pub bindings: BTreeMap<(u32, u32), usize>,
    pub pushed: Vec<u8>,
    pub spilled: Vec<u8>,
}

impl Resources {
    pub fn of(bound: &Bound) -> Result<Resources> {
        let (kernel, declared) =
            (bound.kernel, bound.kernel.bindings.as_deref().unwrap_or_default());
        if let Some(other) =
            declared.iter().find(|of| of.descriptor != "storage_buffer" || of.count != 1)
        {
            return Err(Error::Usage(format!(
                "binding {} of set {} takes {} {}, and genx-run binds single storage buffers",
                other.binding, other.set, other.count, other.descriptor
            )));
        }
        let damaged = || Error::Usage("the layout file does not describe a shader".into());
        let put = |into: &mut Vec<u8>, offset: u64, bytes: &[u8]| {
            let end = Some(offset).filter(|&offset| offset < MOST).ok_or_else(damaged)? as usize
                + bytes.len();
            into.resize(into.len().max(end.next_multiple_of(4)), 0);
            into[offset as usize..end].copy_from_slice(bytes);
            Ok(())
        };
        let mut all =
            Resources { bindings: BTreeMap::new(), pushed: Vec::new(), spilled: Vec::new() };
        put(&mut all.pushed, kernel.push_constant_size.unwrap_or(0), &[])?;
        let as_bound = |own: &crate::layout::Binding| Passing::Binding {
            set: own.set,
            binding: own.binding,
            noalias: false,
            written: true,
        };
        let places: Vec<Passing> = match &kernel.arguments[..] {
            [] => declared.iter().map(as_bound).collect(),
            arguments => arguments.iter().map(|argument| argument.passing).collect(),
        };
        for pair in places.into_iter().zip(&bound.slots) {
            match pair {
                (Passing::Binding { set, binding, .. }, &Slot::Buffer(buffer)) => {
                    all.bindings.insert((set, binding), buffer);
                }
                (Passing::PushConstant { offset, .. }, Slot::Value(bytes)) => {
                    put(&mut all.pushed, offset, bytes)?
                }
                (Passing::Spilled { set, binding, offset, .. }, Slot::Value(bytes)) => {
                    put(&mut all.spilled, offset, bytes)?;
                    all.bindings.insert((set, binding), bound.buffers.len());
                }
                (Passing::Unused | Passing::Local { .. }, _) => {}
                _ => return Err(damaged()),
            }
        }
        Ok(all)
    }

    pub fn set_count(&self) -> u64 {
        self.bindings.last_key_value().map_or(0, |(&(set, _), _)| u64::from(set) + 1)
    }
}
