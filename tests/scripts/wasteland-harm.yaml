- title: The harm move at each tier
  pack: wasteland
  cast: {Juno: {armor: 1}, Pike: {armor: 3}}
  steps:
    - {GM: /harm @Juno 2, dice: [5, 4], expect: {total: 10, Juno.harm: 1, choices: {GM: 1}}}
    - {GM: /choose 3, expect: {choices: {GM: 2}}}
    - {GM: /choose 1 4, expect: {Juno.harm: 1, choices: {}}}
    - {GM: /harm @Juno 1 ap, dice: [3, 3], expect: {total: 7, Juno.harm: 2}}
    - {GM: /choose 2, expect: {Juno.harm: 2, says: drops what they hold}}
    - {GM: /harm @Juno 2, dice: [2, 3], expect: {total: 6, Juno.harm: 3}}
    - {GM: /choose 1, expect: {Juno.harm: 2}}
    - {GM: "/harm @Juno 2\n/choose 2", dice: [1, 1], expect: {Juno.harm: 2}}
    - {GM: "/harm @Juno 3\n/choose 3", dice: [1, 1], expect: {Juno.harm: 3}}
    - {GM: "/harm @Juno 2\n/choose 4", dice: [1, 1], expect: {Juno.harm: 3}}
    - {GM: /harm @Pike 1, dice: [3, 3], expect: {total: 6, choices: {}}}
    - {GM: /harm @Pike 2, dice: [5, 5], expect: {total: 10, Pike.harm: 0}}
    - {GM: /choose 2, expect: {Pike.harm: 1, choices: {}}}
    - {Pike: /suffer-harm 2, dice: [1, 1], expect: {total: 4, Pike.harm: 1}}

- title: Harm and healing between PCs move Hx
  pack: wasteland
  cast: {Juno: {hx: {Pike: 3}}, Pike: {hx: {Juno: 3}, armor: 1}}
  steps:
    - {Juno: /harm @Pike 3, dice: [6, 6], expect: {Pike.harm: 2, Pike.hx.Juno: 2, Pike.xp: 1, Juno.hx.Pike: 3}}
    - {GM: /choose 2, expect: {Pike.harm: 3, Pike.hx.Juno: 2}}
    - {Juno: /heal @Pike 5, expect: {Pike.harm: 0, Juno.hx.Pike: 3, Juno.xp: 1}}
    - {Juno: /heal @Pike 1, expect: {Juno.hx.Pike: 3, Juno.xp: 1}}

- title: Four ways out of an untenable life
  pack: wasteland
  cast: {Juno: {harm: 5}, Pike: {harm: 5, stats: {weird: 1}}, Moss: {harm: 3}, Wren: {harm: 4}}
  steps:
    - {GM: "/harm @Juno 1\n/choose 1", dice: [1, 1], expect: {Juno.harm: 5, choices: {}}}
    - {GM: "/harm @Juno 3\n/choose 1", dice: [1, 1], expect: {Juno.harm: 6, choices: {Juno: 1}}}
    - {Juno: /choose 1, expect: {Juno.stats.hard: -1, Juno.harm: 3}}
    - {GM: "/harm @Pike 1\n/choose none", dice: [3, 3]}
    - {Pike: /choose 2, expect: {Pike.stats.weird: 2, Pike.harm: 3}}
    - {GM: /harm @Moss 2, dice: [4, 4], expect: {Moss.harm: 5}}
    - {GM: /choose 2, expect: {Moss.harm: 6, choices: {Moss: 1}}}
    - {Moss: /choose 3, expect: {Moss.harm: 3, choices: {}}}
    - {Moss: /choose 2, expect: {Moss.playbook: stitcher, Moss.moves: [needle-and-gut]}}
    - {GM: "/harm @Wren 2\n/choose none", dice: [3, 3]}
    - {Wren: /choose 4, expect: {Wren.is.dead: true}}
    - {Wren: /act-under-fire, expect: {refused: true, says: is dead}}
    - {Juno: /go-aggro @Wren, expect: {refused: true, says: is dead}}

