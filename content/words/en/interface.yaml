# The words of the interface. A name in braces is a value that the game fills in.
# Where a count is given, `one` and `other` are its plural forms.

title: The Last Garden
title-word: remember
begin: Begin
begin-help: The arrows move about the bed, Enter acts and Tab reaches the other controls. Press {key} at any time to hear how things stand.
close: Close
cancel: Cancel
go-on: Go on

quoted: “{text}”
sentence: "{text}."
list-of-more: "{items}, {next}"
list-of-last: "{items} and {last}"
percent: "{number}%"
times: ×{factor}
gain: +{amount}
clock-time: "{minutes}:{seconds}"
minutes: {one: 1 minute, other: "{count} minutes"}
about-minutes: {one: under a minute, other: "about {count} minutes"}
seconds: {one: 1 second, other: "{count} seconds"}
hours: {one: 1 hour, other: "{count} hours"}
days: {one: 1 day, other: "{count} days"}
with-key: "{action} ({key})"

# The corners of the picture
pigment: "{amount} pigment"
memories-in-soil: {one: 1 memory in the soil, other: "{count} memories in the soil"}
soil-resting: The soil is resting
tend: Tend
mendings: Mendings
layouts: Layouts
journal: Journal
journal-unread: {one: "Journal, 1 unread", other: "Journal, {count} unread"}
talk: Go to the gate
look-out: Open the book
look-back: Back to the bed
settings: Settings
compost: Compost
harvest: Harvest
mute: Mute
book: Book
earlier-page: Earlier
later-page: Later
save-page: Save this page
page-count: "{painted} of {all} remembered"
page-news: "{title}. {about} {count}."
page-keys: The arrows or the wheel turn the pages, and Tab goes from thing to thing.
point-at-page: "{title}, in the book"
thing-on-page: "{caption}: {title}"
shed: The shed
shed-about: Whatever is not out in the garden is kept in here.
shed-count: {one: One thing put away, other: "{count} things put away"}
arrange: Choose what stays out
arrange-help: What is ticked stands in the garden, and the rest is in the shed. It makes no difference to what grows.
in-place-of: "in place of: {thing}"
describe: How things stand
turn-season: Turn the season
muted-mark: Muted
unsaved-mark: Not being saved

# The first minutes, a line at a time
teach-sow: The rosemary is nearly ready. Choose an empty plot to sow more.
teach-harvest: The rosemary is ready. Choose it to harvest.
teach-drag: Seeds are free. Drag across the empty plots to sow them all.
teach-mend: You have enough pigment to mend something.
teach-tend: Tend harvests everything that is ready, and sows the same again.
teach-new-species: "{species} can now be sown, in an empty plot or in place of a plant."
teach-more-to-tell: "{species} has more to tell, and none is growing."
teach-soil: A memory rises in the soil every few minutes, even while you are away.
teach-stranger: Someone is at the gate.
teach-lura: Lura is at the gate.
teach-pressed: Something has been pressed into your journal.
teach-bare-bed: The bed is bare. Choose a plot to sow.
nothing-ready: Nothing is ready yet.
nothing-there: Nothing grows there.
plot-enriched: "{line} The plot is rich now."

# The bed
plot-name: "Row {row}, column {column}: {description}"
plot-empty: An empty plot.
plot-sprout: "{species}, a sprout, ready in {time}."
plot-mature: "{species}, mature, ready in {time}."
plot-ready: "{species}, ready to harvest."
plot-worth: Worth {amount}.
plot-worth-because: "Worth {amount}: {reasons}."
plot-standing: {one: It has bloomed again while it stood., other: "It has bloomed {count} more times while it stood."}
plot-bears-memory: It has something to tell.
plot-rich: The soil is rich.
plot-shaded: It lies in shade.
plot-compost-tip: Right-click or press {key} to compost.
factor-company: company ×{factor}
factor-shade: shade ×{factor}
factor-bees: bees ×{factor}
factor-richness: rich soil ×{factor}
gives-behind: Gives the plant behind {reasons}.
gives-in-front: Gives the plant in front {reasons}.
gives-left: Gives the plant on its left {reasons}.
gives-right: Gives the plant on its right {reasons}.
compost-enriches: Composting gives no harvest, and makes this plot rich (×{factor}).
compost-sprout: As compost, it is too small to make the plot rich.
more-to-tell: more to tell
sow-everywhere: Every empty plot
point-at-lura: Lura is leaning on the wall.
point-at-mending: "{name}, still in pencil: {amount} pigment."

