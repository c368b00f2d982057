#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| flood::fuzzing::deck_list(bytes));
