//! Backpropagation, with Adam.

use ndarray::{Array2, ArrayView2, Axis, s};
use pencilmark_picture::training::{Design, Layer, Network, Patch};

use crate::dice::Dice;

/// A patch, and the right class for each head that applies to it.
pub(crate) struct Sample {
    pub(crate) patch: Patch,
    pub(crate) classes: Vec<Option<usize>>,
}

const DECAY: f32 = 0.03;

pub(crate) struct Learner {
    pub(crate) network: Network,
    /// For each weight, the running means of its gradient and of that squared.
    moments: Vec<Vec<(f32, f32)>>,
}

impl Learner {
    pub(crate) fn new(design: &'static Design, dice: &mut Dice) -> Self {
        let mut network = Network::new(design);
        for layer in &mut network.layers {
            let reach = (6.0 / layer.window() as f32).sqrt();
            let count = layer.window() * layer.outputs;
            layer.weights[..count].fill_with(|| dice.between(-reach, reach));
        }
        let moments = network
            .layers
            .iter()
            .map(|layer| vec![(0.0, 1e-4); layer.weights.len()]);
        Self {
            moments: moments.collect(),
            network,
        }
    }

    /// Takes one step, and returns the mean loss before it.
    pub(crate) fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let (loss, gradients) = gradients(&self.network, batch);
        for ((layer, moments), gradient) in self
            .network
            .layers
            .iter_mut()
            .zip(&mut self.moments)
            .zip(gradients)
        {
            for ((weight, (mean, square)), slope) in
                layer.weights.iter_mut().zip(moments).zip(gradient)
            {
                // The small terms keep a dead weight's moments from becoming subnormal, which is slow.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.99 * *square + 0.01 * slope * slope + 1e-14;
                *weight -= rate * (*mean / square.sqrt() + DECAY * *weight);
            }
        }
        loss
    }
}

/// The mean cross-entropy, and its slope for each weight of each layer.
fn gradients(network: &Network, batch: &[Sample]) -> (f32, Vec<Vec<f32>>) {
    let mut values = Vec::from_iter(batch.iter().flat_map(|sample| sample.patch));
    let mut seen = Vec::new();
    for (depth, layer) in network.layers.iter().enumerate() {
        if depth > 0 {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        let windows = windows(layer, &values);
        let output = flat(windows.dot(&matrix(layer)));
        seen.push((std::mem::replace(&mut values, output), windows));
    }

    let loss = into_slopes(network.design, &mut values, batch);
    let mut gradients = Vec::new();
    for (layer, (input, windows)) in network.layers.iter().zip(seen).rev() {
        let slopes = ArrayView2::from_shape((windows.nrows(), layer.outputs), &values)
            .expect("a row a pixel");
        gradients.insert(0, flat(windows.t().dot(&slopes)));
        if gradients.len() < network.layers.len() {
            let by_window = slopes.dot(&matrix(layer).slice(s![..-1, ..]).t());
            values = scattered(layer, &flat(by_window), &input);
        }
    }
    (loss, gradients)
}

/// Replaces the scores with the slope of the loss, which it returns.
fn into_slopes(design: &Design, scores: &mut [f32], batch: &[Sample]) -> f32 {
    let (share, mut loss) = ((batch.len() as f32).recip(), 0.0);
    for (mut scores, sample) in scores.chunks_mut(design.heads.iter().sum()).zip(batch) {
        design.soften(scores);
        for (&classes, &class) in design.heads.iter().zip(&sample.classes) {
            let head;
            (head, scores) = scores.split_at_mut(classes);
            let Some(class) = class else {
                head.fill(0.0);
                continue;
            };
            loss -= head[class].max(1e-9).ln() * share;
            head[class] -= 1.0;
            head.iter_mut().for_each(|slope| {
                *slope = if slope.abs() < 1e-7 {
                    0.0
                } else {
                    *slope * share
                }
            });
        }
    }
    loss
}

fn matrix(layer: &Layer) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((layer.window() + 1, layer.outputs), &layer.weights)
        .expect("a row a value")
}

/// The values, row after row.
fn flat(matrix: Array2<f32>) -> Vec<f32> {
    if matrix.is_standard_layout() {
        matrix.into_raw_vec_and_offset().0
    } else {
        matrix.iter().copied().collect()
    }
}

/// A row for each output pixel of each sample: what it sees, and a 1 for the bias.
fn windows(layer: &Layer, inputs: &[f32]) -> Array2<f32> {
    let inputs = inputs.chunks(layer.side.pow(2) * layer.inputs);
    let pixels = layer.output_side().pow(2);
    let mut windows = Array2::zeros((inputs.len() * pixels, layer.window() + 1));
    let places = inputs.flat_map(|input| (0..pixels).map(move |pixel| (input, pixel)));
    for (row, (input, pixel)) in windows.axis_iter_mut(Axis(0)).zip(places) {
        let row = row.into_slice().expect("rows are contiguous");
        for (in_window, in_input, length) in layer.runs(pixel) {
            row[in_window..][..length].copy_from_slice(&input[in_input..][..length]);
        }
        row[layer.window()] = 1.0;
    }
    windows
}

/// Adds the slopes of the windows up by input, and takes them back through the rectifier.
fn scattered(layer: &Layer, by_window: &[f32], inputs: &[f32]) -> Vec<f32> {
    let mut slopes = vec![0.0; inputs.len()];
    let mut rows = by_window.chunks(layer.window());
    for sample in slopes.chunks_mut(layer.side.pow(2) * layer.inputs) {
        for (pixel, row) in (0..layer.output_side().pow(2)).zip(&mut rows) {
            for (in_window, in_input, length) in layer.runs(pixel) {
                let sums = sample[in_input..][..length].iter_mut();
                sums.zip(&row[in_window..])
                    .for_each(|(sum, slope)| *sum += slope);
            }
        }
    }
    for (slope, &input) in slopes.iter_mut().zip(inputs) {
        *slope = if input > 0.0 { *slope } else { 0.0 };
    }
    slopes
}

#[cfg(test)]
mod tests {
    use pencilmark_picture::training::EDGES;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_readers_own_network() {
        let dice = &mut Dice::new(1);
        let mut network = Learner::new(&EDGES, dice).network;
        let patch = std::array::from_fn(|_| dice.between(0.0, 1.0));
        let loss = |network: &Network| -network.judge(&patch)[1].ln();
        let classes = vec![Some(1), None, None];
        let (before, slopes) = gradients(&network, &[Sample { patch, classes }]);
        assert!((before - loss(&network)).abs() < 1e-4);
        for (depth, slopes) in slopes.iter().enumerate() {
            let steepest = (0..slopes.len())
                .max_by(|&a, &b| slopes[a].total_cmp(&slopes[b]))
                .unwrap();
            let before = loss(&network);
            network.layers[depth].weights[steepest] += 1e-3;
            let measured = (loss(&network) - before) / 1e-3;
            assert!(
                (measured / slopes[steepest] - 1.0).abs() < 0.1,
                "layer {depth}"
            );
        }
    }
}
