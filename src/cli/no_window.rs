//! What stands in for the window in a build without it.

pub use self::open as hand_over;
use super::wanted::Wanted;

pub fn open(wanted: Wanted) -> anyhow::Result<()> {
    match wanted {
        Wanted::MainOrText => crate::text::play(|_| {}),
        Wanted::Main(_) | Wanted::Mirror => {
            anyhow::bail!(
                "this build has no window: build it with the `gui` feature, or use --text"
            )
        }
    }
}
