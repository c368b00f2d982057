//! Bytes as characters, with one kind of line end.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

/// The text of UTF-8, or of UTF-16 with its byte order mark. Any other byte becomes U+FFFD.
///
/// It never waits for a byte that it does not need, so a dialogue over pipes cannot stall. The
/// reader of `encoding_rs_io` would: it waits for the three bytes of a mark.
pub struct Characters<R> {
    source: BufReader<R>,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    text: String,
    at: usize,
    end_of_whole_lines: usize,
    after_cr: bool,
}

impl<R: Read> Characters<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: BufReader::new(source),
            decoder: Some(UTF_8.new_decoder()),
            text: String::new(),
            at: 0,
            end_of_whole_lines: 0,
            after_cr: false,
        }
    }

    pub fn peek(&mut self) -> io::Result<Option<char>> {
        while self.at == self.text.len() && self.decoder.is_some() {
            self.refill()?;
        }
        Ok(self.text[self.at..].chars().next())
    }

    pub fn next_if(&mut self, wanted: impl FnOnce(char) -> bool) -> io::Result<Option<char>> {
        let next = self.peek()?.filter(|&next| wanted(next));
        self.at += next.map_or(0, char::len_utf8);
        Ok(next)
    }

    pub fn skip_to_line_end(&mut self) -> io::Result<()> {
        while self.peek()?.is_some_and(|next| next != '\n') {
            let rest = &self.text[self.at..];
            self.at += rest.find('\n').unwrap_or(rest.len());
        }
        Ok(())
    }

    /// Whether the end of this line has arrived.
    pub fn has_whole_line(&self) -> bool {
        self.at < self.end_of_whole_lines
    }

    fn refill(&mut self) -> io::Result<()> {
        let (bytes, decoder) = match (self.source.fill_buf(), &mut self.decoder) {
            (Ok(bytes), Some(decoder)) => (bytes, decoder),
            (Err(error), _) if error.kind() != ErrorKind::Interrupted => return Err(error),
            _ => return Ok(()),
        };
        let is_last = bytes.is_empty();
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let (_, used, _) = decoder.decode_to_string(bytes, &mut text, is_last);
        self.source.consume(used);
        self.decoder.take_if(|_| is_last);
        if !text.is_empty() {
            let after_cr = std::mem::replace(&mut self.after_cr, text.ends_with('\r'));
            self.at = usize::from(after_cr && text.starts_with('\n'));
            self.text = text.replace("\r\n", "\n").replace('\r', "\n");
            self.end_of_whole_lines = self.text.rfind('\n').map_or(0, |end| end + 1);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded_cases;

    proptest! {
        #![proptest_config(seeded_cases(300))]

        #[test]
        fn text_is_the_same_however_it_is_saved_and_split(text in "[a-zé€😀 \n]{0,12}", split: usize) {
            for line_end in ["\n", "\r\n", "\r"] {
                let plain = text.replace('\n', line_end);
                let marked = format!("\u{feff}{plain}");
                let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [plain.as_bytes(), marked.as_bytes(), &little, &big] {
                    let (head, tail) = bytes.split_at(split % (bytes.len() + 1));
                    let mut input = Characters::new(head.chain(tail));
                    let read: String = std::iter::from_fn(|| input.next_if(|_| true).unwrap()).collect();
                    prop_assert_eq!(&read, &text);
                }
            }
        }
    }
}
