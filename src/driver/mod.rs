//! One run of a pass: its options, the instructions that concern it, and what it has to say.

pub mod diagnostics;
pub mod explanation;
pub mod options;
mod session;
mod sites;

pub use session::Session;
pub use sites::Sites;

/// One step of a pipeline, on one function.
pub struct Stage {
    /// Makes every refusal and changes nothing. All stages check before any runs, so a stage also
    /// refuses what it would turn into something that a later stage refuses.
    pub check: fn(&mut Session, &Sites),
    pub run: fn(&mut Session, &Sites),
}
