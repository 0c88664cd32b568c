# What the withies say. These keys share one namespace with interface.yaml.

matched: warm or heavy, with one of the other sort exactly opposite
tied-factor: its tie ×{factor}
crossings-factor: crossings ×{factor}
length-factor: the length of its tie ×{factor}
wrong-ends: A withy ties a warm plant to a heavy one.
already-tied: A plot takes only one tie.
no-withy: There is not enough withy to reach. Each osier in the bed gives more.
not-tied: That plot has no tie.
waits-for-partner: A tied plant waits until the other is ready too.
withy-tied: {one: Tied. It crosses 1 other., other: "Tied. It crosses {count} others."}
withy-untied: Untied.
plot-tied: It is tied to row {row}, column {column}.
plot-slack: Its tie to row {row}, column {column} is slack, for want of withy or of the right plants.
sowing-slackens: A tie would go slack.
withy-left: "Withy to spare: {count} of {all}."
news-ties: {one: 1 tie is taut., other: "{count} ties are taut."}
tool-withies: Withies
withy-choose-first: Drag from a warm plant to a heavy one, or choose one and then the other.
withy-choose-second: Choose the other end.
end-warm: warm
end-heavy: heavy
end-worth: ×{factor}
withy-can-start: "{species} can take one end."
withy-can-free: Choose it to free this end.
withy-can-drop: Choose it again to let go.
withy-would-tie:
  one: "{first} ×{one} and {second} ×{other}. It takes {length} of withy, and crosses 1 tie."
  other: "{first} ×{one} and {second} ×{other}. It takes {length} of withy, and crosses {count} ties."
untie-it: Untie it
teach-withy: "{species} gives withy to tie with. Sow one or two."
teach-ends: Sow a warm plant and a heavy one, such as dogwood and traveller’s-joy, to tie together.
teach-tie: Choose Withies, and tie a warm plant to a heavy one.
teach-weave: Ties that cross are worth far more. Try one over another.
