//! Every entry point of the game's shaders and its packs', written for each back end that ships.

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use naga::{
    Module, ShaderStage,
    back::{glsl, hlsl, msl, pipeline_constants, spv},
    valid::{Capabilities, ModuleInfo, ValidationFlags, Validator},
};
use walkdir::WalkDir;

use crate::{ShaderFiles, Shaders, guard::NotFinite};

/// The checkout's shaders, under those of a pack.
struct OnDisk(Vec<(String, Vec<u8>)>);

impl ShaderFiles for OnDisk {
    fn paths(&self) -> Vec<&str> {
        Vec::from_iter(BTreeSet::from_iter(
            self.0.iter().map(|(path, _)| path.as_str()),
        ))
    }

    fn text(&self, path: &str) -> Result<String, String> {
        Ok(String::from_utf8(self.bytes(path)?.into_owned()).unwrap())
    }

    fn bytes(&self, path: &str) -> Result<std::borrow::Cow<'_, [u8]>, String> {
        let found = self.0.iter().rfind(|(its, _)| its == path);
        Ok(found.ok_or("there is no such file")?.1.as_slice().into())
    }
}

struct EntryPoint {
    name: String,
    stage: ShaderStage,
    /// For messages.
    label: String,
    module: Module,
    info: ModuleInfo,
}

fn entry_points() -> Vec<EntryPoint> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let read = |root: &Path| {
        let files = ["shaders", "assets/textures"].map(|it| WalkDir::new(root.join(it)));
        let files = (files.into_iter().flatten().flatten()).filter(|it| it.file_type().is_file());
        Vec::from_iter(files.map(|file| {
            let path = file.path().strip_prefix(root).unwrap().to_str().unwrap();
            (path.replace('\\', "/"), fs::read(file.path()).unwrap())
        }))
    };
    let packs = fs::read_dir(checkout.join("packs"))
        .unwrap()
        .map(|it| read(&it.unwrap().path()));
    let (mut seen, mut all) = (Vec::new(), Vec::new());
    for pack in [Vec::new()].into_iter().chain(packs) {
        let shaders = Shaders::load_all(&OnDisk([read(&checkout), pack].concat()), None).unwrap();
        for shader in shaders.all() {
            if seen.contains(&shader.source.text) {
                continue;
            }
            seen.push(shader.source.text.clone());
            let module = shader.module(NotFinite::Erased);
            // No capability at all is the least that any back end offers.
            let info = Validator::new(ValidationFlags::all(), Capabilities::empty())
                .validate(&module)
                .unwrap();
            for entry in &module.entry_points {
                let wanted = Some((entry.stage, entry.name.as_str()));
                let (module, info) = pipeline_constants::process_overrides(
                    &module,
                    &info,
                    wanted,
                    &Default::default(),
                )
                .unwrap();
                all.push(EntryPoint {
                    name: entry.name.clone(),
                    stage: entry.stage,
                    label: format!("{} in {}", entry.name, shader.source.own_path),
                    module: module.into_owned(),
                    info: info.into_owned(),
                });
            }
        }
    }
    assert!(all.len() >= 20, "{}", all.len());
    all
}

impl EntryPoint {
    fn hlsl(&self) -> String {
        let (mut text, options, pipeline) =
            (String::new(), hlsl::Options::default(), Default::default());
        let written =
            hlsl::Writer::new(&mut text, &options, &pipeline).write(&self.module, &self.info, None);
        let names = written.expect(&self.label).entry_point_names;
        assert!(names.iter().all(Result::is_ok), "{}: {names:?}", self.label);
        text
    }

    fn msl(&self) -> String {
        let options = msl::Options {
            lang_version: (2, 0),
            ..Default::default()
        };
        let (text, written) =
            msl::write_string(&self.module, &self.info, &options, &Default::default())
                .expect(&self.label);
        assert!(
            written.entry_point_names.iter().all(Result::is_ok),
            "{}",
            self.label
        );
        text
    }

    fn glsl(&self) -> String {
        let (mut text, options) = (String::new(), glsl::Options::default());
        let pipeline = glsl::PipelineOptions {
            shader_stage: self.stage,
            entry_point: self.name.clone(),
            multiview: None,
        };
        let writer = glsl::Writer::new(
            &mut text,
            &self.module,
            &self.info,
            &options,
            &pipeline,
            Default::default(),
        );
        writer.expect(&self.label).write().expect(&self.label);
        text
    }

    fn spir_v(&self) -> Vec<u32> {
        spv::write_vec(&self.module, &self.info, &Default::default(), None).expect(&self.label)
    }
}

#[test]
fn each_entry_point_is_written_as_hlsl_msl_glsl_and_spir_v() {
    for entry in entry_points() {
        let is_vertex = entry.stage == ShaderStage::Vertex;
        let marks = if is_vertex {
            ["SV_Position", "[[position", "gl_Position"]
        } else {
            ["SV_Target", "[[color(0)]]", "_fs2p_"]
        };
        for (text, mark) in [entry.hlsl(), entry.msl(), entry.glsl()]
            .into_iter()
            .zip(marks)
        {
            assert!(text.contains(mark), "{} has no {mark}", entry.label);
        }
        assert!(entry.spir_v().len() > 100);
    }
}

/// There is no validator for MSL outside macOS.
#[test]
#[ignore = "needs glslangValidator and spirv-val"]
fn the_khronos_validators_accept_the_glsl_the_hlsl_and_the_spir_v() {
    let folder = tempfile::tempdir().unwrap();
    for entry in entry_points() {
        let validate = |command: &str, bytes: &[u8]| {
            fs::write(folder.path().join("shader"), bytes).unwrap();
            let mut words = command.split(' ');
            let mut tool = Command::new(words.next().unwrap());
            let output = tool
                .args(words)
                .arg("shader")
                .current_dir(&folder)
                .output()
                .unwrap();
            let said = [output.stdout, output.stderr].concat();
            assert!(
                output.status.success(),
                "{command}, {}: {}",
                entry.label,
                String::from_utf8_lossy(&said)
            );
        };
        let stage = if entry.stage == ShaderStage::Vertex {
            "vert"
        } else {
            "frag"
        };
        validate(
            &format!("glslangValidator -S {stage}"),
            entry.glsl().as_bytes(),
        );
        validate(
            &format!("glslangValidator -D -V -S {stage} -e {}", entry.name),
            entry.hlsl().as_bytes(),
        );
        validate("spirv-val", bytemuck::cast_slice(&entry.spir_v()));
    }
}
