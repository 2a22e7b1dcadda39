//! Which vector instructions and how many cores may be used, decided at run time.

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

/// Proof that the processor has AVX2, with the bit instructions that came along with it.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    /// `SUDOKU_PORTABLE` turns the vector paths off, to measure them or to rule them out.
    #[inline]
    pub fn detect() -> Option<Avx2> {
        static IS_USABLE: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
                && std::env::var_os("SUDOKU_PORTABLE").is_none_or(|value| value.is_empty())
        });
        IS_USABLE.then_some(Avx2(()))
    }
}
