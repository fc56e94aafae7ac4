//! The run-time choice of vector instructions.

use std::sync::LazyLock;

use fearless_simd::Level;

/// The best instructions that this CPU has. `MOVEWRIGHT_SIMD=baseline` picks those that every CPU
/// of its family has, and `avx2` nothing wider than that, so one machine can test each.
pub fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| match std::env::var("MOVEWRIGHT_SIMD") {
        Ok(name) if name == "baseline" => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        Ok(name) if name == "avx2" => Level::new().as_avx2().map_or_else(Level::new, Level::Avx2),
        _ => Level::new(),
    });
    *LEVEL
}

/// The name of [`level`], such as `avx2`.
pub fn name() -> String {
    format!("{:?}", level()).chars().take_while(|&c| c != '(').collect::<String>().to_lowercase()
}

/// Runs `work` compiled for [`level`]. Only what is inlined into it gains.
#[inline]
pub(crate) fn tuned<R>(work: impl FnOnce() -> R) -> R {
    fearless_simd::dispatch!(level(), _ => work())
}
