//! Serves the site from memory, on loopback.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;

use super::build::{Files, media_type};
use crate::Result;

pub(super) struct Server {
    listener: TcpListener,
    pub(super) address: String,
    files: Files,
}

impl Server {
    pub(super) fn listen(files: Files, port: u16) -> Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            format!("cannot listen on port {port}: {error}; try another --port")
        })?;
        let address = format!("http://{}/", listener.local_addr()?);
        Ok(Server { listener, address, files })
    }

    /// A thread for each connection, since browsers open some that they leave idle.
    pub(super) fn serve(&self) {
        thread::scope(|scope| {
            for stream in self.listener.incoming().flatten() {
                // A browser that has hung up needs no answer.
                scope.spawn(move || self.answer(&stream).ok());
            }
        });
    }

    fn answer(&self, mut stream: &TcpStream) -> io::Result<()> {
        let lines = BufReader::new(stream).lines().map_while(io::Result::ok);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        let path =
            head.first().and_then(|line| line.strip_prefix("GET /")?.split([' ', '?']).next());
        let path = path.map(|path| if path.is_empty() { "index.html" } else { path });
        let (status, media, content) = path
            .and_then(|path| self.files.get_key_value(path))
            .map(|(path, file)| ("200 OK", media_type(path).unwrap_or("text/plain"), &file[..]))
            .unwrap_or(("404 Not Found", "text/plain", b"not found"));
        let length = content.len();
        let head = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {media}\r\nContent-Length: {length}\r\n\
             Connection: close\r\n\r\n"
        );
        stream.write_all(&[head.as_bytes(), content].concat())
    }
}
