//! What a reader would find wrong with the words on a screen.

use egui::{Key, Rect, epaint::TextShape, pos2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::overlays::{Game, painted_texts};

/// Glyphs lean a little over the room that they are given.
const SLACK: f32 = 2.0;

pub(super) fn on(game: &Game) -> Vec<String> {
    let window = game.ctx.content_rect();
    let papers = Vec::from_iter(game.state().asked.panels.iter().map(|panel| {
        let [min, max] = [panel.rect_px.min, panel.rect_px.max].map(|it| pos2(it.x, it.y));
        Rect::from_min_max(min, max)
    }));
    let texts = painted_texts(game);
    let spoken = game.query_all_by(|_| true).flat_map(|node| {
        let node = node.accesskit_node();
        [node.label(), node.description(), node.value()]
    });
    let words = (texts.iter().map(|(_, it)| it.galley.text().to_owned())).chain(spoken.flatten());
    let english = words.filter(|it| is_english(it));
    let mut faults = Vec::from_iter(english.map(|it| format!("not translated: {it:?}")));

    for (place, (clip, text)) in texts.iter().enumerate() {
        let whole = text.visual_bounding_rect().shrink(SLACK);
        let scrolls = clip.height() < window.height();
        let shown = whole.intersect(*clip);
        let is_on = |paper: &&Rect| paper.intersects(shown);
        let mut beneath = papers.iter().filter(is_on).peekable();
        let overlaps = |(other_clip, other): &&(Rect, &TextShape)| {
            // A tag is written several times over for its halo, and a gain drifts across the bed.
            other.galley.text() != text.galley.text()
                && ![text, other]
                    .iter()
                    .any(|it| it.galley.text().starts_with('+'))
                && rows(text, *clip)
                    .any(|it| rows(other, *other_clip).any(|its| its.intersects(it)))
        };
        let why = if text.galley.elided {
            "is cut short".into()
        } else if ![whole.left(), whole.right()]
            .iter()
            .all(|x| clip.intersect(window).x_range().contains(*x))
        {
            "is clipped at the side".into()
        } else if !scrolls && !window.contains_rect(whole) {
            "is off the window".into()
        } else if breaks_a_word(text) {
            "wraps in the middle of a word".into()
        } else if shown.is_positive()
            && beneath.peek().is_some()
            && beneath.all(|it| !it.contains_rect(shown))
        {
            "hangs off its paper".into()
        } else if let Some((_, other)) = texts[..place].iter().find(overlaps) {
            format!("lies over {:?}", start_of(other))
        } else {
            continue;
        };
        faults.push(format!("{:?} {why}", start_of(text)));
    }
    let outside = papers
        .iter()
        .filter(|it| !window.expand(SLACK).contains_rect(**it));
    faults.extend(outside.map(|it| format!("paper at {it:?} is off the window")));
    faults
}

/// The pseudo-language has no plain letters. What is printed on a key stays as it is, as do tags.
fn is_english(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric());
    let mut words = words.filter(|it| it.contains(|c: char| c.is_ascii_alphabetic()));
    words.any(|word| Key::from_name(word).is_none() && word != "en")
}

fn rows(text: &TextShape, clip: Rect) -> impl Iterator<Item = Rect> {
    let rows = text.galley.rows.iter();
    let inked = rows.map(move |row| {
        let at = text.pos.to_vec2() + row.pos.to_vec2();
        (row.visuals.mesh_bounds.translate(at).shrink(SLACK)).intersect(clip)
    });
    inked.filter(Rect::is_positive)
}

fn breaks_a_word(text: &TextShape) -> bool {
    text.galley.rows.windows(2).any(|rows| {
        let (last, first) = (rows[0].glyphs.last(), rows[1].glyphs.first());
        let letters = [last, first].map(|it| it.is_some_and(|it| it.chr.is_alphabetic()));
        !rows[0].ends_with_newline && letters == [true; 2]
    })
}

fn start_of(text: &TextShape) -> String {
    text.galley.text().chars().take(40).collect()
}
