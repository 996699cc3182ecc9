//! `vivace board` as a program and as a server. Each test starts its own, on a free port, and talks
//! to nothing else. The page is tested in a browser, by the tests in `../browser/`.

mod guards;
mod starting;

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::{Child, Command, Stdio},
    time::Duration,
};

/// A test that waits this long has hung.
const FOR_EVER: Duration = Duration::from_secs(300);
const LEGAL: &str = r#"{"legal": {"start": "k7/8/8/8/8/8/8/K7 w - - 0 1", "moves": []}}"#;

fn board_command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vivace"));
    command.arg("board").args(args);
    command
}

/// A running board, which is stopped when it is dropped.
struct Board {
    process: Child,
    address: String,
    host: String,
    query: String,
}

impl Board {
    fn start(args: &[&str]) -> Board {
        Board::of(board_command(args).arg("--no-open"))
    }

    fn of(command: &mut Command) -> Board {
        let command = command.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, query) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
        Board { process, host: host.to_owned(), query: query.to_owned(), address }
    }

    /// A request's head, as the page would send it.
    fn head(&self, method: &str, path: &str, length: usize) -> String {
        let Board { host, query, .. } = self;
        format!(
            "{method} {path}{query} HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Content-Length: {length}\r\n\r\n"
        )
    }

    fn question(&self, request: &str) -> String {
        self.head("POST", "/ask", request.len()) + request
    }

    fn connect(&self, request: impl AsRef<[u8]>) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(FOR_EVER)).unwrap();
        stream.write_all(request.as_ref()).unwrap();
        stream
    }

    /// The whole response, with its head.
    fn send(&self, request: impl AsRef<[u8]>) -> String {
        response(self.connect(request))
    }

    #[track_caller]
    fn assert_answers(&self) {
        let response = self.send(self.question(LEGAL));
        assert!(response.contains(r#"{"answer":[{"san":"K"#), "{response}");
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn response(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}
