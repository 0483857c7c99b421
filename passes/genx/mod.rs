//! The back half for Intel GenX: messages, regions, the kernels' interface, and the guards against
//! Intel's back end.

mod ballot;
pub mod explain;
pub mod finish;
pub mod kernel;
mod mask_bits;
mod masked;
mod pin;
mod shuffle;
mod simplify;
mod split;
mod target;
pub mod tiles;
pub mod verify;

use crate::driver::step::{Step, stage};

pub const CHECK_TARGET: Step = stage("check-target", target::STAGE);
pub const CHECK_VIEWS: Step = stage("check-views", masked::views::STAGE);
pub const FOLD: Step = stage("fold", shuffle::FOLD_CONSTANTS);
pub const BALLOT: Step = stage("ballot", ballot::STAGE);
pub const FULL: Step = stage("full", masked::FULL);
pub const MASKED: Step = stage("masked", masked::STAGE);
pub const BITS: Step = stage("bits", mask_bits::STAGE);
pub const PRUNE: Step = stage("prune", simplify::PRUNE);
pub const DOUBTS: Step = stage("doubts", verify::DOUBTS);
pub const SPLIT: Step = stage("split", split::STAGE);
pub const BROADCAST: Step = stage("broadcast", shuffle::BROADCAST);
pub const TRANSPOSES: Step = stage("transposes", shuffle::TRANSPOSES);
pub const SHUFFLE: Step = stage("shuffle", shuffle::SHUFFLE);
pub const SIMPLIFY: Step = stage("simplify", simplify::SIMPLIFY);
pub const ADDRESS_CONSTANTS: Step = stage("address-constants", split::constant::HIDE_UNCOVERED);
pub const PIN: Step = stage("pin", pin::STAGE);