- title: Harm to the mind, stunning and going without
  pack: wasteland
  cast: {Juno: {armor: 2, gear: {prod: {harm: 1, tags: [s-harm]}}}, Tick: {kind: npc}}
  steps:
    - {GM: /harm @Juno kind=psi, dice: [2, 3], expect: {total: 6, choices: {}}}
    - {GM: /harm @Juno 2 psi, dice: [2, 3], expect: {total: 7, Juno.harm: 0}}
    - {GM: /choose 5, expect: {says: one thing that the GM names}}
    - {Juno: /psi-harm, dice: [5, 4], expect: {total: 10}}
    - {GM: /choose 3, expect: {choices: {GM: 2}}}
    - GM: /choose 2 5
    - {GM: /harm @Tick kind=psi, expect: {choices: {GM: 3}}}
    - {GM: /choose 1 3, expect: {Tick.harm: 0, choices: {}}}
    - {Juno: /harm @Tick with=prod, expect: {Tick.is.stunned: true, Tick.harm: 0}}
    - {GM: /harm @Juno kind=stun, expect: {Juno.is.stunned: true, Juno.harm: 0}}
    - {Juno: /market, dice: [5, 5], expect: {says: this is under fire}}
    - {Juno: /set stunned=no, expect: {Juno.is.stunned: false}}
    - {GM: /harm @Juno kind=air, expect: {says: [dead in minutes, A population], Juno.harm: 0}}
    - {GM: /choose 1, dice: [1, 1], expect: {Juno.harm: 1}}
    - GM: /choose none
    - {GM: /choose 1, dice: [1, 1], expect: {Juno.harm: 2}}
    - GM: /choose none
    - {GM: "/harm @Tick kind=warmth\n/choose 1 @Tick", expect: {says: frostbitten, Tick.harm: 1}}
    - {GM: "/harm @Tick kind=cool\n/choose 1 for=lack-of-cool", expect: {says: cramps, Tick.harm: 2}}
    - {GM: "/harm @Tick kind=water\n/choose 1 for=lack-of-water", expect: {says: three days, Tick.harm: 3}}
    - {GM: "/harm @Tick kind=food\n/choose 1 for=lack-of-food", expect: {says: two weeks, Tick.harm: 4}}
    - {GM: "/harm @Tick kind=sleep\n/choose 1 for=lack-of-sleep", expect: {says: sees things, Tick.harm: 5}}

- title: What each amount of harm means
  pack: wasteland
  cast: {Tick: {kind: npc}, Horde: {kind: gang}, Bus: {kind: vehicle}, Silo: {kind: building}}
  steps:
    - {GM: /harm @Tick @Horde @Bus @Silo 1, expect: {says: [It hurts, Nobody dies, Dents, Pocks, 0 harm can blow through to anyone inside Bus]}}
    - {GM: /harm @Tick @Horde @Bus 2, expect: {says: [A real wound, two or so die, One thing stops, 1 harm can blow]}}
    - {GM: /harm @Tick @Horde @Bus 3, expect: {says: [Even odds, several die, Several things stop, 2 harm can blow]}}
    - {GM: /harm @Tick @Horde @Bus 4, expect: {says: [Nearly always, many die, broken down, 3 harm can blow]}}
    - {GM: /harm @Tick @Horde @Bus 7, expect: {says: [less is left, a handful, wrecked, 7 harm can blow], Bus.harm: 17}}
    - {GM: /harm @Silo 3, expect: {says: [Pocks, 0 harm can blow]}}
    - {GM: /harm @Silo 4, expect: {says: [Gaping, 2 harm can blow]}}
    - {GM: /harm @Silo 6, expect: {says: [Gaping, 2 harm can blow]}}
    - {GM: /harm @Silo 7, expect: {says: [supports strain, 4 harm can blow]}}
    - {GM: /harm @Silo 8, expect: {says: [supports strain, 4 harm can blow]}}
    - {GM: /harm @Silo 9, expect: {says: [It comes down, 9 harm can blow], Silo.harm: 0}}

