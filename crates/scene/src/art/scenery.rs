//! Loads all of `assets/scenery`, and only as much of it again as an edit calls for.

use std::collections::BTreeMap;
use std::sync::Arc;

use last_garden_content::{Content, Faults};

use super::cores::on_each_core;
use super::earning::{Earners, Paintings};
use super::loader::id_of;
use super::piece::{FOLDER, Surroundings};
use super::piece_file::PieceFile;
use super::{Art, Piece, Role, pages};

/// All that a piece is made from, besides its own file, the library and what earns it.
const SHARED: [&str; 3] = ["assets/picture.yaml", "assets/seasons", pages::FOLDER];

/// Every piece on every page, from back to front. `earlier` is the art before an edit.
pub(super) fn load(
    around: Surroundings<'_>,
    content: &Content,
    paintings: &Paintings,
    earlier: Option<&Art>,
) -> Result<Vec<Arc<Piece>>, Faults> {
    let (files, mut faults) = (around.loader.files, Faults::default());
    let mut earners = Earners::of(files, content, paintings, &mut faults)?;
    let (mut claims, mut paths) = (Vec::new(), BTreeMap::new());
    for path in files.paths_under(FOLDER, "yaml") {
        let id = id_of(path);
        if let Some(first) = paths.insert(id.clone(), path) {
            let first = files.fault(first, "").path;
            let message = format!("`{id}` is also drawn in {first}; remove one of the two");
            faults.push(files.fault(path, message));
            continue;
        }
        claims.push((path, earners.unclaimed.remove(&id)));
    }
    let paints_alike = earlier.is_some_and(|art| {
        art.draws_as(around.loader)
            && art.seasons.are_named_as(around.seasons)
            && SHARED.iter().all(|path| art.files.agree_under(path, files))
    });
    let unedited = |path: &str| {
        let art = earlier?;
        let piece = art.originals().find(|piece| piece.path == path)?;
        let is_same = art.files.bytes(path) == files.bytes(path)
            && art.files.path_on_disk(path) == files.path_on_disk(path);
        is_same.then_some(piece)
    };
    // Such files will not be edited, so no drawing need be kept or tried in every season.
    let is_trusted = matches!(paintings, Paintings::Unread(_));
    let loaded = on_each_core(&claims, |(path, earner)| {
        let earner = earner.as_ref();
        let file = match unedited(path) {
            Some(piece) if paints_alike && piece.suits(earner) => return Ok(Arc::clone(piece)),
            Some(piece) if piece.file.has_drawings() => Arc::clone(&piece.file),
            Some(_) | None => Arc::new(PieceFile::read(files, path)?),
        };
        Piece::paint(around, (path, file), earner, &earners, is_trusted).map(Arc::new)
    });
    let originals = Vec::from_iter(loaded.into_iter().filter_map(|it| faults.keep(it)));
    for piece in &originals {
        // An override's cards need not come from the people who are drawn beneath it.
        if let Role::Sender(id) = &piece.role
            && content.sender(id).is_none()
            && files.layer_of(&piece.path) > 0
        {
            faults.push(files.fault(
                &piece.path,
                format!("this is never seen: no card is `from: {id}`"),
            ));
        }
    }
    let in_shed = originals.iter().filter_map(|piece| piece.in_shed.clone());
    let mut pieces = Vec::from_iter(originals.iter().cloned().chain(in_shed));
    (earners.unclaimed.into_values()).for_each(|earner| faults.push(earner.missing));
    pieces.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    faults.or_ok(pieces)
}