# What the bed earns
per-hour: "{amount} an hour, if tended"
per-hour-help: The bed earns {amount} pigment an hour, once it has all grown and if each plant is taken when it is ready.
bed-would-rise: The bed would earn {amount} an hour, up {change}.
bed-would-fall: The bed would earn {amount} an hour, down {change}.
bed-would-stay: The bed would still earn {amount} an hour.
worth-at-first: Until the sprouts beside it have grown, it is worth {amount}.
worth-later: It will be {amount} once the sprouts beside it have grown.
soil-resting-for: Next memory in {time}
soil-help: Harvesting a plant that has something to tell draws a memory out of the soil, to be read and painted back. Another rises in {time}, and the soil holds {most}.
soil-full-help: Harvesting a plant that has something to tell draws a memory out of the soil, to be read and painted back. The soil is full, so no more rise until one is drawn.
letter-pigment: The bed has {amount} pigment standing ready. Blooms that stand are worth less each than those picked as they come.
replace-with: "Sow in its place:"
replace-harvests: This one is harvested first.
replace-composts: This one is composted.
sow-in-its-place: "Sow in its place: {packet}"

# Cards
cards: Cards
cards-count: {one: "Cards, 1", other: "Cards, {count}"}
cards-waiting: {one: 1 more will come when you answer one., other: "{count} more will come as you answer these."}
card-from: From {name}
card-tab-pinned: "{title} (pinned)"
card-wants: "All standing ready at once:"
card-brings: It brings what the stems are worth and half a mending’s price, which is now {amount} pigment.
card-raises: A memory rises at once.
card-brings-back: "{name} will be painted back into the book."
card-lacks-seed: "Still to be found: {species}."
card-pin: Pin it
card-unpin: Unpin it
card-give: Give the posy
card-hint: A hint
card-sketch: Sketch a bed
card-what-it-wants: What it asks for
card-pin-help: Pin it to see its stems marked in the bed. Tend leaves them standing.
card-sketch-help: One bed that would do, with the wall at the top.
card-progress: "{title}: {standing} of {all} standing."
card-standing: "{standing} of {all} standing"
bunch: "{kind} ×{count}"
bunch-grown: "{bunch}, {ways}"
bunch-progress: "{bunch}: {standing} standing, {growing} growing."
kind-any: Any plant
kind-among: Any of {species}
grown-shade: in shade, as behind a yarrow
grown-bees: with bees
grown-rich: in rich soil
grown-again: left to bloom again
grown-alone: with nothing beside it
grown-apart: beside none of its own kind
grown-company: {one: beside another kind, other: "beside {count} other kinds"}
grown-beside: beside {species}
lacks-shade: needs yarrow in front
lacks-bees: needs bees
lacks-rich: needs rich soil
lacks-room: needs room
lacks-apart: beside its own
lacks-company: needs company
lacks-way: not {way}
stem-standing: It is standing for the card.
stem-growing: It will do for the card, and needs only time.
stem-lacking: For the card it must be {ways}.
sowing-helps-card: It helps the card.
sowing-hinders-card: It sets the card back.
for-the-card: for the card
thanks-sheet: A note of thanks
thanks-group: Cards answered
thanks-pigment: With it comes {amount} pigment.
painted-person: "Painted back: {name}"
point-at-card: A card has been pushed through the gate.
person-says: "{name}: “{text}”"
caller-says: "{name}, over the wall: “{text}”"
news-pinned: "{title} is pinned. Tend will leave its stems standing."
teach-card: Someone has pushed a card through the gate. Choose it, or press {key}, to read it.
teach-stems: "The card still wants {bunch}. Choose a plot to sow it, or a plant to replace."
teach-give: All the card’s stems are standing. You can give the posy.
refused-kept: All that is ready is left standing for the card.
refused-card: Not all of the card’s stems are standing yet.

