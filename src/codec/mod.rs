//! What replay codes and level codes share: the envelope, and a list of tagged parts inside it.

pub mod envelope;
pub mod parts;

use alloc::vec::Vec;

/// The CRC-32 of zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// Why a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// The text holds no code of the kind that was looked for.
    Missing,
    CutShort,
    Damaged,
    TooNew,
    TooLarge,
}

pub fn write_leb128(bytes: &mut Vec<u8>, number: u32) {
    let (encoded, length) = leb128fmt::encode_u32(number).expect("a u32 has 32 bits");
    bytes.extend_from_slice(&encoded[..length]);
}

/// Reads the number at `position`, and moves `position` past the number.
pub fn read_leb128(bytes: &[u8], position: &mut usize) -> Option<u32> {
    leb128fmt::decode_uint_slice::<u32, 32>(bytes, position).ok()
}

/// Writes the length of `item`, and then `item`.
pub fn write_item(bytes: &mut Vec<u8>, item: &[u8]) {
    write_leb128(bytes, item.len() as u32);
    bytes.extend_from_slice(item);
}

/// Takes what [`write_item`] wrote from the front of `bytes`.
pub fn take_item<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], CodeError> {
    let mut start = 0;
    let length = read_leb128(bytes, &mut start).ok_or(CodeError::Damaged)?;
    let split = bytes[start..].split_at_checked(length as usize);
    let (item, rest) = split.ok_or(CodeError::Damaged)?;
    *bytes = rest;
    Ok(item)
}
