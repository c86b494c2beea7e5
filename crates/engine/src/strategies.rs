//! The built-in strategies, as named orders.
//!
//! [`parse_chain`](crate::parse_chain) picks single strategies by id. Later releases may add
//! strategies to an order, so look them up by id and not by place.
//!
//! ```
//! use pencilmark::{Engine, strategies};
//!
//! let singles = strategies::human().filter(|info| info.is_single());
//! let engine = Engine::new().with_chain(singles);
//! assert!(engine.chain().position("hidden-single").is_some());
//! ```

pub use pencilmark_se::chain as se;
pub use pencilmark_strategies::{classic, human};
