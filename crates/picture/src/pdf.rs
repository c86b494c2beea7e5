//! Draws the pages of a PDF, so that they are read like any scan.

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};

use crate::pixels::Image;
use crate::{MAX_PAGES, PictureError, decode};

/// The pixels along a page, whatever its size. On A4 that is 200 to the inch, enough for a killer's sums.
const LENGTH: f32 = 2400.0;

pub(crate) fn each_page(file: &[u8], visit: &mut dyn FnMut(Image)) -> Result<(), PictureError> {
    let pdf = Pdf::new(file.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => PictureError::BadPdf("it is locked"),
        _ => PictureError::BadPdf("it is damaged"),
    })?;
    if pdf.pages().len() > MAX_PAGES {
        return Err(PictureError::TooManyPages(pdf.pages().len()));
    }
    require_small_images(&pdf)?;
    let settings = (InterpreterSettings::default(), RenderSettings::default());
    for page in pdf.pages().iter() {
        let (width, height) = page.render_dimensions();
        let scale = LENGTH / width.max(height);
        if width.min(height) * scale >= 1.0 {
            let canvas = PixmapSettings {
                x_scale: scale,
                y_scale: scale,
                bg_color: WHITE,
            };
            // A cache for each page, or the scans of all of them would add up.
            let drawn = hayro::render(page, &RenderCache::new(), &settings.0, &settings.1, &canvas);
            visit(Image::new(
                drawn.width().into(),
                drawn.height().into(),
                drawn.data_as_u8_slice().to_vec(),
            ));
        }
    }
    Ok(())
}

/// The limit on pixels holds for the scans inside a PDF too.
fn require_small_images(pdf: &Pdf) -> Result<(), PictureError> {
    for stream in pdf
        .objects()
        .into_iter()
        .filter_map(|object| object.into_stream())
    {
        let length = |key: &[u8]| stream.dict().get::<usize>(key).filter(|&length| length > 0);
        if let Some((width, height)) = length(b"Width").zip(length(b"Height")) {
            decode::allowed(width, height)?;
        }
    }
    Ok(())
}
