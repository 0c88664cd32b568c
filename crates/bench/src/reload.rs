//! Saves each kind of file in a folder that is being watched, and times the way to its picture.

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use last_garden_compositor::{Presentation, Still, StillRenderer};
use last_garden_content::{Faults, Files};
use last_garden_loader::{EditedFiles, GameData, Watcher};
use last_garden_render::Gpu;
use last_garden_scenarios::Scene;

use crate::{
    options::Options,
    rig::GARDEN_PX,
    run::{Extra, Reloaded, Run, median_ms},
};

const TEXTURE_SIDE_PX: u32 = 512;
const SVG: &str = "assets/drawings/reloaded.svg";
const SVG_PIECE: &str = "assets/scenery/reloaded.yaml";

/// How a file is made to differ from one save to the next.
#[derive(Clone, Copy)]
enum Change {
    /// A comment at its end, which makes the game do all that an edit there would.
    Comment,
    Declaration,
    Drawing,
    Picture,
}

const KINDS: [(&str, &str, Change); 11] = [
    ("effect", "shaders/effects/ripple.wgsl", Change::Declaration),
    ("sprite", "shaders/lib/pulse.wgsl", Change::Declaration),
    ("mark", "shaders/mark.wgsl", Change::Declaration),
    ("texture", "assets/textures/paper.png", Change::Picture),
    ("svg", SVG, Change::Drawing),
    (
        "scenery",
        "assets/scenery/garden-things/scarecrow.yaml",
        Change::Comment,
    ),
    ("plant", "assets/plants/rosemary.yaml", Change::Comment),
    ("palette", "assets/palette.yaml", Change::Comment),
    (
        "rules",
        "content/seasons/01-soil/plants.yaml",
        Change::Comment,
    ),
    (
        "fragment",
        "content/words/en/01-soil/fragments.yaml",
        Change::Comment,
    ),
    ("sound", "assets/sound/01-soil.yaml", Change::Comment),
];

impl Change {
    fn make(self, files: &Files, path: &str, save: u32) -> Result<Vec<u8>> {
        let text = match self {
            Self::Comment => format!("{}\n# {save}\n", files.text(path)?),
            Self::Declaration => format!("{}\nconst SAVE = {save};\n", files.text(path)?),
            Self::Drawing => {
                let radius = 20 + save % 40;
                format!(
                    r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="{radius}" fill="teal"/></svg>"#
                )
            }
            Self::Picture => {
                let (mut bytes, side) = (Vec::new(), TEXTURE_SIDE_PX);
                let grey = |texel: u32| crc32fast::hash(&(texel ^ save << 20).to_le_bytes()) as u8;
                let mut writer = png::Encoder::new(&mut bytes, side, side).write_header()?;
                writer.write_image_data(&Vec::from_iter((0..side * side).map(grey)))?;
                writer.finish()?;
                return Ok(bytes);
            }
        };
        Ok(text.into_bytes())
    }
}

/// The folder holds every file, as one from `unpack` does. A run's times are those until loaded.
pub(crate) fn each_kind(data: &GameData, options: &Options) -> Result<Run> {
    let folder = tempfile::tempdir()?;
    let write = |path: &str, bytes: &[u8]| {
        let path = folder.path().join(path);
        path.parent().into_iter().try_for_each(fs::create_dir_all)?;
        fs::write(path, bytes)
    };
    for path in data.files.paths() {
        write(path, &data.files.bytes(path)?)?;
    }
    write(SVG, &Change::Drawing.make(&data.files, SVG, 0)?)?;
    write(
        SVG_PIECE,
        b"{shown: always, at: [800, 200], svg: reloaded.svg}",
    )?;
    fs::create_dir_all(folder.path().join("assets/textures"))?;
    let mut watcher = Watcher::new(folder.path())?;
    let mut edited = EditedFiles::open(data.files.clone(), &[folder.path().into()])?;

    let gpu = Gpu::headless()?;
    let mut renderer =
        StillRenderer::new(&gpu, edited.data(), options.size_px.unwrap_or(GARDEN_PX))?;
    let (game, presentation) = (
        Scene::FullBed.garden(&data.rulebook, None)?.view(),
        Presentation::Play(None),
    );
    let still = Still::new(&game, &presentation, Duration::ZERO);
    let mut pixels = renderer.render(still)?;
    let (mut times, mut kinds) = (Vec::new(), Vec::new());
    for (kind, path, change) in KINDS {
        let (mut loaded, mut shown) = (Vec::new(), Vec::new());
        for save in 1..=options.samples_or(5) {
            write(path, &change.make(&data.files, path, save)?)?;
            let saved_at = Instant::now();
            watcher.next_save().context("the watcher has stopped")?;
            ensure!(edited.revise(), "the save of {path} was missed");
            ensure!(edited.faults() == Faults::default(), edited.faults());
            loaded.push(saved_at.elapsed());
            renderer.set_shaders(&edited.data().shaders)?;
            renderer.set_art(edited.data())?;
            pixels = renderer.render(still)?;
            shown.push(saved_at.elapsed());
        }
        times.extend(&loaded);
        kinds.push(Reloaded {
            kind,
            loaded_ms: median_ms(loaded),
            shown_ms: median_ms(shown),
        });
    }
    Ok(Run {
        times,
        hash: format!("{:08x}", crc32fast::hash(&pixels)),
        extra: Some(Extra::Reload {
            adapter: gpu.adapter.get_info().name,
            software: gpu.is_software(),
            kinds,
        }),
    })
}
