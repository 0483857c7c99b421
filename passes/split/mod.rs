//! `opt -passes='genx-split<cpu=Gen9>'`

use super::Stage;

pub const STAGE: Stage = Stage { check: |_, _| {}, run: |_, _| {} };
