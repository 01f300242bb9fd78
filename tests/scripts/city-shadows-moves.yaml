- title: Boxes, scars and dying
  pack: city-shadows
  cast: {Vesna: {stats: {blood: 1}}, Hale: {tags: [mortal], armor: 1}}
  steps:
    - {GM: /harm @Vesna 1, expect: {Vesna.injuries.faint: 1, says: sleeps off, choices: {Vesna: 1}}}
    - {GM: /harm @Vesna 3, expect: {Vesna.injuries.grievous: 2, Vesna.injuries.critical: 1, says: to the bone, owes: {Vesna: [pick]}}}
    - {Vesna: /choose 1, expect: {Vesna.harm: 1, Vesna.injuries.faint: 1, Vesna.stats.blood: 0, choices: {}}}
    - {GM: /harm @Vesna 4, expect: {Vesna.harm: 5, Vesna.is.dying: false, says: A grenade}}
    - {Vesna: /choose 1, expect: {refused: true}}
    - Vesna: /choose none
    - {GM: /heal @Vesna 2, expect: {Vesna.injuries.faint: 0, Vesna.injuries.grievous: 1, Vesna.injuries.critical: 2}}
    - {GM: /harm @Vesna 3, expect: {Vesna.harm: 5, Vesna.is.dying: true}}
    - {Vesna: /choose 2, expect: {Vesna.harm: 3, Vesna.injuries.faint: 0, Vesna.is.dying: false, Vesna.stats.heart: -1}}
    - {GM: /harm @Vesna 2, expect: {says: bandages}}
    - {Vesna: /choose 3, expect: {Vesna.stats.mind: -1}}
    - GM: /harm @Vesna 1
    - {Vesna: /choose 4, expect: {Vesna.stats.spirit: -1}}
    - {GM: /harm @Vesna 1, expect: {Vesna.harm: 4, choices: {}}}
    - {GM: /harm @Hale 1, expect: {Hale.harm: 0, choices: {}}}
    - {GM: /harm @Hale 5, expect: {Hale.harm: 4, Hale.is.dying: true}}
    - {Hale: /choose 4, expect: {Hale.harm: 0, Hale.is.dying: false}}
    - {GM: /harm @Hale 4, expect: {Hale.harm: 3, Hale.is.dying: false}}
    - {GM: /harm @Hale 2 kind=stun, expect: {Hale.harm: 3, Hale.is.stunned: true}}

- title: What tags do
  pack: city-shadows
  cast:
    Vesna:
      gear:
        poker: {harm: 1, tags: [hand, cold iron]}
        rifle: {harm: 2, tags: [far, ap]}
        flare: {harm: 1, tags: [close, fire]}
        relic: {harm: 1, tags: [intimate, holy, silver]}
        taser: {harm: 1, tags: [s-harm]}
        bomb: {harm: 2, tags: [area]}
        uzi: {harm: 1, tags: [autofire]}
    Elf: {kind: npc, weak_to: {cold-iron: 1, fire: 1}}
    Fiend: {kind: npc, armor: 2, weak_to: {holy: ap}}
    Crowd: {kind: gang, size: huge}
  steps:
    - {Vesna: /harm @Elf, expect: {Elf.harm: 2}}
    - {Vesna: /harm @Elf range=close, expect: {Elf.harm: 4, says: 1 flare + 1 fire}}
    - {Vesna: /harm @Elf with=relic, expect: {Elf.harm: 5}}
    - {Vesna: /harm @Fiend with=poker, expect: {Fiend.harm: 0}}
    - {Vesna: /harm @Fiend with=relic range=intimate, expect: {Fiend.harm: 1}}
    - {Vesna: /attack @Fiend with=rifle range=hand, expect: {refused: true, says: hand range}}
    - {Vesna: /attack @Fiend with=rifle range=far, dice: [5, 5], expect: {Fiend.harm: 3}}
    - {Vesna: /attack @Fiend with=taser, dice: [4, 4], expect: {Fiend.harm: 3, Fiend.is.stunned: true}}
    - {Vesna: /attack @Fiend with=rifle, dice: [3, 3], expect: {Fiend.harm: 3}}
    - {Vesna: /harm @Crowd with=rifle, expect: {Crowd.harm: 0}}
    - {Vesna: /harm @Crowd with=bomb, expect: {Crowd.harm: 2}}
    - {Vesna: /harm @Crowd with=rifle autofire=yes, expect: {refused: true}}
    - {Vesna: /attack @Crowd with=uzi autofire=yes, dice: [5, 5], expect: {Crowd.harm: 3}}
    - {Vesna: /attack @Crowd with=uzi, expect: {refused: true, says: is empty}}
    - {Vesna: "/set loaded=uzi\n/harm @Crowd with=uzi autofire", expect: {Crowd.harm: 4}}

