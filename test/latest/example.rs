//! examples/host, up to the point where it needs a GPU. The simulator runs its binary.

use crate::support::{command_file, feed, latest_tool, root};
use machine::{Binary, Launch, Memory, Platform, Space};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

#[test]
fn the_host_example_builds_a_binary_that_doubles() {
    let (folder, decoder) = (tempfile::tempdir().unwrap(), latest_tool("iga64"));
    let (decoder, command) = (Path::new(decoder.get_program()), command_file(22));
    let folders = [decoder, &command].map(|file| file.parent().unwrap().to_owned());
    let path =
        env::join_paths(folders.into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())))
            .unwrap();
    let mut script = Command::new(root().join("examples/host/run.sh"));
    // An empty folder of drivers hides any GPU.
    script.env("PATH", path).env("TMPDIR", folder.path()).env("OCL_ICD_VENDORS", folder.path());
    let output = feed(script.env_remove("DEVICE"), "");
    assert_eq!(String::from_utf8_lossy(&output.stderr), "OpenCL finds no Intel GPU\n");

    let said = String::from_utf8(output.stdout).unwrap();
    let file = fs::read(said.trim_end().strip_prefix("Built ").unwrap()).unwrap();
    let binary = Binary::load(&file, Platform::of("bmg").unwrap(), decoder).unwrap();
    let multiples =
        |of: f32| Vec::from_iter((0..100).flat_map(|at| (of * at as f32).to_le_bytes()));
    let mut memory = Memory::default();
    let x = memory.buffer(multiples(1.0));
    let launch = Launch { groups: [4, 1, 1], ..Launch::new(&[x, 100]) };
    binary.kernel("scale").unwrap().run(&mut memory, &launch).unwrap();
    assert_eq!(memory.contents(Space::Flat, x).unwrap(), multiples(2.0));
}
