//! The files that are built into the binary.

use std::borrow::Cow;

use last_garden_content::{Face, Files};
use rust_embed::Embed;

#[derive(Embed)]
#[folder = "shaders"]
#[prefix = "shaders/"]
struct Shaders;

#[derive(Embed)]
#[folder = "content"]
#[prefix = "content/"]
struct Words;

#[derive(Embed)]
#[folder = "assets"]
#[prefix = "assets/"]
struct Assets;

#[derive(Embed)]
#[folder = "packs"]
struct Packs;

const FONTS: [(Face, &[u8]); 2] = [
    (
        Face::Regular,
        include_bytes!(concat!(env!("OUT_DIR"), "/regular.otf")),
    ),
    (
        Face::Italic,
        include_bytes!(concat!(env!("OUT_DIR"), "/italic.otf")),
    ),
];

/// The game's own shaders, content and assets.
pub fn built_in_files() -> Files {
    let fonts = FONTS.map(|(face, bytes)| (face.path().to_owned(), Cow::Borrowed(bytes)));
    Files::new(
        entries::<Shaders>()
            .chain(entries::<Words>())
            .chain(entries::<Assets>())
            .chain(fonts),
    )
}

/// The packs that come with the game, each under its own name.
pub(crate) fn shipped_packs() -> Files {
    Files::new(entries::<Packs>())
}

fn entries<Folder: Embed>() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    Folder::iter().filter_map(|path| Some((path.to_string(), Folder::get(&path)?.data)))
}
