//! What the tools in `train` need from inside the searches.

pub(crate) use super::search::{
    network::{ACTIVATION_SCALE, CLIP, WEIGHT_SCALE},
    parameters::Parameter,
};

pub(crate) mod gomoku {
    pub(crate) use crate::engine::search::mnk::{
        network::{CHANNELS, DISTANCE_CLASSES, EMBEDDINGS, HIDDEN, REGIONS, region_of},
        samples::{CellSample, Embeddings, Sampler},
    };
}

pub(crate) mod ultimate {
    #[cfg(test)]
    pub(crate) use crate::engine::search::ultimate::network::Network;
    pub(crate) use crate::engine::search::ultimate::{
        bitboard::{Bitboard, Move},
        features::{FEATURES, Features},
        network::{CHANNELS, HIDDEN, MOVES},
    };
}
