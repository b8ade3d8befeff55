//! Serves the site from memory, on loopback.

use std::net::Ipv4Addr;

use tiny_http::{Header, Response, Server};

use super::build::Files;
use crate::Result;

pub(super) struct Site {
    server: Server,
    files: Files,
}

/// `None` for a file that is no part of a site.
pub(super) fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css"),
        "js" => Some("text/javascript"),
        "svg" => Some("image/svg+xml"),
        "wasm" => Some("application/wasm"),
        _ => None,
    }
}

impl Site {
    pub(super) fn listen(files: Files, port: u16) -> Result<Site> {
        let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
            format!("cannot listen on port {port}: {error}; try another --port")
        })?;
        Ok(Site { server, files })
    }

    pub(super) fn address(&self) -> String {
        format!("http://{}/", self.server.server_addr())
    }

    pub(super) fn serve(&self) {
        for request in self.server.incoming_requests() {
            let path = request.url().split('?').next().unwrap_or("").trim_start_matches('/');
            let path = if path.is_empty() { "index.html" } else { path };
            let response = match self.files.get(path).zip(media_type(path)) {
                Some((content, media)) => Response::from_data(content.clone())
                    .with_header(Header::from_bytes("Content-Type", media).expect("it is ASCII")),
                None => Response::from_string("not found").with_status_code(404),
            };
            // A browser that has hung up needs no answer.
            request.respond(response).ok();
        }
    }
}
