//! A buffer, and the NumPy file that holds it.

use crate::{Error, Result};
use npyz::{DType, Endianness, NpyHeader, TypeChar};
use std::fs;
use std::path::Path;

/// What the bytes of an array mean, with the bytes of one element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Signed(usize),
    Unsigned(usize),
    Float(usize),
    Complex(usize),
    /// A record, or anything else that is compared bit for bit.
    Other(usize),
}

impl Element {
    pub fn bytes(self) -> usize {
        let (Element::Signed(bytes)
        | Element::Unsigned(bytes)
        | Element::Float(bytes)
        | Element::Complex(bytes)
        | Element::Other(bytes)) = self;
        bytes
    }
}

/// The contents of a buffer before a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Array {
    /// Messages use it.
    pub name: String,
    pub element: Element,
    pub shape: Vec<u64>,
    /// In elements.
    pub strides: Vec<u64>,
    pub bytes: Vec<u8>,
    /// What came before the elements in its file.
    header: Vec<u8>,
}

impl Array {
    /// An array of one dimension.
    pub fn new(name: impl Into<String>, element: Element, bytes: Vec<u8>) -> Array {
        let shape = vec![(bytes.len() / element.bytes()) as u64];
        Array { name: name.into(), element, shape, strides: vec![1], bytes, header: Vec::new() }
    }

    /// Reads a `.npy` file.
    pub fn read(path: &Path) -> Result<Array> {
        let unfit = |why: String| Error::Usage(format!("cannot read {}: {why}", path.display()));
        let mut file = fs::read(path).map_err(|error| unfit(error.to_string()))?;
        let mut rest = &file[..];
        let header = NpyHeader::from_reader(&mut rest)
            .map_err(|error| unfit(format!("it is no NumPy file: {error}")))?;
        let element = element_of(&header.dtype()).map_err(|why| unfit(why.into()))?;
        let size =
            header.shape().iter().try_fold(element.bytes() as u64, |all, &of| all.checked_mul(of));
        if size != Some(rest.len() as u64) {
            return Err(unfit(format!("its {} bytes of data do not fit its shape", rest.len())));
        }
        let bytes = file.split_off(file.len() - rest.len());
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let (shape, strides) = (header.shape().into(), header.strides().into());
        Ok(Array { name, element, shape, strides, bytes, header: file })
    }

    /// The file that the array was read from, with other elements.
    pub fn file_with(&self, bytes: &[u8]) -> Vec<u8> {
        [&self.header, bytes].concat()
    }

    /// The index of the element that is the n-th in memory.
    pub fn index(&self, position: u64) -> Vec<u64> {
        let axes = self.shape.iter().zip(&self.strides);
        axes.map(|(&size, &stride)| position / stride % size).collect()
    }
}

fn element_of(ty: &DType) -> std::result::Result<Element, &'static str> {
    let bytes = ty.num_bytes().filter(|&bytes| bytes > 0);
    let bytes = bytes.ok_or("its elements are objects, or have no size")?;
    let DType::Plain(plain) = ty else { return Ok(Element::Other(bytes)) };
    if plain.endianness() == Endianness::Big {
        return Err("it is big-endian, and kernels are little-endian");
    }
    Ok(match (plain.type_char(), bytes) {
        (TypeChar::Int, ..=8) => Element::Signed(bytes),
        (TypeChar::Uint | TypeChar::Bool, ..=8) => Element::Unsigned(bytes),
        (TypeChar::Float, 2 | 4 | 8) => Element::Float(bytes),
        (TypeChar::Complex, 8 | 16) => Element::Complex(bytes),
        _ => Element::Other(bytes),
    })
}