# Pages
painted-back: "Painted back: {caption}"
discovery: A discovery
keep: Keep it
letter-title: Under a stone by the gate
fold: Fold it away
say-goodbye: Wave her off
your-answer: "You: {text}"

# Mendings
mending-yields: Every harvest is worth ×{factor}.
mending-out-of-season: Its season has turned, so it adds nothing to harvests. If it is not out in the garden, look in the shed, at the back of the book.
mending-sow-all: The seed picker can sow every empty plot at once.
mending-layouts: Three arrangements of the bed can be remembered.
mending-collects: Mending first collects your standing blooms, worth {amount}.
mending-short: You need {amount} more pigment.
mend: Mend it for {amount}
mended: mended
within-reach: mend for {amount}
price-short: "{amount}, {short} short"
mendings-next: Next
mendings-later: Further off
mendings-done: Done
mendings-more: {one: Show 1 more, other: "Show {count} more"}

# Layouts
layouts-help: Sowing a layout harvests whatever is ready and fills the empty plots.
layout-keep: Remember the bed
layout-sow: Sow this
layout-name: "{action}, layout {number}: {holds}"
layout-empty: nothing yet
layout-draw: Draw it
layout-draw-help: Choose a seed, and then its plots. It is kept as you go, and nothing is sown. A ring marks rich soil.
layout-number: Layout {number}
layout-nothing: Nothing
layout-seeds: Seed to draw with
layout-undo: Put it back as it was
layout-done: Done
layout-bed-earns: The bed as it is earns {amount} an hour.
layout-more: "{amount} an hour, {change} more"
layout-less: "{amount} an hour, {change} less"
plan-key: "{initials}  {species}"
plan-rich: A ring marks rich soil.
plan-row: "Row {row}: {plots}."
plan-in-rich: "{species} in rich soil"

# The journal
fragments: Fragments
herbarium: Herbarium
letters: Letters
talks: Talks
search: Search
nothing-found: Nothing here has those words in it.
nothing-yet: Nothing has been put here yet.
thread-progress: "{title}, {told} of {length}"
discoveries: Discoveries
undiscovered: Not yet found
hint-from-lura: "Lura says: “{hint}”"
letter-number: Letter {number}
unread: unread
journal-of-season: "The Last Garden: {season}"
in-chapter: "{chapter}: {group}"
afterword: Afterword
grows-in: Ready in {time}, and worth {amount} before all else.
harvested: {one: Harvested once., other: "Harvested {count} times."}
export-journal: Export as Markdown
something-new: Something new

# The turn of the season
roothold: Roothold ×{factor}
from-to: "{from}  ·  {to}"
season-told: The end of {season}
what-goes: What goes
goes-bed: The bed dies back, and rich plots are spent.
goes-pigment: Your {amount} pigment.
goes-mendings: The ×{factor} that mendings add to harvests.
what-stays: What stays
stays-journal: {one: "Your fragment, and all that is painted.", other: "Your {count} fragments, and all that is painted."}
stays-seeds: Every seed, and every comfort that a mending brought.
stays-unfinished: Whatever is still to mend, discover, give or win.
what-comes: What comes
comes-roothold: "Roothold: every harvest is worth ×{factor}, for good."
comes-seeds: "{species} to sow."
comes-story: New voices, and new things to mend.
roothold-grows: Roothold comes of the {amount} pigment gathered this season. More would raise it, ever more slowly, towards ×{most}.
roothold-full: Roothold is as deep as this season can make it.
turn-no-hurry: The season will wait as long as you like. Today’s garden is kept, and the settings can bring it back.
not-yet: Not yet
goes-on-title: The garden goes on
goes-on: |
  That is as far as the story has been written. The bed will keep growing, Lura will still lean on the wall, and anything not yet mended or discovered will wait for you.

  When there is another season, this garden will be ready to turn to it. Thank you for looking after it.
back-to-the-garden: Back to the garden

