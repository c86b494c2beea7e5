//! From a file to pixels. The size is checked before any memory is taken for them.
//!
//! EXIF is ignored: its tag is often stale, and the digits show which way is up.

use std::io::Cursor;

use image_webp::WebPDecoder;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::PictureError;
use crate::pixels::Image;

/// The largest file that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most pixels of a picture. A phone's largest photos have 50 million.
pub const MAX_PIXELS: usize = 52_000_000;

/// The most pages of a PDF.
pub const MAX_PAGES: usize = 500;

type Decoder = fn(&[u8]) -> Result<Image, PictureError>;

/// Whether a file that starts with these bytes is of a format that [`read`](crate::read) takes.
pub fn is_picture(start: &[u8]) -> bool {
    decoder(start).is_some() || (cfg!(feature = "pdf") && start.starts_with(b"%PDF-"))
}

/// Shows `visit` the picture, or each page in turn.
pub(crate) fn each_image(file: &[u8], visit: &mut dyn FnMut(Image)) -> Result<(), PictureError> {
    match decoder(file) {
        _ if file.len() > MAX_BYTES => Err(PictureError::TooManyBytes),
        Some(decode) => decode(file).map(visit),
        #[cfg(feature = "pdf")]
        None if is_picture(file) => crate::pdf::each_page(file, visit),
        None => Err(PictureError::Unknown),
    }
}

fn decoder(start: &[u8]) -> Option<Decoder> {
    match start {
        [0xff, 0xd8, 0xff, ..] => Some(jpeg),
        [0x89, b'P', b'N', b'G', ..] => Some(png),
        [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ] => Some(webp),
        _ => None,
    }
}

pub(crate) fn allowed(width: usize, height: usize) -> Result<(usize, usize), PictureError> {
    match width.saturating_mul(height) {
        0 => Err(PictureError::damaged("it has no pixels")),
        1..=MAX_PIXELS => Ok((width, height)),
        _ => Err(PictureError::TooManyPixels(width, height)),
    }
}

fn jpeg(file: &[u8]) -> Result<Image, PictureError> {
    // Unless it is strict, the decoder paints what is missing grey, and givens would be lost.
    let options = DecoderOptions::default().set_strict_mode(true);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
    decoder.decode_headers().map_err(PictureError::damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let (width, height) = allowed(width, height)?;
    Ok(Image::new(
        width,
        height,
        decoder.decode().map_err(PictureError::damaged)?,
    ))
}

fn png(file: &[u8]) -> Result<Image, PictureError> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder
        .read_header_info()
        .map_err(PictureError::damaged)?
        .size();
    allowed(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(PictureError::damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader
        .next_frame(&mut bytes)
        .map_err(PictureError::damaged)?;
    bytes.truncate(frame.buffer_size());
    Ok(Image::new(
        frame.width as usize,
        frame.height as usize,
        bytes,
    ))
}

fn webp(file: &[u8]) -> Result<Image, PictureError> {
    let mut decoder = WebPDecoder::new(Cursor::new(file)).map_err(PictureError::damaged)?;
    let (width, height) = decoder.dimensions();
    let (width, height) = allowed(width as usize, height as usize)?;
    let mut bytes = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    decoder
        .read_image(&mut bytes)
        .map_err(PictureError::damaged)?;
    Ok(Image::new(width, height, bytes))
}
