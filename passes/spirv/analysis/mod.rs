//! What the steps need to know about the module. Nothing here changes it.

pub mod accesses;
pub mod ballots;
pub mod differences;
pub mod expressible;
pub mod float_rules;
pub mod flows;
pub mod layout;
pub mod paths;
pub mod placeholders;
pub mod reach;
pub mod resources;
pub mod roots;
pub mod structure;
pub mod vector_hints;
pub mod work_items;
