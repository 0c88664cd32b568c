//! The journal as a Markdown file.

use last_garden_content::Phrase;

use super::entries::{Entry, Key};
use crate::{pass::Pass, widgets::TextKind};

pub(super) fn write(pass: &Pass, entries: &[Entry]) -> String {
    let kept: Vec<_> = entries
        .iter()
        .filter(|entry| !matches!(entry.key, Key::Hint(_)))
        .collect();
    let titles = pass
        .seasons_so_far()
        .map(|season| pass.content.season(season).title.to_string());
    let title = pass.fill(
        Phrase::JournalOfSeason,
        &[("season", &pass.content.list(titles.collect()))],
    );
    let mut blocks = vec![format!("# {}", escape(&title))];
    for group in kept.chunk_by(|a, b| (&a.chapter, &a.group) == (&b.chapter, &b.group)) {
        let heading = match (&group[0].chapter, &group[0].group) {
            (chapter, group) if chapter.is_empty() => group.clone(),
            (chapter, group) => {
                pass.fill(Phrase::InChapter, &[("chapter", chapter), ("group", group)])
            }
        };
        blocks.push(format!("## {}", escape(&heading)));
        for entry in group {
            blocks.push(format!("### {}", escape(&entry.title)));
            for (kind, text) in &entry.paragraphs {
                let mark = if matches!(kind, TextKind::Aside | TextKind::Caption) {
                    "*"
                } else {
                    ""
                };
                blocks.extend(
                    text.split("\n\n")
                        .map(|paragraph| format!("{mark}{}{mark}", escape(paragraph))),
                );
            }
        }
    }
    blocks.join("\n\n") + "\n"
}

/// Keeps text from being taken for markup, and leaves ordinary punctuation readable.
fn escape(text: &str) -> String {
    let first_mark = text.find(|c: char| !c.is_ascii_digit());
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let starts_a_block = Some(at) == first_mark && "-+=.)".contains(c);
        if starts_a_block || "\\`*_[]<>#|~&".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c == '\n' { ' ' } else { c });
    }
    escaped
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text() {
        for (text, escaped) in [
            (
                "4 March. Eleven over - nine back.",
                "4 March. Eleven over - nine back.",
            ),
            ("1. Stove", "1\\. Stove"),
            (
                "- <b>*so*</b> [a](b)",
                "\\- \\<b\\>\\*so\\*\\</b\\> \\[a\\](b)",
            ),
        ] {
            assert_eq!(super::escape(text), escaped);
        }
    }
}
