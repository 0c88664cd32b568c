//! Looks through an SVG as it is written, for what the library would drop in silence or choke on.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use last_garden_content::{Fault, Faults, Files};
use svgtypes::PathParser;
use usvg::roxmltree::{Document, Node, NodeId, ParsingOptions, TextPos};

pub(super) const DEEPEST: u32 = 128;
/// The most that a file may come to once each `<use>` and entity is written out.
const MOST_MIB: usize = 32;
/// An element takes about this much memory, however short it is.
const ELEMENT_BYTES: usize = 400;
/// The rest are counted.
const MOST_NAMED: usize = 20;
const NAMESPACE: &str = "http://www.w3.org/2000/svg";

pub(super) struct Survey<'a> {
    files: &'a Files,
    path: &'a str,
    document: Document<'a>,
    by_id: HashMap<String, NodeId>,
    /// Definitions that are kept from the library, which would copy them for each use.
    withheld: Vec<Range<usize>>,
    /// What is said of each element, by where it starts.
    left_out: BTreeMap<usize, (NodeId, &'static str)>,
}

/// The file's text, without a declaration that a stray space before it would make illegal.
pub(super) fn prepared(files: &Files, path: &str) -> Result<String, Fault> {
    let mut text = files.text(path)?;
    if text.trim_start().starts_with("<?xml ")
        && let Some(end) = text.find("?>")
    {
        let blanked = text[..end + 2].replace(|c| c != '\n', " ");
        text.replace_range(..end + 2, &blanked);
    }
    let declarations = text.split("]>").next().unwrap_or_default();
    let entities = || declarations.split("<!ENTITY").skip(1);
    let longest = entities()
        .map(|it| it.len() * if it.contains('&') { 255 } else { 1 })
        .max();
    match longest
        .unwrap_or(0)
        .saturating_mul(text.matches('&').count())
        > MOST_MIB << 20
    {
        true => Err(files.fault(path, too_large())),
        false => Ok(text),
    }
}

fn too_large() -> String {
    format!("with its copies written out, this drawing comes to more than {MOST_MIB} MiB")
}

impl<'a> Survey<'a> {
    pub(super) fn of(files: &'a Files, path: &'a str, text: &'a str) -> Result<Self, Fault> {
        let options = ParsingOptions {
            allow_dtd: true,
            ..ParsingOptions::default()
        };
        let document = Document::parse_with_options(text, options).map_err(|error| {
            placed(
                files.fault(path, format!("this cannot be read as an SVG: {error}")),
                error.pos(),
            )
        })?;
        let named = |node: Node<'_, '_>| Some((node.attribute("id")?.to_owned(), node.id()));
        let mut survey = Self {
            by_id: document.descendants().filter_map(named).collect(),
            files,
            path,
            document,
            withheld: Vec::new(),
            left_out: BTreeMap::new(),
        };
        survey.weigh(survey.document.root_element(), 0, &mut HashMap::new())?;
        survey.look_through();
        Ok(survey)
    }

    /// The bytes that an element comes to, with all that it holds or copies.
    fn weigh(
        &self,
        node: Node<'_, '_>,
        depth: u32,
        known: &mut HashMap<NodeId, usize>,
    ) -> Result<usize, Fault> {
        if let Some(&bytes) = known.get(&node.id()) {
            return Ok(bytes);
        }
        if depth > DEEPEST {
            let message =
                format!("is more than {DEEPEST} deep in groups and copies, or copies itself");
            return Err(self.about(node, &message, as_fault));
        }
        let mut bytes = ELEMENT_BYTES + node.attributes().map(|it| it.value().len()).sum::<usize>();
        let copied = self.linked_from(node).filter(|_| node.has_tag_name("use"));
        for part in node.children().filter(Node::is_element).chain(copied) {
            bytes += self.weigh(part, depth + 1, known)?;
            if bytes > MOST_MIB << 20 {
                return Err(self.files.fault(self.path, too_large()));
            }
        }
        known.insert(node.id(), bytes);
        Ok(bytes)
    }

    fn linked_from(&self, node: Node<'_, '_>) -> Option<Node<'_, 'a>> {
        let link = node.attributes().find(|it| it.name() == "href")?;
        self.with_id(link.value().trim().strip_prefix('#')?)
    }

