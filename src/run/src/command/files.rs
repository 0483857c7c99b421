//! The kernel's arguments, and the NumPy files of its buffers.

use crate::report::complain;
use genx_run::{Argument, Array, Error, Launch, Outcome, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The files of a launch's buffers, without links.
pub struct Files(Vec<PathBuf>);

/// One file that is named twice is one buffer.
pub fn read<'a>(words: impl Iterator<Item = &'a String>) -> Result<(Launch, Files)> {
    let (mut launch, mut files) = (Launch::new(Vec::new(), Vec::new()), Vec::new());
    for word in words {
        let name = word.strip_prefix("memref:");
        if name.is_none() && !word.ends_with(".npy") {
            launch.arguments.push(Argument::Number(word.trim_start().into()));
            continue;
        }
        let path = Path::new(name.unwrap_or(word));
        let file = fs::canonicalize(path)
            .map_err(|error| Error::Usage(format!("cannot read {}: {error}", path.display())))?;
        let buffer = files.iter().position(|known| *known == file).unwrap_or(files.len());
        if buffer == files.len() {
            launch.buffers.push(Array::read(path)?);
            files.push(file);
        }
        let Array { shape, strides, .. } = &launch.buffers[buffer];
        if name.is_some() && strides.last().is_some_and(|&stride| stride != 1) {
            let doubt = "lies by columns, which only a memref with a strided layout follows";
            complain(format!(
                "warning: {} {doubt}; np.ascontiguousarray gives rows\n",
                path.display()
            ));
        }
        launch.arguments.extend(match name {
            Some(_) => Argument::memref(buffer, shape, strides),
            None => vec![Argument::Buffer(buffer)],
        });
    }
    Ok((launch, Files(files)))
}

impl Files {
    /// Asked before a run, which may be long.
    pub fn expect_room(&self, folder: &Path, launch: &Launch) -> Result {
        for (number, array) in launch.buffers.iter().enumerate() {
            let path = folder.join(&array.name);
            let why = if launch.buffers[..number].iter().any(|other| other.name == array.name) {
                "two buffers would go there"
            } else if fs::canonicalize(&path).is_ok_and(|file| self.0.contains(&file)) {
                "it is an input"
            } else {
                continue;
            };
            return Err(Error::Usage(format!("cannot write {}: {why}", path.display())));
        }
        Ok(())
    }
}

/// Each file is replaced whole, so another name of it keeps its contents.
pub fn write(folder: &Path, launch: &Launch, outcome: &Outcome) -> Result {
    for (array, bytes) in launch.buffers.iter().zip(&outcome.buffers) {
        let path = folder.join(&array.name);
        let replace = || {
            fs::create_dir_all(folder)?;
            let staging = tempfile::tempdir_in(folder)?;
            let new = staging.path().join("new");
            fs::write(&new, array.file_with(bytes))?;
            fs::rename(new, &path)
        };
        replace()
            .map_err(|error| Error::Failed(format!("cannot write {}: {error}", path.display())))?;
    }
    Ok(())
}
