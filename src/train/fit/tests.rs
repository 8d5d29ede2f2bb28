use std::iter::zip;

use super::{
    targets::{Target, targets},
    *,
};

/// The engine rounds each layer's outputs, so its logits differ a little from the trainer's.
#[track_caller]
pub(super) fn assert_alike(trainers: &[f32], engines: &[f32], tolerance: f32) {
    assert_eq!(trainers.len(), engines.len());
    for (trainers, engines) in zip(trainers, engines) {
        assert!((trainers - engines).abs() < tolerance, "{trainers} and {engines}");
    }
}

/// Checks each tensor's gradient against the change in the loss over a short step along it.
fn assert_gradient_is_right<M: Model>(game: &str) {
    // A longer step crosses the kinks of ReLUs, and a shorter one is lost in rounding.
    const STEP: f32 = 0.0005;
    let mut random = Random::from_seed(1);
    let model = M::random(&mut random);
    let samples = M::samples(&[game.parse().unwrap()], &mut random).unwrap();
    let (mut slopes, _) = gradient(&model, &samples, 1).unwrap();
    for (index, tensor) in slopes.tensors().into_iter().enumerate() {
        let steepness = tensor.numbers.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
        let loss_at = |distance: f32| {
            let mut moved = model.clone();
            for (number, slope) in zip(&mut *moved.tensors()[index].numbers, &*tensor.numbers) {
                *number += distance * slope / steepness;
            }
            gradient(&moved, &samples, 1).unwrap().1.total()
        };
        let measured = (loss_at(STEP) - loss_at(-STEP)) / (2.0 * STEP);
        assert!((measured / steepness - 1.0).abs() < 0.05, "{index}: {measured}, {steepness}");
    }
}

#[test]
fn the_gradients_are_the_slopes_of_the_loss() {
    assert_gradient_is_right::<Gomoku>("h8 h7 i9:700 g7:200 i7:800 i8:300 j6:900");
    assert_gradient_is_right::<Ultimate>("e5 d4:400 b2:700 e4:200 e2:800 f4:300 h2:900");
}

#[test]
fn a_target_leans_on_later_searches_but_not_past_a_random_move() {
    let record = "h8 h7:400 g7? i9:500 g8:1000 a1:0".parse().unwrap();
    let round =
        |Target { value, best }| ((100.0 * value).round(), best.map(|cell| cell.to_string()));
    let found: Vec<_> = targets(&record).into_iter().map(|target| target.map(round)).collect();
    let learn = |percent, best: &str| Some((percent, Some(best.to_owned())));
    // i9 is told 50% and is then proven lost: a fifth of the one, and four fifths of the other.
    let expected =
        [None, learn(40.0, "h7"), None, learn(10.0, "i9"), learn(100.0, "g8"), Some((0.0, None))];
    assert_eq!(found, expected);
}
