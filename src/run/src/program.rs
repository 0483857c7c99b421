//! A built module with its layout.

use crate::layout::{Kernel, Layout, NEWEST_VERSION};
use crate::{Error, Result};
use serde_json::Value;

const SPIRV_MAGIC: [u8; 4] = 0x0723_0203u32.to_le_bytes();

/// What `genx-lower --emit` writes, and the layout file beside it.
#[derive(Clone, Debug)]
pub struct Program {
    pub bytes: Vec<u8>,
    pub layout: Layout,
}

impl Program {
    /// `layout` is the text of a layout file of any version up to this crate's.
    pub fn new(bytes: Vec<u8>, layout: &str) -> Result<Program> {
        let malformed = |error| Error::Usage(format!("the layout file is malformed: {error}"));
        let json: Value =
            serde_json::from_str(layout.trim_start_matches('\u{feff}')).map_err(malformed)?;
        if let Some(version) = json["version"].as_u64().filter(|&own| own > NEWEST_VERSION.into()) {
            return Err(Error::Usage(format!(
                "the layout file has version {version}, and this genx-run reads up to {NEWEST_VERSION}"
            )));
        }
        Ok(Program { bytes, layout: serde_json::from_value(json).map_err(malformed)? })
    }

    /// The kernel with this name, or else the only one.
    pub fn kernel(&self, name: Option<&str>) -> Result<&Kernel> {
        let kernels = &self.layout.kernels;
        let found = match name {
            Some(name) => kernels.iter().find(|kernel| kernel.name == name),
            None => kernels.first().filter(|_| kernels.len() == 1),
        };
        found.ok_or_else(|| {
            let names = Vec::from_iter(kernels.iter().map(|kernel| format!("{:?}", kernel.name)));
            Error::Usage(format!(
                "name one of the module's kernels with --kernel: {}",
                names.join(", ")
            ))
        })
    }

    pub(crate) fn is_spirv(&self) -> bool {
        self.bytes.starts_with(&SPIRV_MAGIC)
    }
}
