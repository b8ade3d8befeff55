//! A checksum in an extended attribute, which tells that a file is as dg wrote it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};

#[cfg(unix)]
const ATTRIBUTE: &str = "user.dg.crc32";

pub(super) enum Seal {
    Whole,
    /// The file has been changed in place.
    Broken,
    /// The file is another's, or a copy, or on a file system that keeps no attributes.
    Missing,
}

/// Where this fails, the file is later judged by its content alone.
#[cfg(unix)]
pub(super) fn put_on(file: &File) {
    use xattr::FileExt;
    let _ = checksum(file).and_then(|sum| file.set_xattr(ATTRIBUTE, sum.as_bytes()));
}

#[cfg(not(unix))]
pub(super) fn put_on(_: &File) {}

pub(super) fn of(file: &File) -> io::Result<Seal> {
    #[cfg(unix)]
    let sealed = xattr::FileExt::get_xattr(file, ATTRIBUTE).ok().flatten();
    #[cfg(not(unix))]
    let sealed: Option<Vec<u8>> = None;
    Ok(match sealed {
        Some(sum) if sum == checksum(file)?.as_bytes() => Seal::Whole,
        Some(_) => Seal::Broken,
        None => Seal::Missing,
    })
}

fn checksum(mut file: &File) -> io::Result<String> {
    file.rewind()?;
    let mut sum = crc32fast::Hasher::new();
    let mut reader = BufReader::with_capacity(1 << 16, file);
    while let bytes @ [_, ..] = reader.fill_buf()? {
        sum.update(bytes);
        let length = bytes.len();
        reader.consume(length);
    }
    Ok(format!("{:08x}", sum.finalize()))
}
