//! Listens to every gamepad, on a thread that sleeps until one is touched.

use std::{io, thread};

use gilrs::{Axis, Button, EventType, Gilrs};
use last_garden_ui::{PadButton, PadEvent};

const BUTTONS: [(Button, PadButton); 16] = [
    (Button::South, PadButton::South),
    (Button::East, PadButton::East),
    (Button::West, PadButton::West),
    (Button::North, PadButton::North),
    (Button::DPadUp, PadButton::Up),
    (Button::DPadDown, PadButton::Down),
    (Button::DPadLeft, PadButton::Left),
    (Button::DPadRight, PadButton::Right),
    (Button::LeftTrigger, PadButton::LeftShoulder),
    (Button::RightTrigger, PadButton::RightShoulder),
    (Button::LeftTrigger2, PadButton::LeftTrigger),
    (Button::RightTrigger2, PadButton::RightTrigger),
    (Button::Select, PadButton::Select),
    (Button::Start, PadButton::Start),
    (Button::LeftThumb, PadButton::LeftStick),
    (Button::RightThumb, PadButton::RightStick),
];

/// Pads may be plugged in at any time. `tell` returns whether anyone is still listening.
pub(super) fn listen(tell: impl Fn(PadEvent) -> bool + Send + 'static) -> io::Result<()> {
    let follow = move || {
        // Rumble would have a thread of its own waking twenty times a second.
        let mut pads = match gilrs::GilrsBuilder::new()
            .with_force_feedback(false)
            .build()
        {
            Ok(pads) => pads,
            Err(error) => return log::info!("no gamepads: {error}"),
        };
        while next(&mut pads).is_none_or(&tell) {}
    };
    thread::Builder::new()
        .name("gamepads".into())
        .spawn(follow)
        .map(drop)
}

#[expect(
    clippy::wildcard_enum_match_arm,
    reason = "the game has no use for gilrs's other events"
)]
fn next(pads: &mut Gilrs) -> Option<PadEvent> {
    let event = pads.next_event_blocking(None)?;
    let ours = |theirs| {
        BUTTONS
            .into_iter()
            .find_map(|(its, ours)| (its == theirs).then_some(ours))
    };
    match event.event {
        EventType::ButtonPressed(button, _) => ours(button).map(PadEvent::Pressed),
        EventType::ButtonReleased(button, _) => ours(button).map(PadEvent::Released),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            let pad = pads.gamepad(event.id);
            Some(PadEvent::Stick(
                [Axis::LeftStickX, Axis::LeftStickY]
                    .map(|axis| pad.value(axis))
                    .into(),
            ))
        }
        EventType::Disconnected => Some(PadEvent::Gone),
        _ => None,
    }
}
