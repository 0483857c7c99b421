//! Writing a result, so that a failed or killed write leaves the earlier file whole.

use crate::report::{Failure, failure};
use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{self, Path, PathBuf};

/// Without a path, or for `-`, it writes to standard output.
pub fn write(output: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    match output {
        Some(path) if path != "-" => write_file(path, bytes)
            .map_err(|error| failure(format!("cannot write {}", path.display()), error)),
        _ => (io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
            .map_err(|error| failure("cannot write to standard output", error)),
    }
}

fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it first refuses a read-only file, a folder and a circle of links.
    let earlier = match File::options().write(true).open(path) {
        Ok(mut file) => {
            let metadata = file.metadata()?;
            if !metadata.is_file() {
                return file.write_all(bytes);
            }
            Some(metadata)
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    match follow_links(path)? {
        Destination::Name(name) => replace(&name, earlier, bytes),
        Destination::OpenFile => fs::write(path, bytes),
    }
}

enum Destination {
    /// An absolute path that is no link, and need not exist.
    Name(PathBuf),
    /// A descriptor, as for `/dev/stdout`. Its holder would not see a file that replaced it.
    OpenFile,
}

fn follow_links(path: &Path) -> io::Result<Destination> {
    let mut path = path::absolute(path)?;
    while path.is_symlink() {
        let folder = folder_of(&path).canonicalize()?;
        if folder.starts_with("/proc") {
            return Ok(Destination::OpenFile);
        }
        path = folder.join(path.read_link()?);
    }
    Ok(Destination::Name(path))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().expect("the root is no file")
}

fn replace(path: &Path, earlier: Option<Metadata>, bytes: &[u8]) -> io::Result<()> {
    // The umask narrows this mode, as for any new file.
    let mode = earlier.as_ref().map_or(0o666, |earlier| earlier.mode());
    let mut temporary = tempfile::Builder::new()
        .prefix(".genx-lower-")
        .permissions(Permissions::from_mode(mode))
        .tempfile_in(folder_of(path))?;
    let file = temporary.as_file_mut();
    file.write_all(bytes)?;
    if let Some(earlier) = earlier {
        // Only root may give a file away, and only a member may give it to a group.
        let _ = fchown(&*file, Some(earlier.uid()), None);
        let _ = fchown(&*file, None, Some(earlier.gid()));
        file.set_permissions(earlier.permissions())?;
    }
    temporary.persist(path)?;
    Ok(())
}
