//! Compiles the C++ shim against the chosen LLVM. The plugin links no LLVM, since it takes the
//! symbols from its host; the command, the tests and programs that use the API link it.

use std::env;
use std::process::{Command, exit};

const SHIM: &str = "src/plugin/shim";

fn stop(message: &str) -> ! {
    eprintln!("genx-lower: {message}");
    exit(1)
}

/// The versions that have a feature in Cargo.toml, oldest first.
fn known_majors() -> Vec<u32> {
    let major = |line: &str| line.strip_prefix("llvm-")?.split(' ').next()?.parse().ok();
    include_str!("Cargo.toml").lines().filter_map(major).collect()
}

fn chosen_major(known: &[u32], range: &str) -> u32 {
    let is_on = |major: &&u32| env::var_os(format!("CARGO_FEATURE_LLVM_{major}")).is_some();
    match known.iter().filter(is_on).collect::<Vec<&u32>>()[..] {
        [&major] => major,
        _ => stop(&format!(
            "choose exactly one feature llvm-N, with N from {range}, \
             as in --no-default-features --features llvm-19"
        )),
    }
}

/// Makes `cfg(llvm_at_least = "N")` hold for the chosen version and each one before it.
fn declare_version_gates(known: &[u32], chosen: u32) {
    for &major in known {
        println!("cargo:rustc-check-cfg=cfg(llvm_at_least, values(\"{major}\"))");
        if major <= chosen {
            println!("cargo:rustc-cfg=llvm_at_least=\"{major}\"");
        }
    }
}

fn main() {
    println!("cargo:rerun-if-changed={SHIM}");
    println!("cargo:rerun-if-env-changed=LLVM_CONFIG");
    println!("cargo:rerun-if-env-changed=LLVM_SYSTEM_LIBRARIES");
    let known = known_majors();
    let range = format!("{} to {}", known[0], known[known.len() - 1]);
    let major = chosen_major(&known, &range);
    declare_version_gates(&known, major);
    let tool = env::var("LLVM_CONFIG").unwrap_or_else(|_| format!("llvm-config-{major}"));
    let query = |flag: &str| match Command::new(&tool).arg(flag).output() {
        Ok(output) if output.status.success() => {
            String::from_utf8_lossy(&output.stdout).trim().to_owned()
        }
        _ => stop(&format!(
            "cannot run `{tool} {flag}`. Install LLVM {major} (Debian: llvm-{major}-dev), \
             or set LLVM_CONFIG to its llvm-config"
        )),
    };

    let version = query("--version");
    let found = version.split('.').next().unwrap_or_default();
    if found != major.to_string() {
        stop(&format!(
            "this build is for LLVM {major}, but {tool} is LLVM {version}. Point LLVM_CONFIG at \
             LLVM {major}, or build for another from {range}: `make plugin LLVM=N`, or \
             `--no-default-features --features llvm-N` with cargo"
        ));
    }

    let mut shim = cc::Build::new();
    shim.cpp(true).std("c++17").file(format!("{SHIM}/all.cpp")).debug(false);
    shim.flag("-isystem").flag(query("--includedir"));
    shim.flag("-fno-rtti").flag("-fno-exceptions");
    // A program would otherwise export LLVM's templates, and a driver's own LLVM would call them.
    shim.flag("-fvisibility=hidden").flag("-fvisibility-inlines-hidden");
    if query("--assertion-mode") != "ON" {
        shim.define("NDEBUG", None);
    }
    shim.compile("genx_shim");

    let folder = query("--libdir");
    let libraries = format!("{} {}", query("--libs"), query("--system-libs"));
    if option_env!("CARGO_PRIMARY_PACKAGE").is_some() {
        let mut paths = vec![format!("-L{folder}"), format!("-Wl,-rpath,{folder}")];
        // An LLVM that is unpacked from another release of Debian needs that release's C library.
        if let Some(root) = env::var("LLVM_SYSTEM_LIBRARIES").ok().filter(|root| !root.is_empty()) {
            let loader = format!("--dynamic-linker={root}/ld-linux-x86-64.so.2");
            paths.insert(0, format!("-Wl,{loader},--disable-new-dtags,-rpath,{root}"));
        }
        for argument in paths.iter().map(String::as_str).chain(libraries.split_whitespace()) {
            println!("cargo:rustc-link-arg-bins={argument}");
            println!("cargo:rustc-link-arg-tests={argument}");
            println!("cargo:rustc-link-arg-examples={argument}");
            println!("cargo:rustc-link-arg-benches={argument}");
        }
    } else {
        // As a dependency we turn off inkwell's own linking for the whole program, so we link.
        println!("cargo:rustc-link-search=native={folder}");
        for library in libraries.split_whitespace().filter_map(|word| word.strip_prefix("-l")) {
            println!("cargo:rustc-link-lib={library}");
        }
    }
    println!("cargo:rustc-env=GENX_LLVM_MAJOR={major}");
    println!("cargo:rustc-env=GENX_LLVM_TOOLS={}", query("--bindir"));
}
