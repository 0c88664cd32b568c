//! What Windows needs that winit and the standard library do not do.

use std::{thread, time::Duration};

use winsafe::{self as w, co, gui, prelude::*};

/// Windows ends the process as soon as every window has answered, and asks the player after five seconds.
const TIME_TO_SAVE: Duration = Duration::from_secs(4);

/// The executable has no console of its own, so a command prints in the one that it was typed in.
/// Handles that have been redirected stay as they are.
pub(crate) fn join_the_terminal() {
    w::AttachConsole(w::PidParent::Parent).ok();
}

/// Calls `close` as the player logs off or shuts down. winit passes neither on, so an unseen window
/// of our own listens for them.
pub(crate) fn on_logging_off(close: impl Fn() + Send + 'static) -> std::io::Result<()> {
    let listen = move || {
        let window = gui::WindowMain::new(gui::WindowMainOpts::default());
        window.on().wm_end_session(move |session| {
            if session.is_session_being_ended {
                close();
                thread::sleep(TIME_TO_SAVE);
            }
            Ok(())
        });
        if let Err(error) = window.run_main(Some(co::SW::HIDE)) {
            log::warn!("the garden will not be saved on logging off: {error}");
        }
    };
    thread::Builder::new()
        .name("session".into())
        .spawn(listen)
        .map(drop)
}
