"""Plays as a screen reader does, through AT-SPI alone.

Each argument starts the name of a button. It waits for each in turn and presses it, and prints
what it is told on the way: each control that takes the focus, and each announcement.
"""

import sys

import pyatspi
from gi.repository import GLib

PRESSABLE = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON)

buttons = sys.argv[1:]
focused = None


def on_focus(event):
    global focused
    if event.detail1:
        focused = event.source.name
        print("focus:", focused, "|", event.source.description.replace("\n", " "), flush=True)


def on_announcement(event):
    print("said:", event.any_data, flush=True)


def is_next(node):
    return node.getRole() in PRESSABLE and node.name.startswith(buttons[0])


def step():
    if not buttons:
        pyatspi.Registry.stop()
    elif button := pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_next):
        if focused == button.name:
            button.queryAction().doAction(0)
            buttons.pop(0)
        else:
            button.queryComponent().grabFocus()
    return True


pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
GLib.timeout_add(300, step)
GLib.timeout_add_seconds(120, lambda: pyatspi.Registry.stop())
print("listening", flush=True)
pyatspi.Registry.start()
sys.exit(f"there was no button {buttons[0]!r}" if buttons else 0)
