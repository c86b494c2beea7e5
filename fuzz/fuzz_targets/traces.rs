//! Any bytes are checked as saved traces without a panic, within a budget.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pencilmark::Budget;
use pencilmark_engine::verify::TraceReader;

fuzz_target!(|bytes: &[u8]| {
    for record in TraceReader::new(bytes).map_while(Result::ok) {
        if let Err(rejection) = record.verify(&Budget::of(200_000)) {
            assert!(!rejection.to_string().is_empty());
        }
    }
});
