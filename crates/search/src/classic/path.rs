//! The instruction sets that the solver is compiled for, and the choice between them.

use std::fmt;
use std::sync::LazyLock;

/// An instruction set that the solver can run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Path {
    /// 512-bit vectors, as on Skylake servers, Zen 4 and later.
    Avx512,
    /// 256-bit vectors, as on Haswell, Zen and later.
    Avx2,
    /// Plain Rust, for any processor.
    Portable,
}

impl Path {
    /// Every path, the fastest first.
    pub const ALL: &[Self] = &[Self::Avx512, Self::Avx2, Self::Portable];

    /// The environment variable that forces a path, by its [`id`](Self::id).
    pub const VARIABLE: &str = "PENCILMARK_SIMD";

    /// The path that `PENCILMARK_SIMD` names, if this processor can run it, or else the fastest that it can.
    pub fn current() -> Self {
        static CURRENT: LazyLock<Path> = LazyLock::new(|| {
            let forced = std::env::var(Path::VARIABLE).unwrap_or_default();
            let mut supported = Path::ALL.iter().copied().filter(|path| path.is_supported());
            let named = supported.clone().find(|path| path.id() == forced);
            named.or(supported.next()).unwrap_or(Path::Portable)
        });
        *CURRENT
    }

    /// `avx512`, `avx2` or `portable`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }

    /// Whether this processor can run the path.
    pub fn is_supported(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => is_x86_feature_detected!("avx512f") && Self::Avx2.is_supported(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1"),
            _ => self == Self::Portable,
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}
