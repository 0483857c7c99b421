//! Writing a result, so that a failed or killed write leaves the earlier file whole.

use crate::report::{Failure, failure};
use filedescriptor::FileDescriptor;
use std::fs::{File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, fchown};
use std::path::{self, Path, PathBuf};
use std::process;
use tempfile::NamedTempFile;

/// Replaces no file until all outputs are written. No path, or `-`, means standard output.
pub fn write_together(outputs: &[(Option<&Path>, &[u8])]) -> Result<(), Failure> {
    let mut prepared: Vec<(Option<&Path>, Pending)> = Vec::new();
    for &(path, bytes) in outputs {
        let path = path.filter(|&path| path != "-");
        let pending = match path {
            Some(path) => prepare(path, bytes),
            None => duplicate(io::stdout().as_raw_fd()).and_then(|file| in_place(file, bytes)),
        };
        let pending = pending.map_err(|error| cannot_write(path, error))?;
        if prepared.iter().any(|(_, other)| other.collides_with(&pending)) {
            return Err(cannot_write(path, io::Error::other("two outputs would go there")));
        }
        prepared.push((path, pending));
    }
    prepared.sort_by_key(|(_, pending)| matches!(pending.way, Way::Replacement(..)));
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
struct Pending<'a> {
    way: Way<'a>,
    /// What is there now.
    earlier: Option<Metadata>,
}

enum Way<'a> {
    InPlace(File, &'a [u8]),
    Replacement(NamedTempFile, PathBuf),
}

impl Pending<'_> {
    fn collides_with(&self, other: &Pending) -> bool {
        if let (Way::Replacement(_, one), Way::Replacement(_, other)) = (&self.way, &other.way) {
            return one == other;
        }
        let (Some(one), Some(other)) = (&self.earlier, &other.earlier) else { return false };
        // Nobody reads a terminal or `/dev/null` as a file.
        (one.dev(), one.ino()) == (other.dev(), other.ino()) && !one.file_type().is_char_device()
    }

    fn finish(self) -> io::Result<()> {
        match self.way {
            Way::InPlace(mut file, bytes) => file.write_all(bytes),
            Way::Replacement(temporary, name) => Ok(temporary.persist(name).map(drop)?),
        }
    }
}

fn prepare<'a>(path: &Path, bytes: &'a [u8]) -> io::Result<Pending<'a>> {
    let name = match follow_links(path)? {
        Destination::Name(name) => name,
        Destination::Own(descriptor) => return in_place(duplicate(descriptor)?, bytes),
        Destination::Foreign => return in_place(File::options().append(true).open(path)?, bytes),
    };
    // Opening it first refuses a read-only file, a folder and a circle of links.
    match File::options().write(true).open(path) {
        Ok(file) if file.metadata()?.is_file() => replacement(&name, Some(file.metadata()?), bytes),
        Ok(device) => in_place(device, bytes),
        Err(error) if error.kind() == ErrorKind::NotFound => replacement(&name, None, bytes),
        Err(error) => Err(error),
    }
}

fn in_place(file: File, bytes: &[u8]) -> io::Result<Pending<'_>> {
    Ok(Pending { earlier: Some(file.metadata()?), way: Way::InPlace(file, bytes) })
}

/// Unlike a file that is opened again, it keeps the position and the mode that its holder chose.
fn duplicate(descriptor: RawFd) -> io::Result<File> {
    FileDescriptor::dup(&descriptor).and_then(|copy| copy.as_file()).map_err(io::Error::other)
}

/// The holder of a descriptor would not see a file that replaced it.
enum Destination {
    /// An absolute path, which need not exist.
    Name(PathBuf),
    /// A descriptor of this process, as for `/dev/stdout`.
    Own(RawFd),
    /// One of another process.
    Foreign,
}

fn follow_links(path: &Path) -> io::Result<Destination> {
    /// Linux follows no more.
    const MOST_LINKS: usize = 40;
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        if !path.is_symlink() {
            break;
        }
        let folder = folder_of(&path).canonicalize()?;
        if folder.starts_with("/proc") {
            let is_own = folder.starts_with(format!("/proc/{}", process::id()));
            let descriptor = path.file_name().and_then(|name| name.to_str()?.parse().ok());
            return Ok(descriptor
                .filter(|_| is_own)
                .map_or(Destination::Foreign, Destination::Own));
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
    if let Some(earlier) = &earlier {
        // Only root may give a file away, and only a member may give it to a group.
        let _ = fchown(&*file, Some(earlier.uid()), None);
        let _ = fchown(&*file, None, Some(earlier.gid()));
        file.set_permissions(earlier.permissions())?;
    }
    Ok(Pending { way: Way::Replacement(temporary, name), earlier })
}
