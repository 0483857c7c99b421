//! Views, shuffles and ballots beside MLIR and Intel's back end.

#[path = "../common/mod.rs"]
mod common;

mod machine_code;
mod mlir;
mod planner;

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}