# Settings
sound: Sound
picture: Picture
packs: Packs
keys: Keys
garden: Your garden
music: Music
ambience: Ambience
effects: Effects
silent-when-unfocused: Silent while another window is in front
look: Look
watercolour: Watercolour
plain: Plain
text-size: Text size
frame-cap: Frames a second
automatic: Automatic
reduced-motion: Reduced motion
high-contrast: High contrast
fullscreen: Full screen
save-picture: Save the picture
packs-help: A pack changes how the game looks, sounds or reads, and never your garden. Where two disagree, the one switched on last wins. To add one, put its folder in {folder}
pack-off-title: A pack has been switched off
pack-off-body: There is a mistake in “{name}”, so the game is going on without it. Your garden is as it was. Once the pack is mended, it can be switched on again in the settings.
keys-help: The arrows move about the bed, Enter acts, Tab moves between controls and Escape closes. Page Up and Page Down scroll a page.
press-key: Press a key…
reset-keys: Use the usual keys
first-ward: First ward
second-ward: Second ward
third-ward: Third ward
fourth-ward: Fourth ward
wave-or-pause: Let in, or pause
faster: Faster
slower: Slower
show-frame-rate: Frame rate
show-gauges: Gauges
gauges-measuring: Measuring…
gauges-frame: "{mean} ms a frame, {slowest} at worst."
gauges-drawing: "Draw calls: {calls}. Quads: {quads}."
gauges-painting: "Marks: {marks}. Textures: {megabytes} MB."
gauges-by-timestamps: "Passes, by the adapter’s clock:"
gauges-by-waiting: "Passes, by waiting for each:"
gauges-pass: "{pass}: {time} ms"
gauges-memory: "{megabytes} MB of memory."
save-copy: Save a copy
restore-copy: Restore from a copy
to-file: To a file
to-clipboard: To the clipboard
from-file: From a file
from-clipboard: From the clipboard
copies-help: The garden saves itself. A copy is for keeping safe, or for taking to another computer. Restoring one keeps this garden under earlier gardens.
earlier-gardens: Earlier gardens
earlier-help: Choose an earlier garden to go back to.
earlier-none: There are no earlier gardens yet.
earlier-holds: "{fragments}, {mendings}, {amount} pigment"
earlier-replaced: "{date}, before it was replaced"
earlier-furthest: "{date}, your furthest garden"
earlier-other: "{date}, the other garden"
# The codes are those of strftime. %B is the month in English, and %m its number.
date-format: "%-d %B %Y, %H:%M"
fragment-count: {one: 1 fragment, other: "{count} fragments"}
mending-count: {one: 1 mending, other: "{count} mendings"}
go-back-to-it: Go back to it
begin-again: Begin again
begin-again-question: Begin again with a new garden? This one will be kept under earlier gardens.
go-back-question: Go back to the garden of {date}? This one will be kept under earlier gardens.

# What happened, and what to do
copied: A copy of the garden is on the clipboard.
written: Saved as {path}.
not-written: "{path} could not be written: {cause}."
no-file-chosen: No file was chosen. If no chooser opened, install xdg-desktop-portal or zenity.
working: One moment…
not-restored: "Nothing was changed: {cause}."
restored: The garden has been restored. The one before it is under earlier gardens.
failed: "That did not work: {cause}."
unsaved-title: The garden is not being saved
unsaved-body: |
  You can play on, and the game will keep trying. To keep today’s garden meanwhile, open Settings, then Your garden, and save a copy.
recovered-title: Your garden is here
recovered-body: |
  The saved file came to harm, so this is the newest good save, made {age} ago. Anything that you did after that may be missing. The plants have gone on growing.

  {kept}

  Older saves are in Settings, under Your garden, then Earlier gardens.
recovered-kept: Nothing was deleted.
recovered-kept-as: Nothing was deleted. The damaged file is kept as {path}
unopened-title: The saved garden cannot be opened
unopened-body: |
  Nothing has been changed or deleted. The files are in {folder}

  If you ever saved a copy, you can restore it now. If you begin a new garden, the old files are kept. Or close the window, and nothing changes.
