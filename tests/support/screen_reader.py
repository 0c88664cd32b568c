"""A screen reader that a test controls, which reaches the game through AT-SPI alone.

It answers each line of standard input with one line that starts "answer:", and never waits:

    focused      the name of the control that has the focus, or nothing
    focus NAME   asks for the focus on the button whose name starts so; "done" if there is one
    press NAME   presses that button; "done" if there is one
    middle NAME  the x and y of that button's middle, in the window's pixels

In between, it prints what it is told: each control that takes the focus, and each announcement.
"""

import sys

import pyatspi
from gi.repository import GLib

PRESSABLE = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON, pyatspi.ROLE_CHECK_BOX)


def tell(*words):
    print(*(word.replace("\n", " ") for word in words), flush=True)


def on_focus(event):
    if event.detail1:
        tell("focus:", event.source.name, "|", event.source.description)


def on_announcement(event):
    tell("said:", event.any_data)


def find(holds):
    return pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), holds)


def has_focus(node):
    is_control = node.getRole() != pyatspi.ROLE_FRAME
    return is_control and node.getState().contains(pyatspi.STATE_FOCUSED)


def answer(verb, name):
    if verb == "focused":
        control = find(has_focus)
        return "" if control is None else control.name
    button = find(lambda node: node.getRole() in PRESSABLE and node.name.startswith(name))
    if button is None:
        return ""
    if verb == "middle":
        box = button.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return f"{box.x + box.width // 2} {box.y + box.height // 2}"
    if verb == "focus":
        button.queryComponent().grabFocus()
    else:
        button.queryAction().doAction(0)
    return "done"


def on_request(*_):
    request = sys.stdin.readline()
    if not request:
        pyatspi.Registry.stop()
        return False
    verb, _, name = request.strip().partition(" ")
    try:
        tell("answer:", answer(verb, name))
    except GLib.Error:
        # A control went while it was being looked at. The test asks again.
        tell("answer:", "")
    return True


pyatspi.Registry.registerEventListener(on_focus, "object:state-changed:focused")
pyatspi.Registry.registerEventListener(on_announcement, "object:announcement")
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT_IDLE, GLib.IO_IN | GLib.IO_HUP, on_request)
pyatspi.Registry.start()
