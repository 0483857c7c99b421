//! `cargo install`, and a program that depends on the crate.

use crate::support::{feed, root, succeed};
use crate::{assert_command_lowers, errors, example, is_lowered};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// These builds share their dependencies, and leave those of `make` alone.
fn target() -> PathBuf {
    root().join("target/ship")
}

fn cargo(folder: &Path, arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .env_remove("LLVM_CONFIG")
        .env("CARGO_TARGET_DIR", target())
        .current_dir(folder)
        .args(arguments);
    cargo
}

/// One test, since each step would wait for the others' lock on the target folder.
#[test]
fn cargo_builds_it_for_others() {
    let (prefix, source) = (tempfile::tempdir().unwrap(), format!("file://{}", root().display()));
    let mut install = cargo(prefix.path(), &["install", "--debug", "--locked", "--root", "."]);
    succeed(install.args(["--git", &source, "genx-lower"]), "");
    assert_command_lowers(&prefix.path().join("bin/genx-lower"));
    let plugin =
        feed(Command::new(prefix.path().join("bin/genx-lower")).arg("--print-plugin-path"), "");
    assert!(errors(&plugin).contains("`make install LLVM=22 PREFIX=DIR` installs both"));

    let folder = tempfile::tempdir().unwrap();
    let name = format!("genx-lower-{}", env!("CARGO_PKG_VERSION"));
    succeed(&mut cargo(root(), &["package", "--allow-dirty", "--no-verify"]), "");
    let archive = target().join(format!("package/{name}.crate"));
    succeed(Command::new("tar").current_dir(&folder).arg("-xmf").arg(archive), "");
    let package = folder.path().join(&name);

    let mut mismatched = cargo(&package, &["build"]);
    let said = errors(&feed(mismatched.env("LLVM_CONFIG", "llvm-config-19"), ""));
    assert!(said.contains("this build is for LLVM 22, but llvm-config-19 is LLVM 19"), "{said}");

    let program = folder.path().join("program");
    fs::create_dir_all(program.join("src")).unwrap();
    fs::copy(root().join("examples/api/main.rs"), program.join("src/main.rs")).unwrap();
    fs::copy(root().join("Cargo.lock"), program.join("Cargo.lock")).unwrap();
    let manifest = format!(
        "package = {{ name = \"program\", edition = \"2024\" }}
         dependencies.genx-lower.path = \"../{name}\"
         profile.dev.debug = false"
    );
    fs::write(program.join("Cargo.toml"), manifest).unwrap();
    assert!(is_lowered(&succeed(cargo(&program, &["run", "--"]).arg(example()), "")));

    // The package also has all of the command, which shares this build of the library.
    fs::remove_file(target().join("debug/genx-lower")).ok();
    succeed(&mut cargo(&program, &["build", "--package", "genx-lower"]), "");
    assert_command_lowers(&target().join("debug/genx-lower"));
}
