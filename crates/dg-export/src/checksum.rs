//! The last line of a text that people edit: a checksum, which tells dg's own export from an edited one.

const WORDS: &str = "dg replaces this file only while it has the checksum";

/// How a format writes a comment.
#[derive(Clone, Copy)]
pub struct Comment {
    open: &'static str,
    close: &'static str,
}

/// That of Graphviz.
pub const DOT: Comment = Comment { open: "// ", close: "" };
/// That of Markdown.
pub const MARKDOWN: Comment = Comment { open: "<!-- ", close: " -->" };

impl Comment {
    pub(crate) fn signed(self, text: &str) -> String {
        let Comment { open, close } = self;
        format!("{text}{open}{WORDS} {:08x}.{close}\n", crc32fast::hash(text.as_bytes()))
    }

    /// Whether the text is just as dg wrote it.
    pub fn is_unedited(self, text: &str) -> bool {
        let parts = text.rsplit_once(&format!("{}{WORDS}", self.open));
        parts.is_some_and(|(before, _)| self.signed(before) == text)
    }
}
