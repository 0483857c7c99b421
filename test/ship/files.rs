//! How the command treats its input, its output and standard error.

use crate::support::{feed, succeed};
use crate::{errors, example, is_lowered};
use pretty_assertions::assert_eq;
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use tempfile::{TempDir, tempdir};

const COMMAND: &str = env!("CARGO_BIN_EXE_genx-lower");

/// A folder whose `k.ll` is the example.
fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::copy(example(), folder.path().join("k.ll")).unwrap();
    folder
}

/// Runs a shell script in `folder`, where `$0` is the command.
fn shell(folder: &TempDir, script: &str) -> Output {
    feed(Command::new("sh").current_dir(folder).args(["-c", script, COMMAND]), "")
}

fn succeed_in(folder: &TempDir, script: &str) {
    let run = shell(folder, script);
    assert!(run.status.success(), "{script}: {}", errors(&run));
}

fn text(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn a_killed_write_leaves_the_input_whole() {
    let folder = folder();
    let run = shell(&folder, r#"ulimit -c 0; ulimit -f 1; exec "$0" k.ll -o k.ll"#);
    assert_eq!(run.status.code(), None, "the limit's signal ends it");
    assert_eq!(text(&folder, "k.ll"), fs::read_to_string(example()).unwrap());
}

#[test]
fn a_failed_write_leaves_the_folder_as_it_was() {
    for output in ["k.ll", "new.ll"] {
        let folder = folder();
        let run = shell(&folder, &format!(r#"trap '' XFSZ; ulimit -f 1; "$0" k.ll -o {output}"#));
        assert_eq!(run.status.code(), Some(1));
        let said = format!("error: cannot write {output}: File too large");
        assert!(errors(&run).starts_with(&said), "{}", errors(&run));
        assert_eq!(text(&folder, "k.ll"), fs::read_to_string(example()).unwrap());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_replaced_file_keeps_its_mode_and_a_new_one_obeys_the_umask() {
    let folder = folder();
    fs::set_permissions(folder.path().join("k.ll"), Permissions::from_mode(0o706)).unwrap();
    succeed_in(&folder, r#"umask 027; "$0" k.ll -o new.ll && "$0" k.ll -o k.ll"#);
    assert!(is_lowered(&text(&folder, "k.ll")));
    assert_eq!(["k.ll", "new.ll"].map(|name| mode(&folder.path().join(name))), [0o706, 0o640]);
}

#[test]
fn links_stay_and_their_target_is_written() {
    let folder = folder();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("inner")).unwrap();
    symlink("inner/second", path("first")).unwrap();
    symlink("../target.ll", path("inner/second")).unwrap();
    // The first run finds the links dangling.
    for _ in 0..2 {
        succeed_in(&folder, r#""$0" k.ll -o first"#);
        assert!(is_lowered(&text(&folder, "target.ll")));
        assert!(path("first").is_symlink() && path("inner/second").is_symlink());
        fs::write(path("target.ll"), "earlier").unwrap();
    }
    symlink("circle", path("circle")).unwrap();
    let said = errors(&shell(&folder, r#""$0" k.ll -o circle"#));
    assert!(said.starts_with("error: cannot write circle: Too many levels"), "{said}");
}

#[test]
fn pipes_and_open_files_are_written_in_place() {
    let folder = folder();
    succeed_in(&folder, r#"mkfifo pipe; timeout 60 cat pipe >copy.ll & "$0" k.ll -o pipe && wait"#);
    assert!(is_lowered(&text(&folder, "copy.ll")));
    assert!(folder.path().join("pipe").metadata().unwrap().file_type().is_fifo());

    succeed_in(&folder, r#"exec 3<>held.ll; "$0" k.ll -o /dev/fd/3 && cat /dev/fd/3 >seen.ll"#);
    assert!(is_lowered(&text(&folder, "seen.ll")));
}

#[test]
fn an_append_keeps_what_the_file_held() {
    for output in ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "-"] {
        let folder = folder();
        succeed_in(&folder, &format!(r#"echo earlier > log; "$0" k.ll -o {output} >> log"#));
        let log = text(&folder, "log");
        assert!(log.starts_with("earlier\n") && is_lowered(&log), "{log}");
    }
}

#[test]
fn two_outputs_never_share_a_file() {
    let folder = folder();
    fs::write(folder.path().join("k.ll"), "define void @f() { ret void }").unwrap();
    for outputs in [
        "--layout /dev/stdout >> both",
        "--layout both >> both",
        "-o both --layout - >> both",
        "-o both --layout ./both",
        "-o /dev/fd/3 --layout /dev/fd/4 3>> both 4>> both",
    ] {
        fs::write(folder.path().join("both"), "earlier").unwrap();
        let build = r#""$0" k.ll --kernel f --target vulkan --emit spirv"#;
        let run = shell(&folder, &format!("{build} {outputs}"));
        assert!(errors(&run).contains("two outputs would go there"), "{outputs}: {}", errors(&run));
        assert_eq!((run.status.code(), &text(&folder, "both")[..]), (Some(1), "earlier"));
    }
}

#[test]
fn a_full_or_closed_standard_error_changes_neither_status_nor_output() {
    let full = || Stdio::from(File::options().write(true).open("/dev/full").unwrap());
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for stream in [full, closed] {
        let run = |argument: &str| {
            let mut command = Command::new(COMMAND);
            command.arg(argument).arg(example()).stderr(stream()).output().unwrap()
        };
        let with_remarks = run("--remarks");
        assert_eq!(with_remarks.status.code(), Some(0));
        assert!(is_lowered(&String::from_utf8_lossy(&with_remarks.stdout)));
        assert_eq!(run("--output=.").status.code(), Some(1));
        assert_eq!(run("--no-such-option").status.code(), Some(2));
    }
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    let source = fs::read_to_string(example()).unwrap();
    let lower = |text: &str| succeed(&mut Command::new(COMMAND), text);
    assert_eq!(lower(&format!("\u{feff}{source}")), lower(&source));
}

#[test]
fn an_empty_input_gets_a_warning() {
    for (input, said) in [
        ("", "warning: <stdin> is empty\n"),
        ("\u{feff}\r\n", "warning: <stdin> is empty\n"),
        ("declare void @f()", ""),
    ] {
        let run = feed(&mut Command::new(COMMAND), input);
        assert_eq!((run.status.code(), &errors(&run)[..]), (Some(0), said));
    }
}