    fn with_id(&self, id: &str) -> Option<Node<'_, 'a>> {
        self.document.get_node(*self.by_id.get(id)?)
    }

    fn look_through(&mut self) {
        // Editors leave definitions behind that nothing refers to any more.
        let mentions = self.document.input_text().split('#').skip(1);
        let mentioned: BTreeSet<_> = mentions
            .filter_map(|it| it.split([')', '"', '\'', '&']).next())
            .collect();
        for node in self.document.descendants().filter(Node::is_element) {
            let name = node.tag_name();
            if name.namespace().is_some_and(|it| it != NAMESPACE) {
                continue;
            }
            let is_definition = matches!(name.name(), "marker" | "mask" | "pattern");
            self.withheld.extend(is_definition.then(|| node.range()));
            if is_definition
                && !node
                    .attribute("id")
                    .is_some_and(|id| mentioned.contains(id))
            {
                continue;
            }
            let is_broken = |data| PathParser::from(data).any(|segment| segment.is_err());
            let why = match name.name() {
                "text" | "flowRoot" => "is left out: turn the text into a path",
                "image" => {
                    "is left out: trace it, or put it in assets/textures for an effect to use"
                }
                "marker" => "is left out: turn the stroke that has it into a path",
                "mask" => "is left out, so all that it masks is painted",
                "pattern" => "is left out, with whatever is filled with it",
                "meshgradient" | "hatch" => "is left out: use a plain fill or a gradient",
                "animate" | "animateMotion" | "animateTransform" | "set" => {
                    "is left out: give the piece a `life` instead"
                }
                // Illustrator keeps its own data in one that asks for an extension.
                "foreignObject" if !node.has_attribute("requiredExtensions") => "is left out",
                "use" if self.linked_from(node).is_none() => {
                    "is left out: what it copies is not in this file"
                }
                "path" if node.attribute("d").is_some_and(is_broken) => {
                    "is painted only as far as a mistake in its `d`"
                }
                _ => continue,
            };
            self.left_out.insert(node.range().start, (node.id(), why));
        }
    }

    pub(super) fn paintable_text(&self) -> String {
        let (whole, mut text, mut next) = (self.document.input_text(), String::new(), 0);
        for range in &self.withheld {
            text += whole.get(next..range.start).unwrap_or_default();
            next = next.max(range.end);
        }
        text + &whole[next..]
    }

    /// The first element with one of these ids, or else the root.
    fn named_by(&self, ids: &[&str]) -> Node<'_, 'a> {
        let found = ids.iter().find_map(|id| self.with_id(id));
        found.unwrap_or(self.document.root_element())
    }

    pub(super) fn leave_out(&mut self, ids: &[&str], why: &'static str) {
        let node = self.named_by(ids);
        self.left_out.insert(node.range().start, (node.id(), why));
    }

    pub(super) fn fault(&self, ids: &[&str], why: &str) -> Fault {
        self.about(self.named_by(ids), why, as_fault)
    }

    pub(super) fn into_warnings(self) -> Faults {
        let warn = |files: &Files, path: &str, message: String| files.warning(path, &message);
        let named = self.left_out.values().take(MOST_NAMED);
        let mut warnings: Faults = named
            .filter_map(|&(node, why)| Some(self.about(self.document.get_node(node)?, why, warn)))
            .collect();
        if let Some(more @ 1..) = self.left_out.len().checked_sub(MOST_NAMED) {
            warnings.push(
                self.files
                    .warning(self.path, &format!("{more} more elements are left out")),
            );
        }
        warnings
    }

    fn about(
        &self,
        node: Node<'_, '_>,
        why: &str,
        kind: impl Fn(&Files, &str, String) -> Fault,
    ) -> Fault {
        let id = node.attribute("id").map(|id| format!(" id=\"{id}\""));
        let message = format!(
            "<{}{}> {why}",
            node.tag_name().name(),
            id.unwrap_or_default()
        );
        placed(
            kind(self.files, self.path, message),
            self.document.text_pos_at(node.range().start),
        )
    }
}

fn as_fault(files: &Files, path: &str, message: String) -> Fault {
    files.fault(path, message)
}

fn placed(fault: Fault, at: TextPos) -> Fault {
    Fault {
        line: at.row.into(),
        column: at.col.into(),
        ..fault
    }
}
