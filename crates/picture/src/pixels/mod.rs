//! Pixels, in colour and in grey.

mod image;
mod plane;
mod point;

pub(crate) use image::Colour;
pub use image::Image;
pub(crate) use plane::Plane;
pub use point::Point;

/// The value that `share` of the others lie below, or 0 if there are none.
pub(crate) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let Some(last) = values.len().checked_sub(1) else {
        return 0.0;
    };
    let rank = (last as f32 * share).round() as usize;
    *values.select_nth_unstable_by(rank, f32::total_cmp).1
}

pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The mean, or 0 if there are no values.
pub(crate) fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let add = |(sum, count): (f32, f32), value| (sum + value, count + 1.0);
    let (sum, count) = values.into_iter().fold((0.0, 0.0), add);
    sum / count.max(1.0)
}
