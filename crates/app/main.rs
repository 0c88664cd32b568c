use std::process::ExitCode;

fn main() -> ExitCode {
    last_garden::run()
}
