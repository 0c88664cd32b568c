# What the round says. These keys share one namespace with interface.yaml.

on-the-round: on the round
at-the-start: where the round begins
at-a-turn: where the round turns
at-the-end: where the round ends
run-factor: the round ×{factor}
early-factor: coming early ×{factor}
last-factor: coming late ×{factor}
turn-factor: a turn ×{factor}
round-twice: The round goes through no plot twice.
not-a-step: The round goes one step at a time, to a side.
not-at-the-back: The round begins and ends in the back row.
round-is-drawn: The round goes to {count} plots.
round-walked: {one: You walk the round. The tone changes once at best., other: "You walk the round. At best, the tone changes {count} times running."}
round-spread: "{species} has spread to the empty plot beside it."
plot-on-round: It is {place} of {all} on the round.
plot-breaks-run: It has the tone of the one before, so the round falls back here.
news-round: The round goes to {count} plots, and rises to ×{factor}.
step-worth: ×{factor}
step-warm: warm
step-contemplative: contemplative
step-heavy: heavy
tool-round: The round
round-begin: Start in the back row, and drag or step from plot to plot. Each step to a plant of another tone is worth more than the last.
round-go-on: Go on, changing tone where you can. It is kept only once it reaches the back row.
round-is-whole: That is a round. Go on to make it longer, or choose Done.
round-would-step: This would be step {place}, at ×{factor}.
round-forget: Forget the round
teach-round: Choose The round, and draw a path from the back row to the back row. Tend walks it.
teach-tones: The round rises at each step to another tone, and falls back at two alike.
