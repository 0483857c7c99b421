//! One run of a pass: its options, its steps, and what it has to say.

pub mod diagnostics;
pub mod explanation;
pub mod options;
mod repeats;
pub mod runner;
mod session;
mod sites;
pub mod step;

pub use session::Session;
pub use sites::Sites;
pub use step::Stage;
