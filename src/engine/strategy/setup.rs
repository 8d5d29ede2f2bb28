//! What the searches are given to work with. Only training uses anything but the default.

use crate::engine::search::{mnk, ultimate};

#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub mnk: mnk::Parameters,
    pub mnk_weights: &'static [u8],
    pub ultimate: ultimate::Parameters,
    pub ultimate_weights: &'static [u8],
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mnk: mnk::Parameters::default(),
            mnk_weights: mnk::network::SHIPPED_WEIGHTS,
            ultimate: ultimate::Parameters::default(),
            ultimate_weights: ultimate::network::SHIPPED_WEIGHTS,
        }
    }
}
