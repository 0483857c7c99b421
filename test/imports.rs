//! The folders of `passes` import only `src`, and `src` imports them only at its top.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| if path.is_dir() { sources(&path) } else { vec![path] };
    entries
        .flat_map(within)
        .filter(|path| path.extension().is_some_and(|suffix| suffix == "rs"))
        .collect()
}

/// The lines of the files in `folder` that `is_wrong` objects to. It gets the depth of their module too.
fn offenders(folder: &str, is_wrong: impl Fn(&str, usize) -> bool) -> Vec<String> {
    let (root, mut found) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), Vec::new());
    let files = sources(&root);
    assert!(!files.is_empty(), "{folder} holds no source");
    for file in files {
        let depth = file.strip_prefix(&root).unwrap().iter().count()
            - usize::from(file.ends_with("mod.rs"));
        let text = fs::read_to_string(&file).unwrap();
        let lines = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//") && is_wrong(line, depth));
        found.extend(lines.map(|line| format!("{}: {line}", file.display())));
    }
    found
}

#[test]
fn no_folder_of_passes_imports_another() {
    for folder in ["common", "genx", "spirv", "emulate"] {
        let leaves = |line: &str, depth: usize| {
            let names_another = line
                .split("crate::passes::")
                .skip(1)
                .any(|rest| !rest.starts_with(&format!("{folder}::")));
            names_another || line.contains(&"super::".repeat(depth + 1))
        };
        assert_eq!(offenders(&format!("passes/{folder}"), leaves), [""; 0]);
    }
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let layers = ["passes", "rules", "driver", "decode", "ir"];
    for (at, layer) in layers.into_iter().chain(["plan", "target"]).enumerate().skip(1) {
        let above = &layers[..at.min(layers.len())];
        let looks_up =
            |line: &str, _| above.iter().any(|name| line.contains(&format!("crate::{name}::")));
        assert_eq!(offenders(&format!("src/{layer}"), looks_up), [""; 0]);
    }
}
