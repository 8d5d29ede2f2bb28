//! The tools that make the engine's weights and tuned numbers. See `docs/training.md`.

fn main() -> anyhow::Result<()> {
    sanziqi::train::run()
}
