//! Small workbooks that would unfold to gigabytes.

#![cfg(target_os = "linux")]

use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::json;

use crate::support::fixture;
use crate::support::server::Server;

const SWOLLEN: [(&str, &str); 5] = [
    ("far-cell.xlsx", "with one in row 1000000, column 100"),
    ("padded.xlsx", "it unzips to more than 64 MiB"),
    ("one-text.xlsx", "its cells hold more than 64 MiB"),
    ("repeated.ods", "it spans more than 2000000 cells"),
    ("one-text.ods", "its cells hold more than 64 MiB"),
];

#[test]
fn each_is_refused_under_a_memory_cap() {
    for (name, cause) in SWOLLEN {
        let ran = Command::new("sh")
            .args([
                "-c",
                "ulimit -d 200000 && exec \"$0\" solve --threads 1 \"$1\"",
            ])
            .arg(env!("CARGO_BIN_EXE_pencilmark"))
            .arg(fixture("workbooks").join(name))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&ran.stderr);
        assert!(
            ran.status.code() == Some(2) && said.contains(cause),
            "{name}: {said}"
        );
    }
}

#[test]
fn the_server_refuses_each_and_carries_on() {
    let server = Server::start(&[]);
    for (name, cause) in SWOLLEN {
        let bytes = std::fs::read(fixture("workbooks").join(name)).unwrap();
        let request = json!({"puzzle": "", "bytes": BASE64_STANDARD.encode(bytes)});
        let response = server.post("solve", &request);
        assert_eq!(response.code, 422, "{name}");
        assert!(
            response.json()["error"].to_string().contains(cause),
            "{name}"
        );
    }
}