- title: Groups collide
  pack: city-shadows
  cast:
    Vesna: {stats: {blood: 2}}
    Coven: {kind: gang, size: medium, led_by: Vesna, armor: 1, gear: {hexes: {harm: 2}}}
    Squad: {kind: gang, size: small, gear: {rifles: {harm: 4}}}
    Elf: {kind: npc}
  steps:
    - {Vesna: /lead-a-group @Squad, expect: {refused: true}}
    - {Vesna: /lead-a-group @Elf with=Coven, expect: {refused: true}}
    - {Vesna: /lead-a-group @Squad with=Coven, dice: [2, 2], expect: {Squad.harm: 0, choices: {}}}
    - {Vesna: "/lead-a-group @Squad with=Coven prefer=1,2,3", dice: [4, 4], expect: {Squad.harm: 4, Coven.harm: 1, Vesna.harm: 0}}
    - {GM: /harm @Squad 1, expect: {Squad.is.broken: false}}
    - {Vesna: "/lead-a-group @Squad with=Coven prefer=3,4,1", dice: [3, 3], expect: {Squad.harm: 8, Squad.is.broken: true, Coven.harm: 3}}
    - {GM: /harm @Coven 4, expect: {Coven.harm: 6, Coven.is.broken: true}}
    - {GM: /harm @Elf with=Coven, expect: {Elf.harm: 4}}

- title: The basic moves, the playbooks' moves and improvements
  pack: city-shadows
  cast:
    Vesna: {harm: 4, stats: {blood: 1, mind: 2}, moves: [knit, pelt, scent-of-fear, know-a-guy, good-for-it, poker-face, ask-the-dead, salt-line]}
    Hale: {playbook: stray, stats: {heart: 1, spirit: -1}}
  steps:
    - {Hale: /persuade, dice: [5, 4], expect: {tier: strong}}
    - {Vesna: /persuade use=good-for-it, dice: [3, 3], expect: {total: 7}}
    - {Vesna: /persuade, dice: [3, 3], expect: {total: 6}}
    - {Vesna: /figure-out @Hale, dice: [4, 4], expect: {Vesna.hold.figure-out: 2}}
    - {Vesna: /figure-out @Hale +blood, dice: [4, 4], expect: {total: 9, Vesna.hold.figure-out: 1}}
    - {Hale: /figure-out, dice: [3, 3], expect: {Hale.hold.figure-out: 0}}
    - {Vesna: /keep-your-cool, dice: [4, 4], expect: {total: 10}}
    - {Hale: /keep-your-cool, dice: [4, 4], expect: {total: 7, says: costs Hale}}
    - {Hale: /keep-your-cool, dice: [3, 4], expect: {tier: miss}}
    - {Vesna: /knit, dice: [2, 3], expect: {Vesna.harm: 4}}
    - {Vesna: /knit, dice: [3, 3], expect: {Vesna.harm: 3}}
    - {Vesna: /knit, dice: [5, 4], expect: {Vesna.harm: 1}}
    - {GM: /harm @Vesna 1, expect: {Vesna.harm: 1}}
    - {Vesna: "/know-a-guy prefer=1,2", dice: [5, 5], expect: {says: [tonight, talk]}}
    - {Vesna: /know-a-guy prefer=3, dice: [4, 4], expect: {choices: {}}}
    - {Vesna: /know-a-guy, dice: [3, 3], expect: {choices: {}}}
    - {Vesna: "/ask-the-dead prefer=1,2", dice: [5, 5], expect: {says: [see last, undone]}}
    - {Vesna: /ask-the-dead prefer=3, dice: [4, 4], expect: {choices: {}}}
    - {Vesna: "/ask-the-dead\n/choose none", dice: [3, 3], expect: {Vesna.harm: 2}}
    - {Vesna: /salt-line @Hale, dice: [3, 3], expect: {tier: miss}}
    - {Vesna: "/salt-line @Hale\n/salt-line @Hale", dice: [4, 4, 5, 5]}
    - {GM: /harm @Hale 2, expect: {Hale.harm: 0}}
    - {GM: /harm @Hale 1, expect: {Hale.harm: 0}}
    - GM: /session end
    - {GM: /answer @Hale 10, expect: {Hale.xp: 10, choices: {Hale: 1}}}
    - {Hale: "/choose 1\n/choose 1", expect: {Hale.stats.blood: 1}}
    - {Hale: "/set xp=20\n/choose 2\n/choose 2", expect: {Hale.moves: [pelt]}}
    - {Hale: "/set xp=30\n/choose 3\n/choose 3", expect: {Hale.moves: [pelt, know-a-guy]}}
    - {Hale: "/set xp=40\n/choose 4", expect: {says: Agree an improvement}}

- title: Three harm to an NPC
  pack: city-shadows
  cast: {Thug: {kind: npc, armor: 1}}
  steps:
    - {GM: /harm @Thug 4, expect: {Thug.injuries.faint: 1, Thug.injuries.grievous: 2, says: 3 harm to Thug}}
