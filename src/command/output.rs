//! Writing a result, so that a failed or killed write leaves the earlier file whole.

use crate::report::{Failure, failure};
use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{self, Path, PathBuf};
use tempfile::NamedTempFile;

/// Without a path, or for `-`, it writes to standard output.
pub fn write(output: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    write_together(&[(output, bytes)])
}

/// Replaces no file until all outputs are written.
pub fn write_together(outputs: &[(Option<&Path>, &[u8])]) -> Result<(), Failure> {
    let mut prepared: Vec<(Option<&Path>, Pending)> = Vec::new();
    for &(path, bytes) in outputs {
        let path = path.filter(|&path| path != "-");
        let pending = path.map_or(Ok(Pending::Standard(bytes)), |path| prepare(path, bytes));
        let pending = pending.map_err(|error| cannot_write(path, error))?;
        if prepared.iter().any(|(_, other)| other.collides_with(&pending)) {
            return Err(cannot_write(path, io::Error::other("two outputs would go there")));
        }
        prepared.push((path, pending));
    }
    prepared.sort_by_key(|(_, pending)| matches!(pending, Pending::Replacement(..)));
    (prepared.into_iter())
        .try_for_each(|(path, pending)| pending.finish().map_err(|error| cannot_write(path, error)))
}

fn cannot_write(path: Option<&Path>, error: io::Error) -> Failure {
    match path {
        Some(path) => failure(format!("cannot write {}", path.display()), error),
        None => failure("cannot write to standard output", error),
    }
}

/// An output that nobody sees yet.
enum Pending<'a> {
    Standard(&'a [u8]),
    Device(File, &'a [u8]),
    OpenFile(&'a Path, &'a [u8]),
    Replacement(NamedTempFile, PathBuf),
}

impl Pending<'_> {
    fn collides_with(&self, other: &Pending) -> bool {
        match (self, other) {
            (Pending::Standard(_), Pending::Standard(_)) => true,
            (Pending::OpenFile(one, _), Pending::OpenFile(other, _)) => one == other,
            (Pending::Replacement(_, one), Pending::Replacement(_, other)) => one == other,
            _ => false,
        }
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Pending::Standard(bytes) => {
                io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
            }
            Pending::Device(mut file, bytes) => file.write_all(bytes),
            Pending::OpenFile(path, bytes) => fs::write(path, bytes),
            Pending::Replacement(temporary, name) => Ok(temporary.persist(name).map(drop)?),
        }
    }
}

fn prepare<'a>(path: &'a Path, bytes: &'a [u8]) -> io::Result<Pending<'a>> {
    // Opening it first refuses a read-only file, a folder and a circle of links.
    let earlier = match File::options().write(true).open(path) {
        Ok(file) => {
            let metadata = file.metadata()?;
            if !metadata.is_file() {
                return Ok(Pending::Device(file, bytes));
            }
            Some(metadata)
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    match follow_links(path)? {
        Destination::Name(name) => replacement(&name, earlier, bytes),
        Destination::OpenFile => Ok(Pending::OpenFile(path, bytes)),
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

fn replacement(
    path: &Path,
    earlier: Option<Metadata>,
    bytes: &[u8],
) -> io::Result<Pending<'static>> {
    let is_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
    let name = path.file_name().filter(|_| !is_folder).ok_or(ErrorKind::IsADirectory)?;
    let name = folder_of(path).canonicalize()?.join(name);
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
    Ok(Pending::Replacement(temporary, name))
}
