use std::io::{ErrorKind, Read};
use std::net::TcpStream;

use serde_json::json;

use super::SMALL;
use crate::support::command::run;
use crate::support::server::{Response, Server};

/// Work that outlasts any test.
const ENDLESS: &str = r#"{"size": 25, "grade": "extreme", "seed": 1}"#;

#[test]
fn it_listens_on_loopback_and_says_so_when_the_port_is_taken() {
    let server = Server::start(&[]);
    let port = server.address.strip_prefix("127.0.0.1:").unwrap();
    let second = run(&["serve", "--port", port]);
    assert_eq!(second.status, 2);
    assert!(second.stderr.contains("--port chooses another"), "{second}");
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start(&[]);
    let cases = [
        ("Host: localhost:9000\r\n", 200),
        ("Host: [::1]:1\r\n", 200),
        ("Host: 127.0.0.1:1\r\nOrigin: http://127.0.0.1:1\r\n", 200),
        ("", 403),
        ("Host: site.example\r\n", 403),
        ("Host: localhost.site.example\r\n", 403),
        ("Host: site.example@localhost\r\n", 403),
        ("Host: localhost\r\nHost: site.example\r\n", 403),
        ("Host: localhost\r\nOrigin: http://site.example\r\n", 403),
        ("Host: localhost:1\r\nOrigin: http://localhost:2\r\n", 403),
        ("Host: localhost\r\nOrigin: null\r\n", 403),
    ];
    for (headers, code) in cases {
        for line in ["GET /", "GET /api/v1/info"] {
            let response = Response::read(server.request(line, headers, ""));
            assert_eq!(response.code, code, "{line} with {headers:?}");
        }
    }
}

#[test]
fn the_page_s_files_are_inside_the_binary_and_no_others() {
    let server = Server::start(&[]);
    let page = server.get("/");
    assert!(
        page.head
            .contains("content-security-policy: default-src 'self'")
    );

    let kinds = [
        ("/scripts/main.js", "text/javascript"),
        ("/walkthrough.css", "text/css"),
        ("/icon.svg", "image/svg+xml"),
    ];
    for (path, media_type) in kinds {
        assert!(server.get(path).head.contains(media_type), "{path}");
    }
    for path in ["/Cargo.toml", "/scripts/../Cargo.toml", "/api/v1/none"] {
        assert_eq!(server.get(path).code, 404, "{path}");
    }
    let named = server.post("solve", &json!({"puzzle": "fixtures/bench/corpus.txt"}));
    assert_eq!(named.json()["status"], "invalid");
}

#[test]
fn malformed_requests_get_an_error_in_json() {
    let server = Server::start(&[]);
    let untyped = server.request("POST /api/v1/solve", "Host: localhost\r\n", "{}");
    let huge = " ".repeat((4 << 20) + 1);
    let cases = [
        (server.get("/api/v1/solve"), 405, "another method"),
        (Response::read(untyped), 415, "application/json"),
        (Response::read(server.begin_post("solve", "{")), 400, "EOF"),
        (
            Response::read(server.begin_post("solve", &huge)),
            413,
            "4 MiB",
        ),
        (server.post("solve", &json!({})), 400, "`puzzle`"),
        (
            server.post("solve", &json!({"puzzle": SMALL, "rules": "nonsense"})),
            400,
            "not a kind of constraint",
        ),
        (server.post("generate", &json!({"size": 99})), 400, "25x25"),
    ];
    for (response, code, cause) in cases {
        assert_eq!(response.code, code, "{response:?}");
        let error = response.json()["error"].to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn slow_work_and_slow_clients_run_out_of_time() {
    let server = Server::start(&["--timeout", "0.2"]);
    let start = "POST /api/v1/solve HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n";
    let mut unfinished_head = server.send(start);
    let unfinished_body = server.send(&format!(
        "{start}Content-Type: application/json\r\nContent-Length: 9\r\n\r\n{{"
    ));

    for stream in [server.begin_post("generate", ENDLESS), unfinished_body] {
        let response = Response::read(stream);
        assert_eq!(
            (response.code, &response.json()["status"]),
            (503, &json!("timeout"))
        );
    }
    assert!(unfinished_head.read_to_end(&mut Vec::new()).is_ok());
}

#[test]
fn other_routes_go_on_during_slow_work_and_hanging_up_stops_that_work() {
    let server = Server::start(&["--timeout", "3600"]);
    let cores = std::thread::available_parallelism().unwrap().get();
    let begin = |_| server.begin_post("generate", ENDLESS);
    let waiting: Vec<TcpStream> = (0..=cores.max(8)).map(begin).collect();

    let small = json!({"puzzle": SMALL});
    let view = server.call("game/open", &small);
    let hint = json!({"game": view["game"], "move": {"action": "hint"}});
    assert_eq!(server.call("game/play", &hint)["hints"], 1);
    for route in ["hint", "solve", "rate"] {
        assert_eq!(server.call(route, &small)["status"], "ok");
    }

    for stream in waiting {
        stream.set_nonblocking(true).unwrap();
        let unanswered = stream.peek(&mut [0]).unwrap_err();
        assert_eq!(unanswered.kind(), ErrorKind::WouldBlock);
    }
    let quick = json!({"size": 4, "seed": 1});
    assert_eq!(server.call("generate", &quick)["seed"], 1);
}
