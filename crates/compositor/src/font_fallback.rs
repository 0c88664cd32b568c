//! Characters that the book face lacks are drawn with one of the system's fonts, or failing that
//! as their code points. Nothing is read until a text has such a character.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use egui::{
    Color32, ColorImage, Context, FontData, FontDefinitions, FontFamily, FontId,
    epaint::text::{
        FallbackRequest, FontInsert, FontPriority, FontProvider, Fonts, GlyphBitmap,
        GlyphRasterizer, GlyphRasterizerRequest, InsertFontFamily, RasterizedGlyph, TextOptions,
    },
    mutex::Mutex,
    vec2,
};
use fontdb::{Database, FaceInfo, Style, Weight};
use last_garden_content::{Face, Files, Language};
use skrifa::{FontRef, MetadataProvider};

/// The size of a code point's digits, beside the text round them.
const CODE_POINT_SCALE: f32 = 0.8;

/// Chinese, Japanese and Korean draw the same characters differently. These parts of a font's name
/// tell whose it is, on Linux, Windows and macOS.
const MARKS: [(&str, &[&str]); 4] = [
    (
        "ja",
        &["jp", "ipa", "vl-", "yumin", "yugothic", "meiryo", "hiramin"],
    ),
    ("ko", &["kr", "nanum", "malgun", "batang", "applesd"]),
    ("zh-Hant", &["tc-", "jhenghei", "mingliu"]),
    ("zh", &["sc-", "wenquanyi", "yahei", "simsun"]),
];

fn marks_of(language: &Language) -> &'static [&'static str] {
    let suits = |tag: &str| tag.parse().is_ok_and(|it| language.falls_back_to(&it));
    (MARKS.iter().find(|(tag, _)| suits(tag))).map_or(&[], |(_, marks)| marks)
}

/// Makes every text in `ctx` legible. Code points are written in the book face from `files`.
pub fn install_font_fallback(ctx: &Context, files: &Files) {
    ctx.set_font_providers(vec![Arc::new(SystemFonts {
        marks: marks_of(files.language()),
        ..SystemFonts::default()
    })]);
    let files = files.clone();
    ctx.add_glyph_rasterizer(GlyphRasterizer::new("code points", move |request| {
        draw_code_points(&files.bytes(Face::Regular.path()).ok()?, request)
    }));
}

#[derive(Default)]
struct SystemFonts {
    /// Those of the language that is read.
    marks: &'static [&'static str],
    database: OnceLock<Database>,
    /// By name, so that upright and italic text share one copy.
    loaded: Mutex<BTreeMap<String, FontData>>,
}

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let wanted = request.cluster.chars().next()?;
        let database = self.database.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let mut faces = Vec::from_iter(database.faces());
        faces.sort_by_cached_key(|face| unlikeness(face, self.marks));
        let face = faces.into_iter().find(|face| {
            let has_it = |bytes: &[u8], index| has_outline(bytes, index, wanted);
            database.with_face_data(face.id, has_it) == Some(true)
        })?;

        let name = format!("system:{}", face.post_script_name);
        let mut loaded = self.loaded.lock();
        if !loaded.contains_key(&name) {
            let copy = |bytes: &[u8], index| FontData::from_blob(Arc::new(bytes.to_vec()), index);
            loaded.insert(name.clone(), database.with_face_data(face.id, copy)?);
        }
        Some(FontInsert {
            data: loaded.get(&name)?.clone(),
            name,
            families: vec![InsertFontFamily {
                family: request.family.clone(),
                priority: FontPriority::Lowest,
            }],
        })
    }
}

/// How unlike the book face it is. The name makes the choice the same on every run.
fn unlikeness<'a>(face: &'a FaceInfo, marks: &[&str]) -> impl Ord + use<'a> {
    let name = face.post_script_name.to_lowercase();
    (
        !marks.iter().any(|mark| name.contains(mark)),
        face.style != Style::Normal,
        face.weight.0.abs_diff(Weight::NORMAL.0),
        face.monospaced,
        !name.contains("serif"),
        &face.post_script_name,
    )
}

/// egui draws nothing for a glyph that is only a bitmap, as colour emoji are.
fn has_outline(bytes: &[u8], index: u32, wanted: char) -> bool {
    FontRef::from_index(bytes, index).is_ok_and(|font| {
        let glyph = font.charmap().map(wanted);
        glyph.is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
    })
}

/// Such as `[U+5EAD]`, as one glyph. The text itself is unchanged, for copying and screen readers.
fn draw_code_points(face: &[u8], request: &GlyphRasterizerRequest<'_>) -> Option<RasterizedGlyph> {
    let chars = request.cluster.chars().filter(|it| !it.is_control());
    let text = String::from_iter(chars.map(|it| format!("[U+{:04X}]", u32::from(it))));
    let mut definitions = FontDefinitions::empty();
    let data = Arc::new(FontData::from_owned(face.to_vec()));
    definitions.font_data.insert("book".into(), data);
    (definitions.families).insert(FontFamily::Proportional, vec!["book".into()]);
    let mut fonts = Fonts::new(TextOptions::default(), definitions);
    let font = FontId::proportional(request.font_size_px * CODE_POINT_SCALE);
    let galley = (fonts.with_pixels_per_point(1.0)).layout_no_wrap(text, font, Color32::WHITE);
    let glyphs = &galley.rows.first()?.glyphs;
    let baseline = glyphs.first()?.pos.y.round();

    let size = galley.size().ceil();
    let mut image = ColorImage::filled([size.x as usize, size.y as usize], Color32::TRANSPARENT);
    let atlas = fonts.image();
    for glyph in glyphs {
        let corner = (glyph.pos + glyph.uv_rect.offset).round();
        let [min, max] = [glyph.uv_rect.min, glyph.uv_rect.max].map(|it| it.map(usize::from));
        for (y, row) in (corner.y as usize..image.height()).zip(min[1]..max[1]) {
            for (x, column) in (corner.x as usize..image.width()).zip(min[0]..max[0]) {
                image[(x, y)] = image[(x, y)].blend(atlas[(column, row)]);
            }
        }
    }
    Some(RasterizedGlyph {
        bitmap: GlyphBitmap {
            image,
            offset_px: vec2(0.0, -baseline),
            is_color: false,
        },
        advance_px: size.x,
    })
}
