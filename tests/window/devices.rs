//! Graphics devices that are missing, or go and come back.

use std::fs::{self, File};

use glam::Vec2;
use last_garden_render::Rect;

use super::{WINDOW, driver::Driver, is_sown, plain_garden, saved_when, shows_overlay};
use crate::support::{Home, desktop::Desktop, eventually};

#[test]
fn with_no_display_it_names_the_remedy() {
    let home = Home::new();
    home.run("").refused(1, "DISPLAY");
    assert!(!home.data_dir().exists());
    let log = fs::read_to_string(home.path("state/last-garden/error.log")).unwrap();
    assert!(log.contains("DISPLAY"), "{log}");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_adapter_it_names_the_remedy_and_other_commands_work() {
    let desktop = Desktop::new();
    desktop.home.import(&plain_garden());
    let run = |arguments: &[&str]| {
        let mut command = desktop.command_in_true_time();
        for list in [
            "VK_ICD_FILENAMES",
            "VK_DRIVER_FILES",
            "__EGL_VENDOR_LIBRARY_FILENAMES",
        ] {
            command.env(list, desktop.home.path("no-driver.json"));
        }
        let output = command.args(arguments).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        (output.status.code(), said.contains("mesa-vulkan-drivers"))
    };
    assert_eq!(run(&[]), (Some(1), true));
    assert_eq!(run(&["shot", "begin", "--out", "a.png"]), (Some(1), true));
    assert_eq!(run(&["save", "check"]), (Some(0), false));
}

#[test]
#[ignore = "needs Xvfb, xdotool, a C compiler and a Vulkan adapter"]
fn a_lost_surface_or_device_is_rebuilt_and_play_goes_on() {
    let desktop = Desktop::new();
    let home = &desktop.home;
    let mut garden = plain_garden();
    garden.settings.reduced_motion = true;
    home.import(&garden);
    let mut command = desktop.command_in_true_time();
    command.stderr(File::create(home.path("log")).unwrap());
    let driver = Driver::under(&mut command, home);
    let window = desktop.open_with(command);
    window.press("s");
    window.until("the settings", shows_overlay);
    // It draws until the dialog has settled, and then not at all.
    let before = eventually("the frames stop", || {
        let (frames, picture) = (driver.frames(), window.picture());
        std::thread::sleep(std::time::Duration::from_millis(700));
        (driver.frames() == frames).then_some(picture)
    });
    let whole = Rect::new(Vec2::ZERO, WINDOW.as_vec2());
    // A window that is uncovered must be drawn again, though nothing in it has changed.
    let repaint = || drop(desktop.tool("xrefresh", ""));
    let expect_the_same_picture = || {
        window.until("the same overlay, words and all", |image| {
            image.changed_share(&before, whole) < 0.0005
        });
    };

    for order in [
        "lose-surface",
        "lose-at-acquire",
        "lose-at-submit",
        "lose-at-present",
    ] {
        driver.order(order);
        repaint();
        driver.until_obeyed(order);
        driver.until_a_frame_is_shown_after(repaint);
        expect_the_same_picture();
    }

    // A driver that is being reset offers no device for a while, and the first is lost at once.
    for order in ["stay-away", "lose-at-configure", "lose-at-submit"] {
        driver.order(order);
    }
    repaint();
    eventually("a refusal", || (driver.refusals() > 0).then_some(()));
    driver.withdraw("stay-away");
    driver.until_obeyed("lose-at-configure");
    driver.until_a_frame_is_shown_after(repaint);
    expect_the_same_picture();

    window.press("Escape Return Return");
    saved_when(home, "the sowing", |saved| is_sown(saved, 0));
    window.close();
    let log = fs::read_to_string(home.path("log")).unwrap();
    assert_eq!(log.matches("device again").count(), 5, "{log}");
    assert!(!log.contains("panicked") && !log.contains("ERROR"), "{log}");
}

#[test]
#[ignore = "needs a C compiler, and Vulkan and GL adapters"]
fn doctor_says_which_adapter_is_taken_and_why() {
    let home = Home::new();
    let doctor = |command: &mut std::process::Command| {
        String::from_utf8(
            command
                .env_remove("WGPU_BACKEND")
                .arg("doctor")
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    };
    let adapter_in = |said: &str| {
        let line = said.lines().find(|it| it.starts_with("adapter:")).unwrap();
        line["adapter:".len()..]
            .trim()
            .rsplit_once(", ")
            .unwrap()
            .0
            .to_owned()
    };
    let usual = doctor(&mut home.command());
    assert!(
        adapter_in(&usual).ends_with("on vulkan") && usual.contains("on gl is there too"),
        "{usual}"
    );

    let mut refused = home.command();
    Driver::under(&mut refused, &home).order("stay-away");
    let said = doctor(&mut refused);
    assert!(said.contains("on vulkan was tried first, but"), "{said}");
    let second = adapter_in(&said);
    assert!(second.ends_with("on gl"), "{said}");

    home.import(&plain_garden());
    let choice = serde_json::json!({"adapter": second}).to_string();
    fs::write(home.data_dir().join("computer.json"), choice).unwrap();
    let said = doctor(&mut home.command());
    assert!(
        adapter_in(&said) == second && said.contains("the one that was chosen"),
        "{said}"
    );
}