- title: A gang holds together as far as its leader allows
  pack: wasteland
  cast:
    Loyal: {kind: gang, harm: 3}
    Sulky: {kind: gang, harm: 2, leader: weak}
    Alone: {kind: gang, harm: 2, leader: absent}
    Lost: {kind: gang, harm: 1, leader: weak-and-absent}
    Rabble: {kind: gang, leader: none}
  steps:
    - GM: /harm @Loyal @Sulky @Alone @Lost @Rabble 1
      expect: {Loyal.is.broken: false, Sulky.is.broken: false, Alone.is.broken: false, Lost.is.broken: false, Rabble.is.broken: false}
    - GM: /harm @Loyal @Sulky @Alone @Lost @Rabble 1
      expect: {Loyal.is.broken: true, Sulky.is.broken: true, Alone.is.broken: true, Lost.is.broken: true, Rabble.is.broken: true}

- title: Gangs fight by size
  pack: wasteland
  cast:
    Juno: {moves: [leadership], gear: {rifle: {harm: 4}, lance: {harm: 2, tags: [ap]}}}
    Pike: {armor: 1}
    Kin: {kind: gang, size: small, led_by: Juno, harm: 2, gear: {bows: {harm: 3}}}
    Horde: {kind: gang, size: large, gear: {rocks: {harm: 1}}}
    Tick: {kind: npc, armor: 1}
  steps:
    - {Pike: /go-aggro @Horde with=Kin, expect: {refused: true, says: doesn’t lead}}
    - Juno: /seize-by-force @Horde with=Kin prefer=1,4
      dice: [4, 4]
      expect: {Horde.harm: 1, Kin.harm: 5, Juno.harm: 0, Kin.is.broken: false, says: while Juno holds it}
    - {GM: /choose 2 @Pike @Kin, dice: [1, 1], expect: {Pike.harm: 2}}
    - GM: /choose none
    - {GM: /choose 1 @Juno @Kin, dice: [1, 1], expect: {Juno.harm: 3}}
    - {Juno: /harm @Horde, expect: {Horde.harm: 2}}
    - {Juno: /harm @Horde with=lance, expect: {Horde.harm: 4}}
    - {GM: /harm @Tick with=Horde, expect: {Tick.harm: 3, says: 1 rocks + 3 for size − 1 armor = 3}}

- title: Chases
  pack: wasteland
  cast:
    Juno: {stats: {cool: 1}, vehicle: Buggy}
    Pike: {vehicle: Rig}
    Moss: {}
    Buggy: {kind: vehicle, speed: 1, handling: 1, armor: 1}
    Rig: {kind: vehicle, speed: 2, armor: 2}
  steps:
    - {Moss: /outdistance @Rig, expect: {refused: true, says: isn’t driving}}
    - {Juno: /overtake @Moss, expect: {refused: true, says: has no vehicle}}
    - {Moss: /board-vehicle @Rig, dice: [4, 4], expect: {total: 6, choices: {GM: 1}}}
    - GM: /choose 2
    - {Pike: /board-vehicle @Buggy, dice: [4, 4], expect: {total: 7, Pike.forward: 0}}
    - {Moss: /board-vehicle @Buggy, dice: [6, 5], expect: {total: 10, Moss.forward: 1}}
    - {Juno: /outdistance @Rig, dice: [5, 5], expect: {total: 10, choices: {}}}
    - {Juno: /outdistance @Rig prefer=1, dice: [4, 4], expect: {Buggy.harm: 1, Rig.harm: 0}}
    - {Juno: /outdistance @Rig prefer=3, dice: [4, 4], expect: {Buggy.harm: 1, Rig.harm: 1}}
    - {Juno: /outdistance @Pike, dice: [3, 3], expect: {tier: miss, choices: {Pike: 1}}}
    - {Pike: /choose 1, expect: {Buggy.harm: 1, Rig.harm: 2}}
    - {Juno: /outdistance @Rig, dice: [3, 3]}
    - {GM: /choose 3, expect: {Buggy.harm: 2, Rig.harm: 2}}
    - {Pike: /overtake @Buggy, dice: [5, 4], expect: {total: 10, choices: {}}}
    - {Pike: /overtake @Buggy prefer=1, dice: [3, 3], expect: {Buggy.harm: 2, Rig.harm: 3}}
    - {Pike: /overtake @Buggy prefer=3, dice: [3, 3], expect: {Buggy.harm: 3, Rig.harm: 3}}
    - {Pike: /overtake @Juno, dice: [2, 3], expect: {tier: miss}}
    - {Juno: /choose 1, expect: {Buggy.harm: 4, Rig.harm: 3}}
    - {Pike: /overtake @Juno, dice: [2, 3]}
    - {Juno: /choose 3, expect: {Buggy.harm: 4, Rig.harm: 4}}
    - {Juno: /bad-terrain, dice: [4, 4], expect: {total: 10, choices: {}}}
    - {Juno: /bad-terrain prefer=2, dice: [3, 3], expect: {tier: weak}}
    - {GM: /answer 3, expect: {Buggy.harm: 6}}
    - {Juno: /bad-terrain, dice: [2, 2], expect: {tier: miss, choices: {GM: 1}}}

