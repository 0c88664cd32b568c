//! A Vulkan driver that counts frames and fails when told to.

use std::{fs, process::Command};

use crate::support::{Home, checkout, eventually};

pub(super) struct Driver<'a>(&'a Home);

impl<'a> Driver<'a> {
    /// Builds it, and has `game` draw through it.
    pub(super) fn under(game: &mut Command, home: &'a Home) -> Self {
        let cc = || Command::new("cc");
        let loader = cc().arg("-print-file-name=libvulkan.so.1").output();
        let loader = String::from_utf8(loader.unwrap().stdout).unwrap();
        let folder = home.path("driver");
        home.write("driver/frames", "");
        home.write("driver/refusals", "");
        let built = cc()
            // Once unloaded, it would be passed over for the real loader of the same name.
            .args(["-shared", "-fPIC", "-Wl,-z,nodelete", "-w", "-o"])
            .arg(folder.join("libvulkan.so.1"))
            .arg(format!("-DLOADER=\"{}\"", loader.trim()))
            .arg(format!("-DFOLDER=\"{}\"", folder.display()))
            .arg(checkout().join("tests/window/driver.c"))
            .arg("-ldl")
            .status();
        assert!(built.unwrap().success());
        game.env("LD_LIBRARY_PATH", folder)
            .env("WGPU_BACKEND", "vulkan");
        Self(home)
    }

    pub(super) fn order(&self, order: &str) {
        self.0.write(&format!("driver/{order}"), "");
    }

    pub(super) fn withdraw(&self, order: &str) {
        fs::remove_file(self.0.path(&format!("driver/{order}"))).unwrap();
    }

    #[track_caller]
    pub(super) fn until_obeyed(&self, order: &str) {
        let path = self.0.path(&format!("driver/{order}"));
        eventually(order, || (!path.exists()).then_some(()));
    }

    pub(super) fn frames(&self) -> u64 {
        self.tally("frames")
    }

    /// How often a device has been asked for under the order `stay-away`.
    pub(super) fn refusals(&self) -> u64 {
        self.tally("refusals")
    }

    #[track_caller]
    pub(super) fn until_more_frames(&self, count: u64) {
        let enough = self.frames() + count;
        eventually("more frames", || (self.frames() >= enough).then_some(()));
    }

    #[track_caller]
    pub(super) fn until_a_frame_is_shown_after(&self, prompt: impl Fn()) {
        let before = self.frames();
        eventually("a frame", || {
            prompt();
            (self.frames() > before + 1).then_some(())
        });
    }

    fn tally(&self, name: &str) -> u64 {
        let path = self.0.path(&format!("driver/{name}"));
        fs::metadata(path).unwrap().len()
    }
}
