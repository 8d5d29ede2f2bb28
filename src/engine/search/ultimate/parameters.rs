//! The tuned numbers of the search for ultimate. `docs/training.md` says how to tune them.

use crate::engine::search::parameters::parameters;

parameters! {
    /// How strongly seldom-tried moves are favoured, in hundredths.
    exploration = 42, step 20;
    /// A move that has not been tried counts as this many hundredths worse than its position.
    first_play_reduction = 5, step 6;
    /// The percentage of the policy's logits that goes into the priors. Less makes them more even.
    policy_sharpness = 74, step 15;

    /// Where several moves are compared, the percentage of the budget that goes into choosing them.
    /// The rest evens out their visits.
    choosing_share = 33, step 0;

    /// How much of the search's log-odds Expert's games bear out, in percent.
    confidence = 145, step 0;
}
