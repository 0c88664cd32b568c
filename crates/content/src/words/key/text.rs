//! Reading a key as text for the player.

use super::Key;
use crate::{
    Language, Prose,
    node::{Node, Shape, Usage},
    plural::{Form, Grammar, Plural, examples},
    prose::placeholder_mistakes,
    words::{
        layout,
        ledger::{Entry, Text},
    },
};

impl Key<'_> {
    /// Text for the player.
    pub(crate) fn prose(&self) -> Prose {
        let prose = self.unlisted_prose();
        self.note(|| Text::Plain(prose.clone()));
        prose
    }

    /// The same, for what a translation is whole without. The fonts must be able to show English.
    /// A translation may count on the system's.
    pub(crate) fn unlisted_prose(&self) -> Prose {
        let text = self.text();
        let is_missing = |c: &char| self.words.glyphs.lack(*c);
        let mut lines = (0..).zip(text.lines());
        if self.language() == Language::ENGLISH
            && let Some((index, c)) =
                lines.find_map(|(index, line)| Some((index, line.chars().find(is_missing)?)))
        {
            let message = format!("the font has no glyph for {c:?} (U+{:04X})", u32::from(c));
            let mut fault = self.place().fault(message);
            if let Some(Shape::Lines { first_line, .. }) = self.shape() {
                fault.line = first_line + index;
            }
            self.words.report(fault);
        }
        text.to_owned().into()
    }

    /// Prose that may put these names in braces.
    pub(crate) fn template(&self, names: &[&str]) -> Prose {
        let prose = self.prose();
        for mistake in placeholder_mistakes(&prose, names) {
            self.fault(mistake);
        }
        prose
    }

    /// A template for each plural form. Plain text is all of them.
    pub(crate) fn plural(&self, names: &[&str]) -> Plural {
        let plural = self.unchecked_plural();
        for fault in plural.mistakes(names) {
            self.words.report(fault);
        }
        plural
    }

    /// The same, where only a rule knows the names.
    pub(crate) fn unchecked_plural(&self) -> Plural {
        // Unquoted, `{count}` is a map too, with an empty value.
        let is_filled = |(.., form): (_, _, &Node)| !matches!(form.shape, Shape::Empty);
        if !(self.found.first()).is_some_and(|(_, node)| node.entries().any(is_filled)) {
            let forms = vec![(Form::OTHER, self.prose())];
            return Plural::new(self.language(), forms, vec![self.place()]);
        }
        let read = |(form, key): (Form, Self)| ((form, key.unlisted_prose()), key.place());
        let (forms, places): (Vec<_>, _) = self.forms().into_iter().map(read).unzip();
        self.note(|| Text::Forms(forms.clone()));
        Plural::new(self.language(), forms, places)
    }

    /// They all come from one language, whose rules choose among them.
    fn forms(&self) -> Vec<(Form, Self)> {
        let (language, mut own) = (self.language(), self.clone());
        for (_, hidden) in own
            .found
            .extract_if(.., |(it, _)| it.language() != language)
        {
            hidden.usage.set(Usage::Skipped);
        }
        let grammar = Grammar::of(&language);
        let (all, needed) = (grammar.forms(), grammar.needed_forms());
        for (source, node) in &own.found {
            let unknown =
                (node.entries()).filter(|(key, ..)| all.iter().all(|it| it.key() != *key));
            for (key, at, value) in unknown {
                value.usage.set(Usage::Skipped);
                let forms = Vec::from_iter(needed.keys().map(|it| it.key())).join(", ");
                let message = format!("{language} has no plural form `{key}`: it needs {forms}");
                self.words.report(source.place(at).fault(message));
            }
        }
        let keys = all.into_iter().map(|form| (form, own.get(form.key())));
        let (given, absent): (Vec<_>, _) = keys.partition(|(_, key)| key.lack().is_none());
        for (form, counts) in absent.iter().filter_map(|(it, _)| needed.get_key_value(it)) {
            let (name, counts) = (self.name(), examples(counts));
            self.fault(format!(
                "the key `{name}.{form}` is missing: {language} uses that plural form for {counts}"
            ));
        }
        given
    }

    /// That of the value that wins.
    fn language(&self) -> Language {
        (self.found.first()).map_or(Language::ENGLISH, |(source, _)| source.language())
    }

    fn note(&self, text: impl FnOnce() -> Text) {
        self.words.reader.note(|| {
            let ((source, _), text) = (self.found.first()?, text());
            // A season's notes share the interface's keys, and have a file of their own.
            let is_notes = |(_, file): &(_, &str)| file.ends_with("/notes.yaml");
            let notes = layout::split(&source.path).filter(is_notes);
            let mut chars = text.parts().into_iter().flat_map(|(_, it)| it.chars());
            Some(Entry {
                unprintable: chars.find(|c| self.words.glyphs.lack(*c)),
                file: notes.map_or(&*self.words.file, |(_, file)| file).into(),
                key: self.path.clone(),
                language: source.language(),
                text: text.clone(),
                place: self.place(),
                comment: source.comment_above(&self.path),
            })
        });
    }
}
