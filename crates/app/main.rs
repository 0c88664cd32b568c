// A double click opens no console.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    last_garden::run()
}
