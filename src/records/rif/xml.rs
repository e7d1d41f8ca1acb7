//! The elements of an XML document, as flat lists of texts.
//!
//! `quick-xml` reads a stream and does not recurse, so any depth is safe. It never expands an entity that the
//! document defines, so no text is longer than its source.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::records::encoding::Encoding;

/// A declaration with every attribute is shorter than this.
const LONGEST_DECLARATION: usize = 100;

/// An element's attributes, and the text of each of its children. Names are in lower case.
pub(super) struct Element {
    pub(super) name: String,
    /// Where it lies in the document.
    pub(super) range: Range<usize>,
    fields: Vec<(String, String)>,
}

impl Element {
    /// The name under which an element has the text that is outside its children.
    pub(super) const OWN_TEXT: &str = "";

    /// The attribute or the child of that name, or an empty string. Several make a line each.
    pub(super) fn get(&self, name: &str) -> String {
        let texts = self.fields.iter().filter(|(known, _)| known == name).map(|(_, text)| text.trim());
        Vec::from_iter(texts.filter(|text| !text.is_empty())).join("\n")
    }
}

/// The XML breaks off or is malformed, in the element that starts at this offset.
pub(super) struct Broken(pub(super) usize);

/// The document at the start of a text.
pub(super) struct Document<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
    is_finished: bool,
}

impl<'a> Document<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        let config = reader.config_mut();
        (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
        Self { reader, depth: 0, is_finished: false }
    }

    /// How many bytes of the text have been read.
    pub(super) fn position(&self) -> usize {
        self.reader.buffer_position() as usize
    }

    /// The next element that has one of these names, or `None` after the end of the root element.
    pub(super) fn next_of(&mut self, names: &[&str]) -> Result<Option<Element>, Broken> {
        while !self.is_finished {
            let start = self.position();
            if let Event::Start(tag) = self.next_event().ok_or(Broken(start))?
                && names.contains(&name_of(&tag).as_str())
            {
                let fields = self.fields(&tag).ok_or(Broken(start))?;
                return Ok(Some(Element { name: name_of(&tag), range: start..self.position(), fields }));
            }
        }
        Ok(None)
    }

    /// Reads on to the end of the element that `tag` has opened.
    fn fields(&mut self, tag: &BytesStart) -> Option<Vec<(String, String)>> {
        let mut fields = Vec::new();
        // The check for repeated attributes is not needed, since `Element::get` joins them.
        for attribute in tag.html_attributes().with_checks(false) {
            let attribute = attribute.ok()?;
            fields
                .push((attribute.key.into_inner().to_ascii_lowercase(), unescaped(&attribute.value).into()));
        }
        fields.push(Default::default());
        let own_depth = self.depth;
        while self.depth >= own_depth {
            match self.next_event()? {
                Event::Start(child) if self.depth == own_depth + 1 => {
                    fields.push((name_of(&child), String::new()));
                }
                Event::End(_) if self.depth == own_depth => fields.push(Default::default()),
                Event::Text(text) => fields.last_mut()?.1 += &text,
                Event::CData(text) => fields.last_mut()?.1 += &text,
                Event::GeneralRef(name) => fields.last_mut()?.1 += &unescaped(&format!("&{};", &*name)),
                _ => {}
            }
        }
        Some(fields)
    }

    /// `None` if the document is broken here.
    fn next_event(&mut self) -> Option<Event<'a>> {
        let event = self.reader.read_event().ok()?;
        match event {
            Event::Eof => return None,
            Event::Start(_) => self.depth += 1,
            Event::End(_) => {
                self.depth = self.depth.checked_sub(1)?;
                self.is_finished = self.depth == 0;
            }
            _ => {}
        }
        Some(event)
    }
}

/// The encoding that an XML declaration at the start of the bytes names.
pub(in crate::records) fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    let bytes = bytes.trim_ascii_start();
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(LONGEST_DECLARATION)]);
    let Event::Decl(declaration) = Reader::from_str(&start).read_event().ok()? else { return None };
    let encoding: Encoding = declaration.encoding()?.ok()?.parse().ok()?;
    // A declaration that could be read as ASCII is false if it names an encoding such as UTF-16.
    (encoding.decode(b"<").text == "<").then_some(encoding)
}

fn name_of(tag: &BytesStart) -> String {
    tag.name().into_inner().to_ascii_lowercase()
}

/// A text with an unknown entity or a bare `&` stays as it is written.
fn unescaped(text: &str) -> Cow<'_, str> {
    unescape(text).unwrap_or(text.into())
}
