//! Handwriting: MNIST's digits, fonts that imitate a hand, and pen strokes.

use std::error::Error;
use std::f32::consts::TAU;
use std::fs;
use std::ops::Range;

use tiny_skia::{PathBuilder, Pixmap, Transform};

use crate::canvas::{Canvas, Ink};
use crate::dice::Dice;
use crate::fonts::Font;

/// Ways to write 1 to 9, with the European ones that MNIST lacks. A `|` lifts the pen or turns a corner.
/// Each pair of characters is a point: x from 0 to 6, and y from 0 to A.
const STROKES: [&[&str]; 9] = [
    &[
        "30 35 3A",
        "04 22 40|40 45 4A",
        "12 30|30 3A|1A 5A",
        "07 34 50|50 45 4A",
        "22 40|40 35 3A",
    ],
    &[
        "02 20 41 53 37 0A|0A 39 6A",
        "12 30 52 47 1A 09 17 49 6A",
        "01 30 51|51 35 0A|0A 3A 69",
        "23 12 30 52 36 0A|0A 29 4A 69",
    ],
    &[
        "01 30 52 44 25|25 55 68 3A 09",
        "00 50|50 24|24 55 68 3A 09",
        "11 40 52 24|24 45 57 39 0A",
        "12 30 51 43 34|34 56 58 3A 18",
    ],
    &[
        "40 07|07 67|40 4A",
        "10 13 06|06 36 66|51 55 4A",
        "30 14 07|07 37 67|44 47 4A",
        "00 04 25 54|50 55 5A",
        "30 05 17 66|45 3A",
    ],
    &[
        "60 10|10 04|04 34 66 59 2A 09",
        "10 14|14 44 57 3A 09|10 30 60",
        "60 21 13 45 58 2A 09",
        "21 15|15 45 57 39 0A|21 70",
    ],
    &[
        "50 22 06 19 3A 68 45 16 08",
        "40 14 08 2A 58 56 36 29",
        "51 30 12 06 2A 59 56 35 07",
        "30 14 18 3A 68 56 17",
    ],
    &[
        "00 30 60|60 45 2A",
        "00 30 60|60 45 2A|15 65",
        "02 00|00 60|60 35 2A",
        "01 31 50|50 45 3A|16 35 75",
        "10 31 50|50 45 4A|26 66",
    ],
    &[
        "51 30 11 13 46 58 3A 18 26 53 51",
        "34 12 30 52 34|34 07 2A 59 57 34",
        "50 20 12 35 48 2A 08 25 61",
        "41 20 02 35 68 4A 18 35 52 41",
    ],
    &[
        "51 30 02 14 34 51|51 55 4A",
        "51 30 02 15 44 51|51 56 49 2A 09",
        "50 21 03 25 52|50 45 2A",
        "53 35 03 10 40 53 57 3A 19",
        "41 20 02 24 51|51 47 2A 09",
    ],
];

pub(crate) struct Hands {
    fonts: Vec<Font>,
    /// Pictures of 28 by 28 for each digit.
    scans: [Vec<Vec<u8>>; 10],
}

impl Hands {
    /// Takes those tenths of the scanned digits.
    pub(crate) fn load(
        material: &std::path::Path,
        tenths: Range<usize>,
    ) -> Result<Self, Box<dyn Error>> {
        let mut scans: [Vec<Vec<u8>>; 10] = Default::default();
        let table = fs::read_to_string(material.join("mnist.csv"))?;
        for (_, line) in table
            .lines()
            .enumerate()
            .filter(|(at, _)| tenths.contains(&(at % 10)))
        {
            let numbers = line
                .split(',')
                .map(|field| field.parse().map(|number: f32| number as u8));
            let mut pixels = numbers.collect::<Result<Vec<_>, _>>()?;
            let digit = pixels.pop().ok_or("a line is empty")?;
            scans[usize::from(digit)].push(pixels);
        }
        Ok(Self {
            fonts: Font::load_all(&material.join("hand"))?,
            scans,
        })
    }

