use super::deflate::{crc, deflated};
use super::raster::Raster;

pub fn write(raster: &Raster) -> Vec<u8> {
    const EIGHT_BIT_RGB: [u8; 5] = [8, 2, 0, 0, 0];
    const UNFILTERED: u8 = 0;
    const IN_METRES: u8 = 1;
    let rows =
        raster.pixels.chunks(raster.width).flat_map(|row| [&[UNFILTERED], row.as_flattened()]);
    let rows = Vec::from_iter(rows).concat();
    let [width, height] = [raster.width, raster.height].map(|own| (own as u32).to_be_bytes());
    let density = ((raster.scale * 72.0 / 0.0254) as u32).to_be_bytes();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in [
        (b"IHDR", [&width[..], &height, &EIGHT_BIT_RGB].concat()),
        (b"pHYs", [&density[..], &density, &[IN_METRES]].concat()),
        (b"IDAT", deflated(&rows)),
        (b"IEND", Vec::new()),
    ] {
        let chunk = [name, &data[..]].concat();
        file.extend(
            [&(data.len() as u32).to_be_bytes(), &chunk[..], &crc(&chunk).to_be_bytes()].concat(),
        );
    }
    file
}
