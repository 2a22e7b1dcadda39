use std::io::Read;

use flate2::read::ZlibEncoder;
use flate2::{Compression, Crc};

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut packer = ZlibEncoder::new(bytes, Compression::default());
    packer.read_to_end(&mut packed).expect("memory can be read");
    packed
}

pub fn crc(bytes: &[u8]) -> u32 {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum()
}