unreadable-title: The saved garden cannot be read
unreadable-body: |
  The system will not let the game read {folder}

  The garden there may well be whole. Close the window, check the folder’s permissions and its disk, and start the game again.

  If you would rather not wait, you can restore a copy or begin a new garden. The old files are kept.
unreachable-title: The garden’s folder cannot be reached
unreachable-body: |
  The garden is kept in {folder}

  That leads to a place that is not there now, such as a drive that is unplugged. Nothing has been changed. Close the window, connect the drive, and start the game again.

  If you restore a copy or begin a new garden instead, it cannot be saved until the folder is back. The garden there will be kept.
other-garden-title: There are two gardens, and both are kept
other-garden-body: |
  The game’s folder held another garden besides this one, saved on {date}. That can happen when a sync tool or a backup replaces a file.

  {which}

  To play it, open Settings, then Your garden, then Earlier gardens, and choose “the other garden”. This one will then be kept there too.
other-garden-further: The other garden has come further than the one that is open now.
other-garden-not-further: The garden that is open now has come at least as far as the other.
newer-copy-body: |
  The game’s folder held another garden besides this one, saved by a newer version of the game. It is kept as {path}

  To play it, update the game. Then open Settings, then Your garden, and restore from that file.
restore-from-file: Restore from a file
restore-from-clipboard: Restore from the clipboard
begin-anew: Begin a new garden
cause: "The cause: {cause}."
copy-file-name: garden-copy.txt
journal-file-name: garden-journal.md
picture-file-name: the-last-garden.png

# The Night Watch
night-watch: Night Watch
watch-intro: |
  At dusk, things that eat paper come out of the white and make for the lantern. Plant wards along their way: each one paints them, and a creature painted all over wanders off content.

  Losing costs the garden nothing, and it goes on growing while you are out.
meadow-closed: not yet
meadow-waves: {one: 1 wave, other: "{count} waves"}
meadow-held: {one: "held, 1 wave", other: "held, {count} waves"}
meadow-from-jar: You will take {amount} oil from the jar.
meadow-hold-first: Hold the meadow before this one first.
meadow-replaces: This ends the watch that you left.
keep-watch: Keep watch here
resume-watch: Go back to {meadow}, wave {wave}
meadow-cell: "Row {row}, column {column}: {description}"
flames: {one: 1 flame, other: "{count} flames"}
oil: "{amount} oil"
wave-of: Wave {wave} of {total}
wave-endless: Wave {wave}
run: A run of {length}, +{amount} oil.
frame-rate: "{rate} frames a second."
pause: Pause
play: Play
speed: "{times}×"
speed-now: Speed {times}×
oil-in-hand: You have {amount} oil.
leave-watch: To the garden
ward-offer: "{key}  {name}, {price}"
ward-level: "{name}, level {level}."
ward-upgrade: Grow it, for {price} oil
ward-uproot: Uproot it, for {refund} oil back
ward-next: "Next:"
call-wave: Let wave {wave} in
next-wave: "Next: {pests}."
pest-count: "{name} ×{count}"
still-to-come: {one: 1 more is coming., other: "{count} more are coming."}
teach-plant: Choose a ward below, then a place beside their way. Let them in when you are ready.
watch-keys: "The arrows move, and Enter plants or grows. {uproot} uproots. Space or {wave} lets a wave in, or pauses. {faster} and {slower} set the speed."
refused-not-ground: Only open ground can be planted.
refused-oil: There is not enough oil.
refused-pest: Something is standing there.
refused-entrance: That would leave them no way to the lantern.
refused-shut-in: That would shut one of them in.
refused-fully-grown: That ward is fully grown.
refused-during-wave: Wards can be uprooted only between waves.
refused-other: That cannot be done now.
held-title: The meadow is held
held-note: This page is in your journal, and a lantern is lit by the gate. The jar holds {amount} oil.
stay-on: Stay on
lost-title: The lantern has gone out
lost-body: They will have it in pencil by morning, and no harm done. The garden is as you left it, only further on.
try-again: Try wave {wave} again

