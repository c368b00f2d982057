//! Text in any of the encodings in which people save it.

use std::io::{self, Read};

/// Reads `source` as UTF-8 or UTF-16, with or without a byte order mark. In UTF-8, bytes that
/// are not valid are taken as Latin-1.
pub fn decoded<R: Read>(source: R) -> Decoded<R> {
    Decoded {
        source,
        encoding: None,
        bytes: Vec::new(),
        text: String::new(),
    }
}

/// A stream of text. It never waits for more bytes than it needs, so that a dialogue over pipes
/// cannot stall, and that is why it is not a decoding crate's reader: those wait for the three
/// bytes of a byte order mark.
pub struct Decoded<R> {
    source: R,
    encoding: Option<Encoding>,
    /// Read, but not yet a whole character.
    bytes: Vec<u8>,
    text: String,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: Read> Decoded<R> {
    /// The next piece of text, or `None` at the end.
    pub fn next_text(&mut self) -> io::Result<Option<&str>> {
        self.text.clear();
        while self.text.is_empty() {
            let at_end = self.read_more()? == 0;
            if self.encoding.is_none() {
                self.encoding = sniff(&mut self.bytes, at_end);
            }
            let used = match self.encoding {
                Some(Encoding::Utf8) => decode_utf8(&self.bytes, at_end, &mut self.text),
                Some(Encoding::Utf16(unit)) => {
                    decode_utf16(&self.bytes, unit, at_end, &mut self.text)
                }
                None => 0,
            };
            self.bytes.drain(..used);
            if at_end && self.text.is_empty() {
                return Ok(None);
            }
        }
        Ok(Some(&self.text))
    }

    fn read_more(&mut self) -> io::Result<usize> {
        let mut buffer = [0; 8192];
        loop {
            match self.source.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.inspect(|&count| self.bytes.extend(&buffer[..count])),
            }
        }
    }
}

/// Tells the encoding from the first bytes and removes its mark, or asks for more bytes.
fn sniff(bytes: &mut Vec<u8>, at_end: bool) -> Option<Encoding> {
    let (little, big) = (
        Encoding::Utf16(u16::from_le_bytes),
        Encoding::Utf16(u16::from_be_bytes),
    );
    let (encoding, mark) = match bytes[..] {
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
        [0xff, 0xfe, ..] => (little, 2),
        [0xfe, 0xff, ..] => (big, 2),
        [1..0x80, 0, ..] => (little, 0),
        [0, 1..0x80, ..] => (big, 0),
        [] | [_] | [0xef, 0xbb] if !at_end => return None,
        _ => (Encoding::Utf8, 0),
    };
    bytes.drain(..mark);
    Some(encoding)
}

/// Returns how many bytes were used: all but an unfinished last character.
fn decode_utf8(bytes: &[u8], at_end: bool, text: &mut String) -> usize {
    let mut used = 0;
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        used += chunk.valid().len();
        let invalid = chunk.invalid();
        let cut_short = used + invalid.len() == bytes.len()
            && str::from_utf8(invalid).is_err_and(|error| error.error_len().is_none());
        if at_end || !cut_short {
            text.extend(invalid.iter().copied().map(char::from));
            used += invalid.len();
        }
    }
    used
}

/// Returns how many bytes were used: all but an unfinished last character.
fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, at_end: bool, text: &mut String) -> usize {
    let (mut pairs, odd) = bytes.as_chunks();
    if let [whole @ .., last] = pairs
        && (0xd800..0xdc00).contains(&unit(*last))
        && !at_end
    {
        pairs = whole;
    }
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    text.extend(characters.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)));
    if at_end && !odd.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
        return bytes.len();
    }
    2 * pairs.len()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded_cases;

    /// Decodes `bytes` as they would arrive in two reads.
    fn decode_split(bytes: &[u8], split: usize) -> String {
        let (head, tail) = bytes.split_at(split % (bytes.len() + 1));
        let mut reader = decoded(head.chain(tail));
        let mut text = String::new();
        while let Some(piece) = reader.next_text().unwrap() {
            text += piece;
        }
        text
    }

    proptest! {
        #![proptest_config(seeded_cases(300))]

        #[test]
        fn every_encoding_gives_the_text_however_it_is_split(text in "[a-z][a-zé€😀 \n]{0,12}", split: usize) {
            for marked in [text.clone(), format!("\u{feff}{text}")] {
                let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [marked.as_bytes(), &little, &big] {
                    prop_assert_eq!(&decode_split(bytes, split), &text);
                }
            }
        }

        #[test]
        fn latin_1_is_read_too(text in "[a-z][a-zéü ]{0,12}", split: usize) {
            let bytes: Vec<_> = text.chars().map(|c| c as u8).collect();
            prop_assert_eq!(decode_split(&bytes, split), text);
        }
    }
}
