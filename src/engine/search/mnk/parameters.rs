//! The tuned numbers of the search for K in a row. `docs/training.md` says how to tune them.
//!
//! A depth is in sixteenths of a ply. A move's priority gap is how far its priority is below the
//! highest so far at its node. A share is a percentage of the budget that the steps before it have
//! left.

use crate::engine::search::parameters::parameters;

parameters! {
    /// The depth that a defence against a double threat uses up.
    defence_depth = 4, step 3;
    /// The depth that the forced block of a four uses up.
    block_depth = 2, step 3;

    /// Internal iterative reduction (IIR): a node with more depth than this, and no entry in the
    /// transposition table, loses `iir_reduction` of it.
    iir_depth = 48, step 12;
    iir_reduction = 21, step 6;

    /// Reverse futility pruning: a node is cut off if its static evaluation is this far above beta
    /// for each ply left.
    futility_margin = 44, step 20;
    /// Razoring: a node this far below alpha for each ply left looks only for a win by fours.
    razor_margin = 244, step 30;

    /// Late move pruning (LMP): the moves that a node tries, in sixteenths of a move.
    lmp_moves = 5, step 8;
    lmp_moves_per_ply = 23, step 6;
    /// The widest priority gap that a node tries.
    lmp_gap = 109, step 24;
    lmp_gap_per_ply = 9, step 5;
    /// The moves that the root tries, at first and for each ply of depth.
    root_moves = 4, step 3;
    root_moves_per_ply = 5, step 1;

    /// Late move reduction (LMR): the percentage of ln(plies left) × ln(moves tried), in plies.
    lmr_percent = 37, step 12;
    lmr_gap_percent = 49, step 7;
    lmr_less_for_pv_node = 12, step 6;
    /// At the root, this takes the place of `lmr_percent`.
    lmr_root_percent = 53, step 16;

    /// The best move is first searched within this many points of its last score.
    aspiration_window = 52, step 25;

    /// What a move's priority gains from the history of the search.
    killer_bonus = 45, step 16;
    countermove_bonus = 44, step 16;
    history_bonus = 62, step 24;

    /// For the exact prover, on a board that is small enough for it.
    playing_prover_share = 70, step 0;
    analysing_prover_share = 80, step 0;
    /// The search for the best move is alpha-beta, then the mover's win by threats, alpha-beta
    /// again, the opponent's win by threats with twice the share, and alpha-beta to the end.
    first_alpha_beta_share = 4, step 2;
    playing_threat_share = 5, step 2;
    analysing_threat_share = 20, step 0;
    second_alpha_beta_share = 53, step 12;
    /// An analysis finds the opponent's threat, runs the prover, searches for the best move, and
    /// then rates the other moves.
    opponents_threat_share = 3, step 0;
    best_move_share = 80, step 0;
    other_moves_share = 85, step 0;
    /// Under a threat, rating the other moves begins with proving some lost, and with replacing any
    /// of the best that were.
    losing_moves_share = 50, step 0;
    new_leaders_share = 80, step 0;

    /// The percentage of the search's log-odds that Expert's games of gomoku bear out.
    confidence = 72, step 0;
}
