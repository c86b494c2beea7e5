use std::array;

use super::{Plane, Point};

/// Red, green and blue, each from 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Colour(pub(crate) [f32; 3]);

impl Colour {
    pub(crate) fn brightness(self) -> f32 {
        let [red, green, blue] = self.0;
        0.3 * red + 0.55 * green + 0.15 * blue
    }

    /// The largest difference in any channel.
    pub(crate) fn distance(self, other: Self) -> f32 {
        let gaps = (0..3).map(|channel| (self.0[channel] - other.0[channel]).abs());
        gaps.fold(0.0, f32::max)
    }

    /// The median of each channel.
    pub(crate) fn median(colours: impl Iterator<Item = Self> + Clone) -> Self {
        Self(array::from_fn(|channel| {
            super::median(colours.clone().map(|colour| colour.0[channel]))
        }))
    }
}

/// A decoded picture.
#[derive(Debug)]
pub struct Image {
    width: usize,
    height: usize,
    /// Three bytes a pixel, row after row.
    bytes: Vec<u8>,
}

impl Image {
    /// Takes rows of grey or RGB bytes, with or without alpha. What is transparent lies on white.
    ///
    /// # Panics
    /// If there are no pixels, or not one to four bytes for each.
    pub fn new(width: usize, height: usize, mut bytes: Vec<u8>) -> Self {
        let count = width * height;
        let on_white = |value: u8, alpha: u8| !((u16::from(!value) * u16::from(alpha) / 255) as u8);
        match bytes.len() / count {
            1 => bytes = bytes.iter().flat_map(|&grey| [grey; 3]).collect(),
            2 => {
                let pixels = bytes.as_chunks().0.iter();
                bytes =
                    Vec::from_iter(pixels.flat_map(|&[grey, alpha]| [on_white(grey, alpha); 3]));
            }
            3 => {}
            4 => {
                for pixel in 0..count {
                    let [red, green, blue, alpha] = bytes.as_chunks().0[pixel];
                    bytes.as_chunks_mut().0[pixel] =
                        [red, green, blue].map(|own| on_white(own, alpha));
                }
            }
            channels => panic!("a pixel has {channels} bytes"),
        }
        bytes.truncate(3 * count);
        Self {
            width,
            height,
            bytes,
        }
    }

    pub(crate) fn area(&self) -> usize {
        self.width * self.height
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        (0.0..self.width as f32).contains(&point.x) && (0.0..self.height as f32).contains(&point.y)
    }

    /// The colour at a point, between the four pixels around it. The edge goes on for ever.
    #[inline]
    pub(crate) fn sample(&self, point: Point) -> Colour {
        let pixels = self.bytes.as_chunks::<3>().0;
        let mut colour = [0.0; 3];
        for (index, weight) in super::plane::around(point, self.width, self.height) {
            for (sum, value) in colour.iter_mut().zip(pixels[index]) {
                *sum += weight * f32::from(value);
            }
        }
        Colour(colour)
    }

    /// A grey copy with a pixel for each square of `factor` by `factor`.
    pub(crate) fn reduced(&self, factor: usize) -> Plane {
        let (width, height) = (self.width / factor, self.height / factor);
        let mut values = vec![0.0; width * height];
        let share = ((factor * factor) as f32).recip();
        let rows = self.bytes.as_chunks::<3>().0.chunks(self.width);
        for (y, row) in rows.take(height * factor).enumerate() {
            let sums = &mut values[y / factor * width..][..width];
            for (sum, pixels) in sums.iter_mut().zip(row.chunks(factor)) {
                let total = |channel: usize| {
                    pixels
                        .iter()
                        .map(|own| u32::from(own[channel]))
                        .sum::<u32>()
                };
                *sum +=
                    share * Colour(array::from_fn(|channel| total(channel) as f32)).brightness();
            }
        }
        Plane {
            width,
            height,
            values,
        }
    }
}
