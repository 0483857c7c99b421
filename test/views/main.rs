//! Views, shuffles and ballots beside MLIR and Intel's back end.

#[path = "../support/mod.rs"]
mod support;

mod machine_code;
mod mlir;
mod planner;

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}
