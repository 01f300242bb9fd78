- title: A 12+ gives an ongoing bonus to steering alone
  pack: slack-water.yaml
  cast:
    Ines: {stats: {craft: 2}}
    Toll: {kind: npc}
  steps:
    - Ines: /steer
      dice: [5, 5]
      expect: {total: 12, tier: best}
    - Ines: /steer
      dice: [4, 3]
      expect: {total: 10, tier: strong}
    - Ines: /steer
      dice: [4, 4]
      expect: {total: 11, tier: strong}
    - Ines: /haggle @Toll
      dice: [6, 6]
      expect: {total: 12, tier: best, Ines.oil: 2}  # with no result for 12+, that of 10–11 serves

- title: Soaked is −2 to haggle and to nothing else
  pack: slack-water.yaml
  cast:
    Ines: {}
    Toll: {kind: npc}
  steps:
    - Ines: /steer prefer=1
      dice: [4, 4]
      expect: {Ines.is.soaked: true}
    - Ines: /haggle @Toll
      dice: [5, 5]
      expect: {total: 8}
    - Ines: /steer
      dice: [5, 5]
      expect: {total: 10}

- title: The crew's oil buys advantage, which cancels being Spooked
  pack: slack-water.yaml
  cast:
    Ines: {}
    Bram: {conditions: [spooked]}
    Toll: {kind: npc}
  steps:
    - Bram: /trim-the-lamp
      expect: {refused: true}
    - Bram: /steer
      dice: [6, 5, 5]
      expect: {total: 10}
    - Ines: /haggle @Toll
      dice: [5, 5]
      expect: {Bram.oil: 2}
    - Bram: "/trim-the-lamp\n/steer"
      dice: [6, 5]
      expect: {total: 11, Ines.oil: 1}
    - Ines: "/trim-the-lamp\n/steer"
      dice: [1, 6, 4]
      expect: {total: 10, Bram.oil: 0}

- title: Modifiers stop at the cap, and a miss marks XP
  pack: slack-water.yaml
  cast:
    Ines: {stats: {craft: 3}}
  steps:
    - Ines: /steer +3
      dice: [1, 1]
      expect: {total: 6, tier: miss, Ines.xp: 1}

- title: A debt is earned, rolled and paid off
  pack: slack-water.yaml
  cast:
    Ines: {}
    Toll: {kind: npc}
  steps:
    - Ines: /call-it-in @Toll
      expect: {refused: true}
    - Ines: /haggle @Toll
      dice: [4, 4]
      expect: {Ines.debt.Toll: 1}
    - Ines: /call-it-in @Toll
      dice: [3, 3]
      expect: {total: 7, Ines.debt.Toll: 0}

- title: Grit stands in for Charm, for the Bargee only
  pack: slack-water.yaml
  cast:
    Bram: {stats: {grit: 2, charm: -1}, moves: [plain-dealing]}
    Ines: {stats: {grit: 2, charm: -1}}
    Toll: {kind: npc}
  steps:
    - Bram: /haggle @Toll
      dice: [4, 4]
      expect: {total: 10}
    - Ines: /haggle @Toll +grit
      expect: {refused: true}

- title: The harm roll subtracts, and its miss shifts stats
  pack: slack-water.yaml
  cast:
    Bram: {stats: {grit: 2, charm: 1}}
  steps:
    - GM: /harm @Bram 1
      dice: [5, 4]
      expect: {total: 10, Bram.harm: 0}
    - GM: /harm @Bram 3
      dice: [4, 3]
      expect: {total: 6, Bram.harm: 3, Bram.stats.grit: 3, Bram.stats.charm: 0}