# What a screen reader calls the sheets that have no heading
seed-sheet: Seeds
plant-sheet: A plant
fragment-sheet: A fragment
at-the-gate: At the gate
ward-sheet: A ward
season-sheet: A new season

# What a screen reader says of the garden
news-harvested: Harvested, for {amount} pigment.
news-sown: {one: Sown., other: "{count} plots sown."}
news-ready: {one: 1 plant is ready., other: "{count} plants are ready."}
news-empty: {one: 1 plot is empty., other: "{count} plots are empty."}
news-unread: {one: 1 fragment is unread., other: "{count} fragments are unread."}
news-unlocked: "{species} can now be sown."
news-pigment: You have {amount} pigment.
news-unsaved: The garden is not being saved.
news-can-turn: The season can be turned.
news-unmuted: Sound on

# What a screen reader says of a meadow
cell-ground: Open ground.
cell-road: The road.
cell-thicket: A thicket.
cell-stone: A stone.
cell-water: Water.
cell-entrance: They come in here.
cell-lantern: The lantern.
cell-on-the-way: On their way.
cell-from-the-way: {one: Beside their way., other: "{count} cells from their way."}
news-in-hand: "{name}, for {price} oil. {note}"
news-planted: "{name} planted."
news-uprooted: Uprooted, for {refund} oil back.
news-wave-begun: Wave {wave} is coming in.
news-wave-held: Wave {wave} is held, for {amount} oil.
news-flame-out: {one: A flame is out. 1 is left., other: "A flame is out. {count} are left."}
news-paused: Paused.
news-playing: Playing.
news-about: {one: 1 pest is about., other: "{count} pests are about."}
news-entrance: They come in at row {row}, column {column}.
news-lantern: The lantern is at row {row}, column {column}.
lift: Lift it
lift-keeps: A tree stays when it is picked. If you lift it, it can be planted again with all its rings.
replace-lifts: This one is lifted, and can be planted again.
refused-already-growing: There is only one of those, and it is in the bed. Lift it first.
stays-standing: "Your trees, where they stand: {species}."
seeds-of-season: Seeds of {title}
use-tool: Take up the season’s tool
tool-done: Done
the-year: The year
year-help: The garden goes on. Go to any season for its weather, its music and its rule. Nothing is cleared or lost.
ending-not-now: Not today

# The Show
show: Show
show-title: The Show
show-opened: A notice has been pinned to the gate. The Horticultural Society’s Show is open, and Mr Oakes has entered everything.
show-about: Withy Ferry Horticultural Society. Entry is free, nothing is timed, and the garden grows meanwhile.
show-sections: Sections of the schedule
show-not-yet: Not yet open
show-not-yet-help: The rest open as their plants come to your garden.
show-cup-help: A rosette in every class wins the cup.
show-grow: Grow {colouring} in the garden
show-leave: Back to the garden
show-schedule: Schedule
show-next: Next class
show-class-number: "{season}, class {number}"
show-rosettes: {one: one rosette, other: "{count} rosettes"}
show-cups: {one: one cup, other: "{count} cups"}
prize-first: First prize
prize-second: Second prize
prize-third: Third prize
verdict-first: "{marks} marks. No better tray can be made."
verdict-second: "{marks} marks, to Mr Oakes’s {rival}. The best possible is {best}."
verdict-third: "{marks} marks, and a fair try. Mr Oakes has {rival}, and the best possible is {best}."
oakes-says: "Mr Oakes: “{line}”"
oakes-see: See his entry
oakes-see-own: See yours
oakes-marks: "Mr Oakes’s entry: {marks} marks"
aim-most: Judged on the marks of all the plants together.
aim-finest: Judged on the one best {species}. No other plant is marked.
aim-weakest: Judged on the weakest plant, once the whole hand is placed.
aim-exactly: Judged on coming to exactly {mark} in all. Marks over that are taken off again.
aim-fewest: Judged on reaching {mark} in all. After that, only seedlings left in hand count, at {each} marks each.
class-marks: {one: 1 mark, other: "{count} marks"}
class-total: The plants come to {total}.
class-weakest: The weakest so far has {marks}.
class-to-beat: Mr Oakes has {rival}. The best possible is {best}.
class-hint: A hint
class-judge: Call the judge
undo: Undo
class-clear: Clear
class-go-on: Try for better
class-hand: Your hand
class-seedling: "{species}, {count} left"
class-seedlings-left: ×{count}
teach-tray: Choose a seedling, then a plot. Every plant starts at {each} marks, and its place multiplies that as it would a harvest.
teach-lift: Choose a seedling in the tray to lift it again. Call the judge as often as you like.
tray-barred: Barred.
tray-plant: "{species}, {marks} marks."
tray-plant-because: "{species}, {marks} marks: {reasons}."
tray-fixed: It is the Society’s, and stays.
tray-would: "If placed here: {plant} The entry would have {marks}."
tray-change: "{marks} ({change})"
loss: −{amount}
refused-barred: That plot is barred.
refused-fixed: That plant is the Society’s, and stays where it is.
refused-not-in-hand: You have none of those left.
refused-not-fair: The judge will come once your whole hand is placed, or you have done well without.
open-class: Open class
open-class-about: Any number makes a class, and it is the same in every garden, so you can pass a good one on. Its last digit is the season whose rule judges it.
open-class-number: Number
open-class-another: Another number
open-class-enter: Set it out
open-class-grade: Grade
open-class-easy: Novice
open-class-middling: Member
open-class-hard: Champion
open-class-title: No. {number}, {grade}
open-class-ahead: This one is from a season that your garden has not come to.

