//! Each stated limit, with the process's memory and processor time capped.

use std::process::Command;

use serde_json::json;

use crate::support::{
    Home, Ran, original,
    seal::{sealed, unsealed},
};

const MIB: usize = 1 << 20;
/// Only to end a run whose time grows too fast. An unoptimised build needs far less.
const CPU_SECONDS: u32 = 120;

fn capped(home: &Home, memory_mib: usize, arguments: &str) -> Ran {
    let game = home.command();
    let mut command = Command::new("prlimit");
    command
        .arg(format!("--data={}", memory_mib * MIB))
        .arg(format!("--cpu={CPU_SECONDS}"))
        .arg(game.get_program())
        .args(game.get_args())
        .args(arguments.split(' '))
        .current_dir(home.path(""));
    command.output().unwrap().into()
}

/// `start`, then as many of `filler` as fit within `limit` bytes.
fn filled(start: &str, filler: &str, limit: usize) -> String {
    start.to_owned() + &filler.repeat((limit - start.len()) / filler.len())
}

#[test]
fn endless_input_is_refused_without_being_read() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("art/shaders")).unwrap();
    let huge = std::fs::File::create(home.path("art/shaders/mark.wgsl")).unwrap();
    huge.set_len(1 << 36).unwrap();
    for (arguments, limit) in [
        ("save import /dev/zero", "4 MiB"),
        ("simulate /dev/zero", "16 MiB"),
        ("check art", "4 MiB"),
        ("bench paths --map /dev/zero", "65 MiB"),
        ("bench paths --baseline /dev/zero", "128 MiB"),
    ] {
        capped(&home, 400, arguments).refused(1, limit);
    }
}

#[test]
fn the_largest_script_is_played() {
    let home = Home::new();
    home.write(
        "script.txt",
        filled("", "harvest 16 # is refused\n", 16 * MIB - 5) + "show\n",
    );
    let shown = capped(&home, 200, "simulate script.txt").json();
    assert_eq!(
        shown[0]["refused"].as_array().unwrap().len(),
        (16 * MIB - 5) / 24
    );
}

#[test]
fn the_largest_copy_is_imported_whole() {
    let home = Home::new();
    home.simulate("--export new.txt", "");
    let mut garden = unsealed(&std::fs::read_to_string(home.path("new.txt")).unwrap());
    let unknown: Vec<_> = (0..184_000).map(|n| format!("later.{n:08}")).collect();
    garden["harvestedFragmentIds"] = json!(unknown);
    let copy = sealed(&garden);
    assert!(
        (39 * MIB / 10..4 * MIB).contains(&copy.len()),
        "{}",
        copy.len()
    );
    home.write("large.txt", copy);
    capped(&home, 200, "save import large.txt").ok();
    assert_eq!(home.saved().unwrap().harvested_fragment_ids, unknown);
}

#[test]
fn the_largest_shader_and_fragment_are_checked() {
    let home = Home::new();
    let (shader, fragment) = (
        "shaders/card.wgsl",
        "content/words/en/01-soil/fragments/cake.md",
    );
    home.write(
        &format!("art/{shader}"),
        filled(
            &original(shader),
            "#import \"lib/noise.wgsl\"\n// -\n",
            4 * MIB,
        ),
    );
    home.write(
        &format!("art/{fragment}"),
        filled(&original(fragment), "\nMore cake.\n", 4 * MIB),
    );
    let counts = capped(&home, 200, "check art --json").json();
    assert!(counts[0]["words"].as_u64().unwrap() > 690_000);
}

#[test]
fn a_file_that_would_grow_without_end_is_refused() {
    let levels = (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1));
    let aliases = format!("a0: &a0 [{{use: tuft}}]\n{}", String::from_iter(levels));
    let parts = format!(
        "parts:\n{}",
        aliases
            .lines()
            .map(|line| format!("  {line}\n"))
            .collect::<String>()
    );
    for (path, text) in [
        ("assets/parts/more.yaml", aliases),
        ("assets/plants/yarrow.yaml", parts),
        (
            "assets/plants/yarrow.yaml",
            filled("draw: ", "[{with: ", 4 * MIB),
        ),
        ("shaders/card.wgsl", filled("const A = ", "(", 4 * MIB)),
    ] {
        let home = Home::new();
        home.write(&format!("art/{path}"), text);
        capped(&home, 400, "check art").refused(1, path);
    }
}
