//! Writes a file of words for a translator to fill in.

use std::collections::BTreeMap;

use crate::{
    Language,
    plural::{Form, Grammar, examples},
    words::{ENGLISH_MARK, Entry, Text},
};

const INDENT: &str = "  ";

/// Each text is its English, and its translation so far.
type Texts<'a> = [(&'a Entry, Option<&'a Entry>)];

pub(super) fn write(language: &Language, texts: &Texts) -> String {
    let mut file = File {
        lines: vec![
            "# Write between the quotes. Whatever is left empty shows in English.".into(),
            "# Keep each {value}, in any order. Leave the comments: `check` finds changes by them."
                .into(),
        ],
        forms: Grammar::of(language).needed_forms(),
    };
    file.write_keys(texts, 0);
    file.lines.join("\n") + "\n"
}

struct File {
    lines: Vec<String>,
    forms: BTreeMap<Form, Vec<u64>>,
}

impl File {
    /// All of `texts` have the same first `depth` keys.
    fn write_keys(&mut self, texts: &Texts, depth: usize) {
        let mut groups: Vec<Vec<_>> = Vec::new();
        let mut places = BTreeMap::new();
        for text in texts {
            let place = *places.entry(&text.0.key[depth]).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(*text);
        }
        for group in groups {
            let (english, own) = group[0];
            if depth == 0 {
                self.lines.push(String::new());
            }
            match english.key.len() == depth + 1 {
                true => self.write_text(english, own, depth),
                false => {
                    self.push(depth, format!("{}:", key(&english.key[depth])));
                    self.write_keys(&group, depth + 1);
                }
            }
        }
    }

    fn write_text(&mut self, english: &Entry, own: Option<&Entry>, depth: usize) {
        for line in &english.comment {
            self.push(depth, format!("# {line}"));
        }
        // What it was translated from stays, so that what is stale stays so.
        let kept = own.map(|own| own.original()).unwrap_or_default();
        let original = match kept.is_empty() {
            true => english.text.quoted(),
            false => kept.into_iter().map(String::from).collect(),
        };
        for line in original {
            self.push(depth, format!("# {ENGLISH_MARK} {line}"));
        }
        let name = key(&english.key[depth]);
        match (own.map(|own| &own.text), &english.text) {
            (Some(Text::Plain(text)), _) => self.write_prose(depth, &name, text),
            (Some(Text::Forms(forms)), _) => {
                self.push(depth, format!("{name}:"));
                for (form, text) in forms {
                    self.write_prose(depth + 1, form.key(), text);
                }
            }
            (None, Text::Forms(_)) if self.forms.len() > 1 => {
                self.push(depth, format!("{name}:"));
                for (form, counts) in self.forms.clone() {
                    self.push(depth + 1, format!("{form}: \"\"  # {}", examples(&counts)));
                }
            }
            (None, Text::Plain(text)) if text.contains('\n') => {
                self.push(depth, format!("{name}: |"));
                self.push(depth + 1, String::new());
            }
            (None, _) => self.write_prose(depth, &name, ""),
        }
    }

    fn write_prose(&mut self, depth: usize, name: &str, text: &str) {
        if !text.contains('\n') {
            return self.push(depth, format!("{name}: {}", quoted(text)));
        }
        self.push(depth, format!("{name}: |"));
        for line in text.lines() {
            self.push(depth + 1, line.into());
        }
    }

    fn push(&mut self, depth: usize, line: String) {
        self.lines.push(INDENT.repeat(depth) + &line);
    }
}

/// JSON's strings are YAML's too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn key(name: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    match name.chars().all(is_plain) {
        true => name.into(),
        false => quoted(name),
    }
}
