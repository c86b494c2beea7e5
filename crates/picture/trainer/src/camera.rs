//! What light, lenses and sensors do to a page.

use pencilmark_picture::training::Image;
use tiny_skia::Pixmap;

use crate::dice::Dice;

/// How a page is captured.
pub(crate) struct Camera {
    /// In pixels.
    pub(crate) blur: f32,
    /// Whether there is uneven light, grain and sharpening.
    pub(crate) is_photo: bool,
}

impl Camera {
    pub(crate) fn capture(&self, page: &Pixmap, dice: &mut Dice) -> Image {
        let side = page.width() as usize;
        let mut greys = Vec::from_iter(page.pixels().iter().map(|pixel| f32::from(pixel.red())));
        if self.is_photo {
            light(&mut greys, side, dice);
        }
        greys = blurred(
            &greys,
            side,
            [0, 1].map(|_| self.blur * dice.between(0.7, 1.3)),
        );
        if self.is_photo || dice.chance(0.3) {
            let grain = dice
                .between(0.5, if self.is_photo { 3.7 } else { 2.5 })
                .powi(2);
            let noise = Vec::from_iter(greys.iter().map(|_| dice.between(-grain, grain)));
            let noise = blurred(&noise, side, [dice.between(0.3, 1.2); 2]);
            greys
                .iter_mut()
                .zip(noise)
                .for_each(|(grey, noise)| *grey += noise);
        }
        if dice.chance(0.25) {
            let (soft, strength) = (blurred(&greys, side, [1.3; 2]), dice.between(0.3, 1.5));
            greys
                .iter_mut()
                .zip(soft)
                .for_each(|(grey, soft)| *grey += strength * (*grey - soft));
        }
        Image::new(
            side,
            side,
            greys.iter().map(|grey| (grey + 0.5) as u8).collect(),
        )
    }
}

/// Dims the page, and lays the soft edges of shadows and creases across it.
fn light(greys: &mut [f32], side: usize, dice: &mut Dice) {
    let exposure = dice.between(0.45, 1.0);
    greys.iter_mut().for_each(|grey| *grey *= exposure);
    for _ in 0..dice.below(3) {
        let (across, down) = dice.between(0.0, std::f32::consts::TAU).sin_cos();
        let [x0, y0] = [0, 1].map(|_| dice.between(0.0, side as f32));
        let (depth, softness) = (
            dice.between(0.05, 0.4),
            dice.between(0.1, 0.55).powi(2) * side as f32,
        );
        for (y, row) in greys.chunks_mut(side).enumerate() {
            for (x, grey) in row.iter_mut().enumerate() {
                let distance = (x as f32 - x0) * across + (y as f32 - y0) * down;
                *grey *= 1.0 - depth * (distance / softness).clamp(0.0, 1.0);
            }
        }
    }
}

/// A Gaussian blur, across and then down. It wraps at the edges, which are only margin.
fn blurred(greys: &[f32], side: usize, sigmas: [f32; 2]) -> Vec<f32> {
    let mut greys = greys.to_vec();
    for (sigma, stride) in sigmas.into_iter().zip([1, side as isize]) {
        let reach = (2.5 * sigma) as isize;
        let weight = |step: isize| (-0.5 * (step as f32 / sigma.max(0.1)).powi(2)).exp();
        let total: f32 = (-reach..=reach).map(weight).sum();
        let mut sums = vec![0.0; greys.len()];
        for step in -reach..=reach {
            let shift = (step * stride).rem_euclid(greys.len() as isize) as usize;
            let ((start, end), share) = (greys.split_at(shift), weight(step) / total);
            let (early, late) = sums.split_at_mut(end.len());
            for (sums, greys) in [(early, end), (late, start)] {
                sums.iter_mut()
                    .zip(greys)
                    .for_each(|(sum, grey)| *sum += share * grey);
            }
        }
        greys = sums;
    }
    greys
}
