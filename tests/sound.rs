//! The sound, as the executable renders it to a file and as the game plays it aloud.

#[cfg(target_os = "linux")]
mod aloud;
#[cfg(target_os = "linux")]
mod server;

use crate::support::Home;

fn render(home: &Home, arguments: &str) -> Vec<i16> {
    home.run(&format!("sound {arguments} --out out.wav")).ok();
    let wav = hound::WavReader::open(home.path("out.wav")).unwrap();
    assert_eq!((wav.spec().sample_rate, wav.spec().channels), (48_000, 2));
    wav.into_samples().map(Result::unwrap).collect()
}

/// As a share of full scale.
fn peak(samples: &[i16]) -> f32 {
    f32::from(
        samples
            .iter()
            .map(|sample| sample.unsigned_abs())
            .max()
            .unwrap_or(0),
    ) / 32768.0
}

#[test]
fn a_scene_is_rendered_to_length_and_repeatably() {
    let home = Home::new();
    let first = render(&home, "new-garden --seconds 3.25");
    assert_eq!(first.len(), 2 * 156_000);
    assert!(peak(&first) > 0.001);
    assert!(first == render(&home, "New-Garden --seconds 3.25"));
    assert!(first != render(&home, "new-garden --seconds 3.25 --seed 1"));
    assert!(first != render(&home, "remembered --seconds 3.25"));
    assert!(render(&home, "watch --seconds 1") != render(&home, "meadows --seconds 1"));
    assert_eq!(peak(&render(&home, "begin --seconds 3")), 0.0);
    assert!(!home.data_dir().exists());
}

#[test]
fn the_music_starts_almost_bare_and_fills_out() {
    let home = Home::new();
    let [bare, full] = ["new-garden", "remembered"].map(|scene| {
        let samples = render(&home, &format!("{scene} --only music --seconds 30"));
        samples
            .chunks(9600)
            .filter(|tenth| peak(tenth) > 0.02)
            .count()
    });
    assert!(
        bare > 20 && full > bare + 50,
        "{bare} and {full} tenths of a second"
    );
}

#[test]
fn each_whole_score_leaves_headroom_and_has_no_clicks() {
    for scene in ["remembered", "watch"] {
        let samples = render(&Home::new(), &format!("{scene} --effects --seconds 62"));
        assert!(
            (0.1..0.5).contains(&peak(&samples)),
            "{scene}: {}",
            peak(&samples)
        );
        // A step of one part in a hundred would give a sixth difference of 3,277.
        let left: Vec<_> = samples.into_iter().step_by(2).map(i32::from).collect();
        let corners = left
            .array_windows()
            .map(|[a, b, c, d, e, f, g]| (a + g - 6 * (b + f) + 15 * (c + e) - 20 * d).abs());
        let sharpest = corners.max().unwrap();
        assert!(sharpest < 2000, "{scene}: {sharpest}");
    }
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let home = Home::new();
    for seconds in ["0", "nan", "14401", "soon"] {
        home.run(&format!(
            "sound new-garden --out out.wav --seconds {seconds}"
        ))
        .refused(2, "above 0 and up to 14400");
    }
    home.run("sound moon --out out.wav")
        .refused(2, "new-garden");
    home.run("sound new-garden --out nowhere/out.wav")
        .refused(1, "nowhere/out.wav");
    home.write("edited/assets/sound/01-soil.yaml", "\nmusic: loud");
    for command in [
        "check edited",
        "--files edited sound new-garden --out out.wav",
    ] {
        home.run(command).refused(1, "01-soil.yaml:2:8: ");
    }
    home.write("edited/assets/sound/watch.yaml", "\n\nroom: big");
    home.run("check edited").refused(1, "watch.yaml:3:7: ");
    assert!(!home.path("out.wav").exists());
}

/// Three minutes take in a rest, the birds and every effect, and must cost no more than a moment.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[ignore = "needs libmemusage.so, from glibc"]
fn playing_allocates_nothing() {
    let home = Home::new();
    let allocations = |scene, seconds| {
        let mut command = home.command();
        command.args([
            "sound",
            scene,
            "--effects",
            "--out",
            "/dev/null",
            "--seconds",
            seconds,
        ]);
        // This comes with glibc, and prints a table of calls as the process exits.
        let output = command
            .env("LD_PRELOAD", "libmemusage.so")
            .output()
            .unwrap();
        let table = String::from_utf8(output.stderr).unwrap();
        let calls = table
            .lines()
            .filter(|row| row.contains("alloc|"))
            .map(|row| {
                row.split_whitespace()
                    .find_map(|cell| cell.parse::<u64>().ok())
                    .unwrap()
            });
        assert!(
            output.status.success() && calls.clone().count() == 3,
            "{table}"
        );
        calls.sum::<u64>()
    };
    for scene in ["remembered", "watch"] {
        assert_eq!(
            allocations(scene, "0.001"),
            allocations(scene, "180"),
            "{scene}"
        );
    }
}
