//! A simulator of the execution unit of Intel GPUs.
