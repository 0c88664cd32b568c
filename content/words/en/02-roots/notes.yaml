# What the rule of crosses says. These keys share one namespace with interface.yaml.

teach-cross: Some plants cross, with an empty plot between them. The herbarium has a hint.
teach-harvest-cross: "{species} can be sown once you have harvested it."
crosses: Crosses
unknown-cross: An unknown cross
cross-only-a-shape: Only its shape has come through so far. There will be a hint in time.
crosses-help: Leave an empty plot between two parents, side to side or front to back. Once both are ready, their cross always comes up there.
ask-cross: Tell me its parents
cross-answer: Its parents are {first} and {second}.
cross-of: A cross of {first} and {second}.
cross-forming: "{species} is forming here, and will sprout in {time}."
cross-waiting: "{species} will come up here once both its parents are ready."
cross-tag: a cross in {time}
cross-made: "{species} would come up in the gap next to it."
cross-displaced: A cross needs this plot empty.
cross-sprouted: "{species} has come up between its parents."
cross-spared: All that is ready is left standing for a cross.
plot-is-parent: Tend leaves it standing while its cross forms.
news-crosses: {one: A cross is forming., other: "{count} crosses are forming."}
between-parents: between its parents