# The companion
companion: Make the window small
companion-leave: Garden
companion-more: Size and place
companion-more-mark: …
companion-foot: Along the foot
companion-corner: In a corner
companion-on-top: On top
companion-notice: Please look in
companion-lura: Lura is waiting
companion-fragment: A memory is back
companion-letter: A letter has come

# The gamepad. Its buttons are named by where they are
pad-south: the bottom button
pad-east: the right button
pad-west: the left button
pad-north: the top button
pad-directions: the stick
pad-shoulders: a shoulder button
pad-left-trigger: the left trigger
pad-right-trigger: the right trigger
pad-select: Select
pad-start: Start
pad-left-stick: the left stick
pad-right-stick: the right stick
pad-choose: Choose
pad-back: Back
pad-controls: Controls
pad-seedling: Seedling
pad-help: On a gamepad the stick moves, the bottom button acts, the right one closes and the shoulder buttons go between controls. The triggers scroll a page.
page-pad: The stick turns the pages, and the shoulder buttons go from thing to thing.
watch-pad: The bottom button plants or grows, and the left one changes the ward. Press {uproot} to uproot, and {wave} to let a wave in or pause. The triggers set the speed.

# The computer
adapter: Graphics adapter
adapter-in-software: The graphics adapter did not come back, so the picture is being drawn without it, more slowly. Starting the game again may bring it back.
copy-kind: A copy of a garden
journal-kind: Markdown
picture-kind: PNG picture
any-kind: All files

# Languages
language: Language
english: English
system-language: As the system has it
language-help: A language is a pack, and English shows wherever it has no words yet. To add one, put its folder in {folder}
name-and-note: "{name}. {note}"

# What comes before the fraction of a number
decimal-mark: "."

# Large amounts. Each is a thousand of the one before
thousands: "{number}K"
millions: "{number}M"
billions: "{number}B"
trillions: "{number}T"
quadrillions: "{number} quadrillion"
quintillions: "{number} quintillion"
sextillions: "{number} sextillion"
septillions: "{number} septillion"
octillions: "{number} octillion"
nonillions: "{number} nonillion"
decillions: "{number} decillion"
undecillions: "{number} undecillion"

# More of the bed, the mendings and the turn
teach-company: A plant is worth more for each other kind beside it, so mix them.
gives-several: Gives {count} of its neighbours {reasons}.
as-it-stands: "{species}, as it stands: {notes}"
stays-mended: All that is mended. Most of it is put in the shed, at the back of the book.

# A ward's sheet hides the bars
flames-left: {one: The lantern has 1 flame., other: "The lantern has {count} flames."}
