//! Picks the instruction set at run time. This is the solver's only unsafe code.
//!
//! The kernels are plain Rust, written once and marked `#[inline(always)]`. [`Cpu::run`] has them compiled twice:
//! for the target's baseline (SSE2 or NEON), and inside a function that may use AVX2.

#![allow(unsafe_code)]

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub struct Cpu {
    /// Set by `detect` alone, which is what makes `run` sound.
    #[cfg(target_arch = "x86_64")]
    avx2: bool,
}

impl Cpu {
    /// What every processor of the target has.
    #[cfg(test)]
    pub const PORTABLE: Self = Self {
        #[cfg(target_arch = "x86_64")]
        avx2: false,
    };

    /// The fastest that this processor has.
    pub fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt"),
        }
    }

    /// Calls `kernel`. Whatever is inlined into it uses this instruction set.
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `detect` found every feature that `with_avx2` enables.
            return unsafe { with_avx2(kernel) };
        }
        kernel()
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}