    /// Writes a digit from 1 to 9.
    pub(crate) fn write(
        &self,
        canvas: &mut Canvas,
        digit: usize,
        place: Transform,
        ink: Ink,
        dice: &mut Dice,
    ) {
        let slant = Transform::from_skew(dice.around(0.35) - 0.08, dice.around(0.15));
        let place = place
            .pre_concat(slant)
            .pre_scale(dice.between(0.75, 1.3), 1.0);
        match dice.below(10) {
            0 => canvas.fill(
                &dice.pick(&self.fonts).outline(&digit.to_string()),
                place,
                ink,
            ),
            1..5 => scan(canvas, &dice.pick(&self.scans[digit])[..], place, ink, dice),
            _ => strokes(
                canvas,
                dice.pick::<&str>(STROKES[digit - 1]),
                place,
                ink,
                dice,
            ),
        }
    }
}

/// MNIST's pens are broad, so only the core of each stroke is kept.
fn scan(canvas: &mut Canvas, pixels: &[u8], place: Transform, ink: Ink, dice: &mut Dice) {
    let mut picture = Pixmap::new(56, 56).expect("it has a size");
    let edge = dice.between(0.2, 0.75);
    for (index, pixel) in picture.pixels_mut().iter_mut().enumerate() {
        let [xs, ys] = [index % 56, index / 56].map(|at| [at / 2, at.div_ceil(2).min(27)]);
        let total: f32 = ys
            .iter()
            .flat_map(|y| xs.map(|x| f32::from(pixels[y * 28 + x])))
            .sum();
        let cover = ((total / 1020.0 - edge) * 4.0).clamp(0.0, 1.0);
        *pixel = ink.faded(cover).colour().premultiply().to_color_u8();
    }
    canvas.stamp(
        &picture,
        place.pre_scale(0.025, 0.025).pre_translate(-28.0, -28.0),
    );
}

fn strokes(canvas: &mut Canvas, points: &str, place: Transform, ink: Ink, dice: &mut Dice) {
    // One smooth warp for the whole digit keeps its strokes joined.
    let haste = dice.between(0.04, 0.13);
    let waves: [_; 4] = std::array::from_fn(|_| {
        (
            dice.around(haste),
            dice.between(2.0, 7.0),
            dice.between(0.0, TAU),
        )
    });
    let wave = |index: usize, at: f32| {
        let (height, frequency, phase) = waves[index];
        height * (at * frequency + phase).sin()
    };
    let width = dice.between(0.035, 0.13);
    for stroke in points.split('|') {
        let points = Vec::from_iter(stroke.split(' ').map(|pair| {
            let number = u8::from_str_radix(pair, 16).expect("a point is two hexadecimal digits");
            let (x, y) = (
                f32::from(number >> 4) / 10.0 - 0.3,
                f32::from(number & 15) / 10.0 - 0.5,
            );
            [
                x + wave(0, y) + wave(1, x) + dice.around(0.035),
                y + wave(2, x) + wave(3, y) + dice.around(0.035),
            ]
        }));
        let mut builder = PathBuilder::new();
        builder.move_to(points[0][0], points[0][1]);
        for at in 1..points.len() {
            // A Catmull-Rom spline, as Bézier curves.
            let [a, b, c, d] = [
                at.saturating_sub(2),
                at - 1,
                at,
                (at + 1).min(points.len() - 1),
            ]
            .map(|at| points[at]);
            let leaving = [0, 1].map(|axis| b[axis] + (c[axis] - a[axis]) / 6.0);
            let arriving = [0, 1].map(|axis| c[axis] - (d[axis] - b[axis]) / 6.0);
            builder.cubic_to(leaving[0], leaving[1], arriving[0], arriving[1], c[0], c[1]);
        }
        let path = builder.finish().expect("a stroke has two points");
        canvas.trace(&path, place, width, ink.faded(dice.between(0.75, 1.0)));
    }
}
