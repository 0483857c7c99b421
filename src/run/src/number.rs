//! Numbers as text and as bytes.

use half::{bf16, f16};

/// The bytes of a number as a value of an LLVM type, or what the type takes in its place.
pub fn encode(text: &str, ty: &str) -> Result<Vec<u8>, String> {
    if let Some(bits) = integer_bits(ty) {
        return encode_integer(text, bits);
    }
    if !is_scalar(ty) {
        return Err("a .npy file with its bytes".into());
    }
    let number: f64 = text.parse().map_err(|_| "a number")?;
    Ok(match ty {
        "half" => f16::from_f64(number).to_le_bytes().into(),
        "bfloat" => bf16::from_f64(number).to_le_bytes().into(),
        "float" => text.parse::<f32>().map_err(|_| "a number")?.to_le_bytes().into(),
        _ => number.to_le_bytes().into(),
    })
}

pub fn is_scalar(ty: &str) -> bool {
    integer_bits(ty).is_some() || matches!(ty, "half" | "bfloat" | "float" | "double")
}

fn integer_bits(ty: &str) -> Option<u32> {
    ty.strip_prefix('i')?.parse().ok().filter(|bits| (1..=128).contains(bits))
}

/// LLVM's integers have no sign, so both the signed and the unsigned range fit.
fn encode_integer(text: &str, bits: u32) -> Result<Vec<u8>, String> {
    let (least, most) = (i128::MIN >> (128 - bits), i128::MAX >> 127u32.saturating_sub(bits));
    let number = parse_integer(text).filter(|number| (least..=most).contains(number));
    let number = number.ok_or_else(|| format!("an integer from {least} to {most}"))?;
    Ok((number as u128 & u128::MAX >> (128 - bits)).to_le_bytes().into())
}

pub fn parse_integer(text: &str) -> Option<i128> {
    match text.split_once("0x") {
        Some((sign @ ("" | "-"), digits)) => {
            i128::from_str_radix(&format!("{sign}{digits}"), 16).ok()
        }
        _ => text.parse().ok(),
    }
}

/// Of at most 8 bytes.
pub fn unsigned(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte))
}

pub fn signed(bytes: &[u8]) -> i64 {
    let spare = 64 - 8 * bytes.len();
    (unsigned(bytes) << spare) as i64 >> spare
}

/// Of 2, 4 or 8 bytes.
pub fn float(bytes: &[u8]) -> f64 {
    match bytes.len() {
        2 => f16::from_bits(unsigned(bytes) as u16).into(),
        4 => f32::from_bits(unsigned(bytes) as u32).into(),
        _ => f64::from_bits(unsigned(bytes)),
    }
}
