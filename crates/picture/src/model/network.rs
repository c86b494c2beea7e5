//! A plain convolutional network. Pixels are stored with their channels together.

use super::{PATCH, Patch};

/// The shape of a network.
#[derive(Debug)]
pub struct Design {
    /// The name of its file.
    pub name: &'static str,
    /// The channels of each hidden layer.
    pub widths: [usize; 5],
    /// The number of classes for each question that it answers.
    pub heads: &'static [usize],
}

/// A convolution. One whose kernel covers all of its input is a dense layer.
#[derive(Clone, Debug)]
pub struct Layer {
    /// The pixels along the input.
    pub side: usize,
    /// The channels of the input.
    pub inputs: usize,
    /// The channels of the output.
    pub outputs: usize,
    kernel: usize,
    stride: usize,
    /// A row of `outputs` for each value in the kernel, and then one of biases.
    pub weights: Vec<f32>,
}

impl Layer {
    /// The pixels along the output.
    pub fn output_side(&self) -> usize {
        self.side / self.stride
    }

    /// How many values of the input one pixel of the output depends on.
    pub fn window(&self) -> usize {
        self.kernel * self.kernel * self.inputs
    }

    /// The runs of values that an output pixel sees: where each starts in the window and in the input,
    /// and its length. The rest of the window is outside the input.
    #[inline]
    pub fn runs(&self, pixel: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let padding = (self.kernel - self.stride) / 2;
        let span = move |at: usize| {
            let start = at * self.stride;
            (
                start,
                start.max(padding)..(start + self.kernel).min(self.side + padding),
            )
        };
        let (top, rows) = span(pixel / self.output_side());
        let (left, columns) = span(pixel % self.output_side());
        rows.map(move |row| {
            let in_window = (row - top) * self.kernel + columns.start - left;
            let in_input = (row - padding) * self.side + columns.start - padding;
            (
                in_window * self.inputs,
                in_input * self.inputs,
                columns.len() * self.inputs,
            )
        })
    }

    fn apply(&self, input: &[f32]) -> Vec<f32> {
        let (weights, biases) = self.weights.split_at(self.window() * self.outputs);
        let mut output = biases.repeat(self.output_side().pow(2));
        let mut terms = vec![(0, 0.0); self.window()];
        for (pixel, sums) in output.chunks_exact_mut(self.outputs).enumerate() {
            // Most values are 0 once they are rectified. They fall at random, so no branch skips them.
            let mut count = 0;
            for (in_window, in_input, length) in self.runs(pixel) {
                for (&value, row) in input[in_input..][..length].iter().zip(in_window..) {
                    terms[count] = (row * self.outputs, value);
                    count += usize::from(value != 0.0);
                }
            }
            let done = add_up::<32>(sums, weights, &terms[..count]);
            let done = done + add_up::<8>(&mut sums[done..], &weights[done..], &terms[..count]);
            add_up::<1>(&mut sums[done..], &weights[done..], &terms[..count]);
        }
        output
    }
}

/// Adds each term's value times its row of weights, to `N` sums at a time so that they stay in
/// registers. Returns how many sums that covers.
fn add_up<const N: usize>(sums: &mut [f32], weights: &[f32], terms: &[(usize, f32)]) -> usize {
    let blocks = sums.as_chunks_mut::<N>().0;
    for (index, block) in blocks.iter_mut().enumerate() {
        let mut totals = *block;
        for &(row, value) in terms {
            for (total, weight) in totals.iter_mut().zip(&weights[row + index * N..][..N]) {
                *total += value * weight;
            }
        }
        *block = totals;
    }
    blocks.len() * N
}

/// Layers with a rectifier between each two, and a softmax for each head.
#[derive(Clone, Debug)]
pub struct Network {
    /// Its shape.
    pub design: &'static Design,
    /// From the patch to the heads.
    pub layers: Vec<Layer>,
}

impl Network {
    /// A network whose weights are all 0.
    pub fn new(design: &'static Design) -> Self {
        const KERNELS_AND_STRIDES: [(usize, usize); 6] =
            [(5, 2), (3, 2), (3, 1), (3, 2), (4, 4), (1, 1)];
        let widths = design.widths.into_iter().chain([design.heads.iter().sum()]);
        let (mut side, mut inputs) = (PATCH, 1);
        let layers = widths
            .zip(KERNELS_AND_STRIDES)
            .map(|(outputs, (kernel, stride))| {
                let weights = vec![0.0; (kernel * kernel * inputs + 1) * outputs];
                let layer = Layer {
                    side,
                    inputs,
                    outputs,
                    kernel,
                    stride,
                    weights,
                };
                (side, inputs) = (layer.output_side(), outputs);
                layer
            });
        Self {
            design,
            layers: layers.collect(),
        }
    }

    /// Each layer as its largest weight, and then a signed byte for each weight as a share of that.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Layer { weights, .. } in &self.layers {
            let largest = weights
                .iter()
                .fold(0.0, |most, weight| weight.abs().max(most));
            bytes.extend(largest.to_le_bytes());
            bytes.extend(
                weights
                    .iter()
                    .map(|weight| (weight / largest * 127.0).round() as i8 as u8),
            );
        }
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote, if it has this design.
    pub fn from_bytes(design: &'static Design, mut bytes: &[u8]) -> Option<Self> {
        let mut network = Self::new(design);
        for Layer { weights, .. } in &mut network.layers {
            let unit = f32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?) / 127.0;
            let shares = bytes.split_off(..weights.len())?;
            *weights = Vec::from_iter(shares.iter().map(|&share| f32::from(share as i8) * unit));
        }
        bytes.is_empty().then_some(network)
    }

    /// The chance of each class, head after head.
    pub fn judge(&self, patch: &Patch) -> Vec<f32> {
        let mut values = self.layers[0].apply(patch);
        for layer in &self.layers[1..] {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
            values = layer.apply(&values);
        }
        self.design.soften(&mut values);
        values
    }
}

impl Design {
    /// Turns the scores of each head into chances.
    pub fn soften(&self, mut scores: &mut [f32]) {
        for &classes in self.heads {
            let head;
            (head, scores) = scores.split_at_mut(classes);
            let best = head.iter().copied().fold(f32::MIN, f32::max);
            head.iter_mut()
                .for_each(|score| *score = (*score - best).exp());
            let total: f32 = head.iter().sum();
            head.iter_mut().for_each(|score| *score /= total);
        }
    }
}
