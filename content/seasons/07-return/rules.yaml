roothold: {most: 2000, levels_off_at: "4e21"}

lura:
  arrival_at_fragments: 4
  mid_at_fragments: 18

deeds:
  season7.return.catkins: walked
  season7.return.floes: at-the-start
  season7.return.spawn: at-a-turn
  season7.return.lambs: at-the-end
  season7.return.rooks: whole-round
  season7.return.crocuses: long-run

wind: {rests_until: wind-harp}
withies: {rests_until: withy-bundle}

round:
  per_change: 0.25
  early: {winter-aconite: [5, 4, 3, 2.5, 2, 1.5]}
  last: {snowdrop: [3, 2, 1.5, 1.25]}
  at_a_turn: {sweet-violet: 2}
  spreads: [snowdrop]
  long_run_from: 8
  usual: [0, 4, 8, 12, 13, 9, 5, 1, 2, 6, 10, 14, 15, 11, 7, 3]
