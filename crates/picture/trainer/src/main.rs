//! Trains the networks on pages that it draws itself. `crates/picture/train` fetches what it needs and runs it.

mod camera;
mod canvas;
mod dice;
mod fonts;
mod hand;
mod learn;
mod page;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use pencilmark_picture::training::Network;

use crate::dice::Dice;
use crate::fonts::Font;
use crate::hand::Hands;
use crate::learn::{Learner, Sample};
use crate::page::{Stock, Subject};

const BATCH: usize = 32;
/// How many samples are drawn at a time, and shuffled together.
const POOL: usize = 320 * BATCH;
const TOP_RATE: f32 = 0.002;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [material, output, subject, pools] = &arguments[..] else {
        return Err("usage: pencilmark-trainer MATERIAL OUTPUT cells|sums|edges POOLS".into());
    };
    let subject = Subject::named(subject).ok_or("there is no such network")?;
    let material = Path::new(material);
    let stock = |fonts: &str, digits| -> Result<Stock, Box<dyn Error>> {
        let hands = Hands::load(material, digits)?;
        Ok(Stock {
            fonts: Font::load_all(&material.join(fonts))?,
            hands,
        })
    };

    let network = train(subject, &stock("print", 0..9)?, pools.parse()?);
    let bytes = network.to_bytes();
    fs::write(
        Path::new(output)
            .join(network.design.name)
            .with_extension("bin"),
        &bytes,
    )?;

    let stored = Network::from_bytes(network.design, &bytes).ok_or("the network does not load")?;
    report(
        &stored,
        &draw(subject, &stock("held-out", 9..10)?, &mut Dice::new(0)),
    );
    Ok(())
}

fn draw(subject: Subject, stock: &Stock, dice: &mut Dice) -> Vec<Sample> {
    let mut pool = Vec::new();
    while pool.len() < POOL {
        pool.extend(page::samples(subject, stock, dice));
    }
    dice.shuffle(&mut pool);
    pool.truncate(POOL);
    pool
}

/// Sees each sample twice, since drawing one costs about as much as learning from it.
fn train(subject: Subject, stock: &Stock, pools: usize) -> Network {
    let dice = &mut Dice::new(1);
    let mut learner = Learner::new(subject.design(), dice);
    let (steps, mut step) = ((2 * pools * POOL / BATCH) as f32, 0.0_f32);
    for pool in 1..=pools {
        let (mut samples, mut loss) = (draw(subject, stock, dice), 0.0);
        for _ in 0..2 {
            for batch in samples.chunks(BATCH) {
                let rate = TOP_RATE * (step / 200.0).min(1.0 - step / steps);
                loss += learner.learn(batch, rate);
                step += 1.0;
            }
            dice.shuffle(&mut samples);
        }
        println!(
            "pool {pool} of {pools}: loss {:.4}",
            loss / (2 * POOL / BATCH) as f32
        );
    }
    learner.network
}

/// Prints how often each head is right, on fonts and hands that it has not seen.
fn report(network: &Network, samples: &[Sample]) {
    let chances = Vec::from_iter(samples.iter().map(|sample| network.judge(&sample.patch)));
    let mut start = 0;
    for (head, classes) in network.design.heads.iter().enumerate() {
        let of_truth =
            |(sample, chances): (&Sample, &Vec<f32>)| Some(chances[start + sample.classes[head]?]);
        let truths = Vec::from_iter(samples.iter().zip(&chances).filter_map(of_truth));
        let right = truths.iter().filter(|&&chance| chance > 0.5).count();
        println!("head {head}: {right} of {} right", truths.len());
        start += classes;
    }
}
