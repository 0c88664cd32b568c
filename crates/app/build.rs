//! Takes the two faces that the game uses out of `typst-assets`, whose whole set is 9 MB.

use std::{env, error::Error, fs, path::PathBuf};

use ttf_parser::{Face, name_id};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for (name, file) in [
        ("LibertinusSerif-Regular", "regular.otf"),
        ("LibertinusSerif-Italic", "italic.otf"),
    ] {
        let font = typst_assets::fonts().find(|font| is_named(font, name));
        fs::write(
            out.join(file),
            font.ok_or(format!("typst-assets has no {name}"))?,
        )?;
    }
    // A release build embeds these, and the macro that does it does not notice new files.
    let embeds = env::var("PROFILE")? == "release";
    let watched: &[&str] = if embeds {
        &["shaders", "content", "assets", "packs"]
    } else {
        &["crates/app/build.rs"]
    };
    for path in watched {
        println!("cargo::rerun-if-changed={path}");
    }
    Ok(())
}

fn is_named(font: &[u8], wanted: &str) -> bool {
    Face::parse(font, 0).is_ok_and(|face| {
        let mut names = face
            .names()
            .into_iter()
            .filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        names.any(|name| name.to_string().as_deref() == Some(wanted))
    })
}
