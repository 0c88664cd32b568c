//! A long fragment's file: YAML front matter, and the body below it.

use serde_saphyr::Location;

use crate::{
    Fault, Files,
    node::{Node, Shape},
};

pub(crate) struct Markdown {
    /// From the start of the file, so that its lines keep their numbers.
    pub(crate) front_matter: String,
    /// The front matter's keys, and `body` if there is any text below it.
    pub(crate) keys: Node,
}

impl Markdown {
    pub(crate) fn read(files: &Files, path: &str) -> Result<Self, Fault> {
        let text = files.text(path)?;
        let lines: Vec<&str> = text.lines().collect();
        let mut marked =
            (lines.iter().map(|line| line.trim()).enumerate()).filter(|(_, line)| !line.is_empty());
        let opens = marked.next().is_some_and(|(_, line)| line == "---");
        let Some((close, _)) = marked.find(|(_, line)| *line == "---").filter(|_| opens) else {
            let message = "a fragment starts with front matter between two lines of `---`";
            return Err(files.fault(path, message));
        };
        let front_matter = lines[..close].join("\n");
        let mut keys = Node::parse(files, path, &front_matter)?;
        if let Some(body) = keys.get("body") {
            let message = "the body of this fragment goes after the front matter, not in it";
            return Err(files.fault(path, message).at(body.at));
        }
        if marked.next().is_some() {
            let body = Shape::Lines {
                text: lines[close + 1..].join("\n"),
                first_line: close as u64 + 2,
            };
            keys.insert("body", Node::new(Location::UNKNOWN, body));
        }
        Ok(Self { front_matter, keys })
    }
}