- title: Shouldering, ramming and running down
  pack: wasteland
  cast:
    Juno: {vehicle: Rig}
    Pike: {vehicle: Buggy}
    Rig: {kind: vehicle, massive: 3, armor: 1}
    Buggy: {kind: vehicle, massive: 0, handling: 2, armor: 1}
    Tick: {kind: npc, armor: 2, gear: {pistol: {harm: 2}}}
    Silo: {kind: building, armor: 1}
  steps:
    - {Juno: /shoulder @Buggy, dice: [5, 5, 4, 4], expect: {latest.Buggy.total: 10, choices: {Juno: 1}}}
    - {Juno: /choose 3, expect: {choices: {Juno: 2}}}
    - {Juno: /choose 1 3, expect: {Buggy.harm: 1}}
    - {Juno: /shoulder @Buggy, dice: [4, 4, 2, 3], expect: {latest.Buggy.total: 6, choices: {}}}
    - {Juno: /shoulder @Buggy, dice: [1, 1, 3, 4], expect: {latest.Rig.total: 7, choices: {Pike: 1}}}
    - {Pike: /choose 3, expect: {Rig.harm: 1}}
    # V-harm is 0 at the least, and the 10+ adds to that.
    - {Pike: /shoulder @Rig, dice: [5, 5, 2, 2], expect: {latest.Rig.total: 5}}
    - {Pike: /harm @Rig with=Buggy hit=direct, dice: [2, 2], expect: {total: 4, Rig.harm: 1}}
    - {Juno: /harm @Buggy with=Rig ram, dice: [3, 3], expect: {Buggy.harm: 6, latest.Rig.total: 6}}
    - {Juno: /harm @Tick with=Rig, expect: {refused: true, says: Say how Rig hits}}
    - {Juno: /harm @Tick with=Rig hit=glancing, expect: {Tick.harm: 2}}
    - {Juno: /seize-by-force @Tick with=Rig hit=direct prefer=1, dice: [1, 1], expect: {Tick.harm: 8, Rig.harm: 2, Juno.harm: 0}}
    - {Juno: /harm @Silo with=Rig hit=glancing, expect: {says: 2 glancing hit − 1 armor = 1}}
    - {Juno: /harm @Silo with=Rig hit=direct, expect: {says: 3 direct hit + 3 massive − 1 armor = 5}}
    - {GM: /harm @Tick 1 kind=v, expect: {refused: true}}
    - {GM: /harm @Rig 2 kind=v, dice: [3, 3], expect: {total: 8, choices: {GM: 1}}}
