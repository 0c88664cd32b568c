//! `bench watch` and `bench paths` do the work that they claim. Their times are not judged here.

use crate::support::Home;

#[test]
fn the_watch_workload_keeps_its_pests_coming_and_repeats_exactly() {
    let home = Home::new();
    let run = |count| {
        home.run(&format!("bench watch --count {count} --frames 150 --json"))
            .json()
            .remove(0)
    };
    let report = run(200);
    assert!(
        (190.0..=200.0).contains(&report["alive"].as_f64().unwrap()),
        "{report}"
    );
    assert_eq!(
        (&report["samples"], &report["hash"]),
        (&150.into(), &run(200)["hash"])
    );
    assert_ne!(report["hash"], run(1)["hash"]);
}

#[test]
fn the_paths_workload_reports_true_lengths() {
    let home = Home::new();
    home.write(
        "a.map",
        "\u{feff}type octile\r\nHeight 2\r\nwidth 6\r\nmap\r\n...@.. \r\n...T..\r\n\r\n",
    );
    let report = home
        .run("bench paths --map a.map --count 50 --json")
        .json()
        .remove(0);
    let routes = report["routes"].as_array().unwrap();
    assert_eq!(routes.len(), 50);
    for route in routes {
        let [from, to] =
            ["from", "to"].map(|end| [0, 1].map(|axis| route[end][axis].as_u64().unwrap()));
        let straight = from[0].abs_diff(to[0]) + from[1].abs_diff(to[1]) + 1;
        assert_eq!(
            route["cells"],
            if (from[0] < 3) == (to[0] < 3) {
                straight
            } else {
                0
            }
        );
    }
}

#[test]
fn a_bad_map_is_refused_with_its_line() {
    let home = Home::new();
    for (map, message) in [
        ("", "no `map` line"),
        ("height 8193", "line 1: a side is from 1 to 8192"),
        ("height 1;map", "line 2: `width` and `height`"),
        ("height 2;width 2;map;..", "ends after 1 of its 2 rows"),
        ("height 1;width 2;map;...", "line 4: this row has 3 cells"),
        ("height 1;width 2;map;.?", "line 4: '?'"),
        ("height 1;width 2;map;..;..", "line 5: there are more rows"),
        ("height 1;width 2;map;@@", "no open cell"),
    ] {
        home.write("a.map", map.replace(';', "\n"));
        home.run("bench paths --map a.map").refused(1, message);
    }
}
