//! Constants whose comment asks for a slider or a colour picker.

use last_garden_render::{Control, Widget};

use crate::files::{PLAIN, load_with, only_fault, original};

/// Every shader imports this file.
const SHARED: &str = "shaders/lib/globals.wgsl";

/// The one control that `line` declares, whose name is `MINE`.
#[track_caller]
fn control(line: &str) -> Control {
    let shaders = load_with(&[(SHARED, &(original(SHARED) + line))]).unwrap();
    let mut controls = shaders.controls();
    controls.retain(|control| control.name == "MINE");
    assert_eq!(controls.len(), 1, "{line}");
    controls.remove(0)
}

#[test]
fn a_comment_gives_the_widget_and_its_description() {
    let slider = |range, whole| Widget::Slider { range, whole };
    for (line, widget, values, about) in [
        (
            "const MINE = -1.5; // @slider -2..2 How far",
            slider(-2.0..=2.0, false),
            &[-1.5][..],
            "How far",
        ),
        (
            "const MINE = 3u; /// @Slider 1 .. 8",
            slider(1.0..=8.0, true),
            &[3.0],
            "",
        ),
        (
            "const MINE: f32 = 3; // @slider 1..8",
            slider(1.0..=8.0, false),
            &[3.0],
            "",
        ),
        (
            "const MINE = vec2f(1, 2,); // @slider 0..4",
            slider(0.0..=4.0, false),
            &[1.0, 2.0],
            "",
        ),
        (
            "const MINE = vec3f(1, 0.5, 0); // @color The sky",
            Widget::Colour,
            &[1.0, 0.5, 0.0],
            "The sky",
        ),
    ] {
        let found = control(line);
        assert_eq!(
            (&*found.path, found.widget, &*found.values, &*found.about),
            (SHARED, widget, values, about),
            "{line}"
        );
    }
}

#[test]
fn a_control_on_a_line_of_its_own_is_refused_at_its_comment() {
    let text = format!(
        "const MINE = 1.0;\n    // @slider 0..1\n{}",
        original(PLAIN)
    );
    assert_eq!(
        only_fault(&[(PLAIN, &text)]).to_string(),
        "shaders/plain.wgsl:2:5: a control goes after a `const`, with both on one line"
    );
}

#[test]
fn rewriting_changes_numbers_of_any_length_and_only_this_constant() {
    let line = |name, values| format!("const {name} = vec3f({values}); // @colour\n");
    let text = |values| line("MINE_TOO", "0.125, 1., 0.5") + &line("MINE", values);
    let before = text("0.125, 1., 0.5");
    assert_eq!(
        control(&before).rewrite(&before, &[0.5, 1.0, 0.0625]),
        Some(text("0.5, 1., 0.0625"))
    );
}

#[test]
fn nothing_is_rewritten_once_the_file_has_lost_the_control() {
    let mine = control("const MINE = 1.0; // @slider 0..2");
    for text in [
        "const OTHER = 1.0; // @slider 0..2",
        "const MINE = 1.0;",
        "const MINE = vec2f(1.0, 1.0); // @slider 0..2",
    ] {
        assert_eq!(mine.rewrite(text, &[2.0]), None, "{text}");
    }
}
