//! Finds the shaders and their textures among the game's files.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Set;
use crate::imports::{Joined, Reader, TextureRequest};
use crate::paper::Tooth;
use crate::program::Program;
use crate::shader::Shader;
use crate::texture::{Digest, Texture};
use crate::{EffectName, ShaderFault, guard};

pub(super) const EFFECTS: &str = "shaders/effects/";
const CURL: &str = "shaders/curl.wgsl";
const POST: &str = "shaders/post.wgsl";
const TEXTURES: &str = "assets/textures/";
const PAPER: &str = "assets/textures/paper.png";

/// The files that shaders are loaded from, by paths such as `shaders/mark.wgsl`.
pub trait ShaderFiles {
    /// Every path, in any order.
    fn paths(&self) -> Vec<&str>;
    /// A file's text, or the reason that it cannot be had.
    fn text(&self, path: &str) -> Result<String, String>;
    /// The same for its bytes.
    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, String>;
}

pub(super) struct TextOnly<'a>(pub(super) Reader<'a>);

impl ShaderFiles for TextOnly<'_> {
    fn paths(&self) -> Vec<&str> {
        Vec::new()
    }

    fn text(&self, path: &str) -> Result<String, String> {
        self.0(path)
    }

    fn bytes(&self, path: &str) -> Result<Cow<'_, [u8]>, String> {
        Ok(self.0(path)?.into_bytes().into())
    }
}

pub(super) fn load(
    files: &dyn ShaderFiles,
    earlier: Option<&Set>,
) -> Result<Set, Vec<ShaderFault>> {
    let paths = files.paths();
    let matching = |start: &'static str, end: &'static str| {
        paths.iter().copied().filter(move |path| {
            let path = path.to_lowercase();
            path.starts_with(start) && path.ends_with(end) && !path[start.len()..].contains("/.")
        })
    };
    let mut loader = Loader {
        files,
        earlier,
        texture_paths: matching(TEXTURES, ".png").collect(),
        textures: BTreeMap::new(),
        texts: RefCell::default(),
        faults: Vec::new(),
    };
    let fixed =
        Program::FIXED.map(|program| loader.shader(program, &Joined::path_of(program.file())));
    let curl = (matching(CURL, CURL).next()).and_then(|_| loader.shader(Program::Curl, CURL));
    let post = (matching(POST, POST).next()).and_then(|path| loader.shader(Program::Post, path));
    let mut effects: BTreeMap<_, Arc<Shader>> = BTreeMap::new();
    for path in matching(EFFECTS, ".wgsl") {
        let shader = loader.shader(Program::Effect, path);
        if let Some(twin) = shader.and_then(|shader| effects.insert(EffectName::new(path), shader))
        {
            let message = format!(
                "{} has the same name; remove one of the two",
                twin.source.own_path
            );
            loader.faults.push(ShaderFault::new(path, 1, 1, message));
        }
    }
    let paper = matching(PAPER, PAPER).next();
    let tooth = paper.and_then(|path| loader.tooth(path));
    let is_unused = |path: &&str| !loader.textures.contains_key(path) && Some(*path) != paper;
    let unused: Vec<_> = matching(TEXTURES, ".png").filter(is_unused).collect();
    for path in &unused {
        let verified = files.bytes(path).and_then(|bytes| Texture::verify(&bytes));
        loader.keep(verified.map_err(|why| ShaderFault::new(path, 1, 1, why)));
    }
    if !loader.faults.is_empty() {
        return Err(loader.faults);
    }
    Ok(Set {
        fixed: fixed.into_iter().flatten().collect(),
        curl,
        post,
        effects,
        tooth,
        texts: loader.texts.into_inner(),
        unused_textures: unused.into_iter().map(String::from).collect(),
    })
}

/// The program's own file comes first, so that a name declared twice is laid to the artist's.
pub(super) fn join(
    program: Program,
    own_path: &str,
    reader: Reader<'_>,
) -> Result<Joined, ShaderFault> {
    let [frame, guard] = [program.file(), guard::FILE].map(Joined::path_of);
    let paths = match program.artists_function() {
        Some(_) => [frame, guard, own_path.into()],
        None => [frame, own_path.into(), guard],
    };
    Joined::read(paths, own_path, reader)
}

struct Loader<'a> {
    files: &'a dyn ShaderFiles,
    earlier: Option<&'a Set>,
    texture_paths: Vec<&'a str>,
    /// Those that have been asked for, by path.
    textures: BTreeMap<&'a str, Result<Texture, ShaderFault>>,
    texts: RefCell<BTreeMap<String, String>>,
    faults: Vec<ShaderFault>,
}

impl<'a> Loader<'a> {
    /// A fault in a shared import is reported once.
    fn keep<T>(&mut self, result: Result<T, ShaderFault>) -> Option<T> {
        let note = |fault| {
            if !self.faults.contains(&fault) {
                self.faults.push(fault);
            }
        };
        result.map_err(note).ok()
    }

    fn earlier_shaders(&self) -> impl Iterator<Item = &'a Shader> + use<'a> {
        self.earlier.into_iter().flat_map(Set::all).map(Arc::as_ref)
    }

    fn shader(&mut self, program: Program, path: &str) -> Option<Arc<Shader>> {
        let read = |path: &str| {
            let text = self.files.text(path)?;
            self.texts.borrow_mut().insert(path.into(), text.clone());
            Ok(text)
        };
        let shader = join(program, path, &read).and_then(|source| {
            let textures = source
                .textures
                .iter()
                .map(|request| self.requested(request));
            let textures = textures.collect::<Result<_, _>>()?;
            let earlier = self.earlier_shaders().find(|it| it.source.own_path == path);
            Shader::new(program, source, textures, earlier)
        });
        self.keep(shader).map(Arc::new)
    }

    fn requested(
        &mut self,
        TextureRequest { file, place }: &TextureRequest,
    ) -> Result<Texture, ShaderFault> {
        let name = |path: &str| {
            let path = path.to_lowercase();
            let name = path.strip_prefix(TEXTURES).unwrap_or(&path);
            name.strip_suffix(".png").unwrap_or(name).to_owned()
        };
        let Some(&path) = self
            .texture_paths
            .iter()
            .find(|path| name(path) == name(file))
        else {
            let message = format!("there is no {TEXTURES}{}.png", name(file));
            return Err(ShaderFault {
                message,
                ..place.clone()
            });
        };
        let (files, mut earlier) = (
            self.files,
            self.earlier_shaders().flat_map(|it| &it.textures),
        );
        let decode = || {
            let texture = files.bytes(path).and_then(|bytes| {
                let digest = Digest::of(&bytes);
                let same = earlier.find(|texture| texture.digest() == digest);
                same.cloned().map_or_else(|| Texture::decode(&bytes), Ok)
            });
            texture.map_err(|why| ShaderFault::new(path, 1, 1, why))
        };
        self.textures.entry(path).or_insert_with(decode).clone()
    }

    fn tooth(&mut self, path: &str) -> Option<Tooth> {
        let earlier = self.earlier.and_then(|set| set.tooth.as_ref());
        let tooth = self.files.bytes(path).and_then(|bytes| {
            match earlier.filter(|tooth| tooth.digest == Digest::of(&bytes)) {
                Some(same) => Ok(same.clone()),
                None => Ok(Tooth::of(&Texture::decode(&bytes)?)),
            }
        });
        self.keep(tooth.map_err(|why| ShaderFault::new(path, 1, 1, why)))
    }
}
