//! The names of built-in functions, as OpenCL C and C++ mangle them.

/// `get_local_id` for `_Z12get_local_idj`. A name that is not mangled in this way stays as it is.
pub fn plain_name(name: &str) -> &str {
    split(name).map_or(name, |(plain, _)| plain)
}

/// The plain name of a mangled function, and the codes of its parameters.
pub fn split(name: &str) -> Option<(&str, &str)> {
    let rest = name.strip_prefix("_Z")?;
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    let (length, rest) = rest.split_at(digits);
    rest.split_at_checked(length.parse().ok()?)
}

/// Undoes `split`.
pub fn mangle(name: &str, codes: &str) -> String {
    format!("_Z{}{name}{codes}", name.len())
}
