//! The checksum in a generated tile set, by which the command tells that nobody has repainted it.

/// A PNG's signature and header, which the sign follows.
const HEADER: usize = 33;
/// The type and keyword of the text chunk that holds a checksum of the file without it.
const SIGN: &[u8] = b"tEXtdg tile set\0";
/// With the chunk's length before it, and the checksum and the chunk's own after it.
const SIGN_LENGTH: usize = 4 + SIGN.len() + 8 + 4;

/// The image with a sign by which dg knows it as untouched, also after it has been copied.
pub(super) fn signed(image: &[u8]) -> Vec<u8> {
    let chunk = [SIGN, format!("{:08x}", crc32fast::hash(image)).as_bytes()].concat();
    let length = chunk.len() as u32 - 4;
    let sum = crc32fast::hash(&chunk);
    let (header, rest) = image.split_at(HEADER.min(image.len()));
    [header, &length.to_be_bytes(), &chunk, &sum.to_be_bytes(), rest].concat()
}

/// Whether a file, or its beginning, has a sign. It need not fit.
pub fn is_signed(file: &[u8]) -> bool {
    file.get(HEADER + 4..).is_some_and(|rest| rest.starts_with(SIGN))
}

/// The image without its sign, if the sign still fits it.
pub fn unsigned(file: &[u8]) -> Option<Vec<u8>> {
    let image = [file.get(..HEADER)?, file.get(HEADER + SIGN_LENGTH..)?].concat();
    (signed(&image) == file).then_some(image)
}
