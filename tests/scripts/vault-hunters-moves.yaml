- title: The moves that fire no shot
  pack: vault-hunters
  cast: {Nova: {stats: {cool: 2, hot: 1, sharp: -1}, hx: {Gus: 3}}, Gus: {}}
  steps:
    - {Nova: /assess-loot, dice: [3, 4], expect: {tier: miss, owes: {}}}
    - {Nova: /assess-loot prefer=3, dice: [4, 4], expect: {tier: weak, owes: {Nova: [question]}}}
    - {Nova: /assess-loot, dice: [6, 5], expect: {tier: strong, says: what can it do}}
    - {Nova: /demand, dice: [5, 4], expect: {tier: strong, choices: {}}}
    - {Nova: /demand prefer=2, dice: [3, 3], expect: {tier: weak, says: bug your comms}}
    - {Nova: /demand, dice: [2, 3], expect: {tier: miss, says: Make a move}}
    - {Nova: /read-a-person @Gus, dice: [4, 4], expect: {total: 10, Nova.hold.read-a-person: 3}}
    - {Nova: /spend read-a-person 5, expect: {Nova.hold.read-a-person: 2, says: Nova asks Gus}}
    - {Nova: /read-a-person @Gus, dice: [3, 3], expect: {Nova.hold.read-a-person: 1}}
    - {Nova: /read-a-person @Gus, dice: [2, 2], expect: {Nova.hold.read-a-person: 0, choices: {}}}
    - {Nova: /situational-awareness, dice: [3, 4], expect: {tier: miss, choices: {}}}
    - {Nova: /situational-awareness prefer=8, dice: [4, 4], expect: {tier: weak, says: worth taking}}
    - {Nova: /situational-awareness use=situational-awareness, dice: [5, 5], expect: {total: 10, choices: {Nova: 3}}}
    - Nova: /choose 1 7 8
    - {Nova: /tell-trouble, expect: {refused: true, says: Say which stat}}
    - {Nova: /tell-trouble +cool, dice: [4, 4], expect: {total: 10}}
    - {Nova: /tell-trouble sharp, dice: [4, 4], expect: {total: 7, says: Offer Nova, choices: {}}}
    - {Nova: /tell-trouble +weird, dice: [3, 3], expect: {total: 6}}
    - {Nova: /wrangle-weirdness, dice: [5, 5], expect: {tier: strong, choices: {}}}
    - {Nova: "/wrangle-weirdness prefer=4,3,1", dice: [4, 4], expect: {says: [no bill, Nothing else]}}
    - {Nova: /wrangle-weirdness, dice: [3, 3], expect: {says: Complicate the help}}
    - {Nova: /reputation, dice: [5, 4], expect: {tier: strong, choices: {}}}
    - {Nova: /reputation, dice: [2, 3], expect: {tier: miss, choices: {}}}
    - {Nova: /reputation, dice: [3, 3], expect: {choices: {GM: 1}}}
    - {Gus: /interfere @Nova, dice: [3, 3], expect: {latest.Nova.total: 7}}
    - {Gus: /interfere @Nova, dice: [4, 4], expect: {latest.Nova.total: 5, choices: {}, says: price that Gus faces}}
    - {Gus: /interfere @Nova, dice: [5, 5], expect: {latest.Nova.total: 5}}
    - {Gus: /demand, dice: [5, 5]}
    - {Nova: /aid @Gus, dice: [1, 2], expect: {total: 6, latest.Gus.total: 10}}
    - {Nova: /aid @Gus, dice: [2, 2], expect: {latest.Gus.total: 11, says: price that Nova faces}}
    - {Nova: /aid @Gus, dice: [3, 4], expect: {tier: strong, latest.Gus.total: 11}}

- title: Shooting and swinging
  pack: vault-hunters
  cast:
    Nova: {ammo: 1, armor: 1, shield: 3, shield_die: d4, gear: {bat: {damage: d6}, revolver: {damage: d10, tags: [gun]}}}
    Brute: {kind: npc, health: 60, shield: 4, armor: 2, gear: {hook: {damage: d8}}}
  steps:
    - {Nova: /exchange-fire @Brute with=bat, expect: {refused: true}}
    - {Nova: /exchange-fire @Brute, dice: [5, 5], expect: {choices: {Nova: 1}, Brute.shield: 4}}
    - {Nova: /choose none, dice: [9], expect: {Brute.shield: 0, Brute.health: 57, choices: {}}}
    - {Nova: /exchange-fire @Brute prefer=1, dice: [5, 5, 4, 3], expect: {Brute.health: 52, choices: {GM: 1}}}
    - {GM: /choose 1, dice: [6], expect: {Nova.shield: 0, Nova.health: 18}}
    - {Nova: /exchange-fire @Brute prefer=1, dice: [4, 4, 4], expect: {Brute.health: 50}}
    - {GM: /choose 2, expect: {Nova.health: 18}}
    - {Nova: /exchange-fire @Brute prefer=2, dice: [4, 4, 1, 4], expect: {Brute.health: 50}}
    - {Nova: /exchange-fire @Brute, dice: [4, 4]}
    - {Nova: /choose 4, expect: {refused: true}}
    - {Nova: /choose 3, dice: [7], expect: {Brute.health: 45, Nova.ammo: 0}}
    - {Nova: /exchange-fire @Brute, expect: {refused: true, says: has no ammo}}
    - Nova: /set ammo=+2
    - {Nova: /exchange-fire @Brute, dice: [1, 1], expect: {choices: {GM: 1}}}
    - GM: /choose 1
    - {Nova: /exchange-fire @Brute, expect: {refused: true, says: is empty}}
    - {Nova: "/set ammo=+1\n/exchange-fire @Brute prefer=3", dice: [4, 4, 3], expect: {Brute.health: 44, Nova.ammo: 2}}
    - {Nova: /go-in-swinging @Brute prefer=1, dice: [5, 5, 2, 4], expect: {Brute.health: 40, choices: {GM: 1}}}
    - GM: /choose 2
    - {Nova: /go-in-swinging @Brute, dice: [4, 4, 5], expect: {Brute.health: 37, choices: {GM: 1}}}
    - {GM: /choose 1, dice: [1], expect: {Nova.health: 18}}
    - {Nova: /go-in-swinging @Brute, dice: [3, 3], expect: {Brute.health: 37, choices: {}}}
    - {Nova: "/recharge-shields\n/demand", expect: {refused: true, says: takes the whole post}}
    - {Nova: /recharge-shields, dice: [2], expect: {Nova.shield: 2}}
    - {Nova: /recharge-shields, dice: [4], expect: {Nova.shield: 3}}

- title: Three makers of gun
  pack: vault-hunters
  cast:
    Nova:
      ammo: 8
      gear:
        hose: {damage: 2, tags: [gun, vladof]}
        brick: {damage: 3, tags: [gun, tediore]}
        needle: {damage: 4, tags: [gun, hyperion]}
    Brute: {kind: npc, health: 50}
  steps:
    - {Nova: /exchange-fire @Brute spend=4, expect: {refused: true}}
    - {Nova: /exchange-fire @Brute spend=2 prefer=3, dice: [2, 3], expect: {total: 7, Nova.ammo: 5, Brute.health: 48}}
    - {Nova: /exchange-fire @Brute with=brick spend=2, expect: {refused: true}}
    - {Nova: /exchange-fire @Brute with=brick spend=1 prefer=4, dice: [4, 4], expect: {Nova.ammo: 4, Brute.health: 42}}
    - {Nova: /exchange-fire @Brute with=brick spend=1, dice: [1, 1], expect: {Nova.ammo: 3, Brute.health: 42}}
    - GM: /choose none
    - {Nova: "/exchange-fire @Brute with=needle\n/choose none", dice: [6, 5], expect: {Brute.health: 38}}
    - {Nova: /exchange-fire @Brute with=needle spend=1, expect: {refused: true}}
    - {Nova: "/exchange-fire @Brute with=needle\n/choose none", dice: [6, 6], expect: {Nova.ammo: 3, choices: {}, says: again at once}}
    - {Nova: /choose 1, dice: [6, 6], expect: {Nova.ammo: 2}}
    - {Nova: /choose none, expect: {Brute.health: 30}}
    - {Nova: /exchange-fire @Brute spend=1, dice: [5, 5], expect: {total: 10, Nova.ammo: 1}}
    - {Nova: /choose none, expect: {Brute.health: 26}}
    - {Nova: /exchange-fire @Brute spend=2, expect: {refused: true, says: Nova has 1}}

- title: Covering a friend
  pack: vault-hunters
  cast:
    Nova: {stats: {hard: 1, sharp: 2}, gear: {pistol: {damage: 4, tags: [gun]}, hose: {damage: 2, tags: [gun, spray]}}}
    Gus: {}
    Brute: {kind: npc}
  steps:
    - {Nova: /covering-fire @Gus, dice: [3, 3], expect: {Nova.hold.covering-fire: 0}}
    - {Nova: /covering-fire @Brute @Gus, dice: [5, 5], expect: {Nova.hold.covering-fire: 3}}
    - Nova: /spend covering-fire 1 @Brute
    - {GM: /harm @Gus 5 by=Brute, expect: {Gus.health: 20, Nova.health: 15}}
    - Nova: /spend covering-fire 2
    - {GM: /harm @Gus 7, expect: {Gus.health: 16}}
    - {Nova: /spend covering-fire 3 @Gus, expect: {Gus.forward: 1}}
    - {Gus: /go-in-swinging @Brute, dice: [3, 3], expect: {total: 7, Brute.health: 19, Gus.forward: 0}}
    - {Nova: /covering-fire @Gus, dice: [4, 4], expect: {Nova.hold.covering-fire: 1}}
    - {Nova: /spend covering-fire 4 @Gus @Brute, expect: {Brute.health: 17, Gus.health: 16}}
    - {Nova: /spend covering-fire 4 @Brute, expect: {refused: true, says: has no hold}}
    - {Nova: /covering-fire @Gus, dice: [5, 5]}
    - {Nova: /spend covering-fire 4 @Brute with=hose, expect: {Brute.health: 14}}
    - GM: /harm @Nova 15
    - {Nova: /spend covering-fire 2, expect: {refused: true, says: is down}}

- title: Last stands and rescues
  pack: vault-hunters
  cast:
    Nova: {stats: {cool: 1}, health: [2, 15], shield: [0, 5], gear: {bat: {damage: 3}}}
    Gus: {stats: {cool: -2}, hx: {Nova: 2}}
    Brute: {kind: npc, health: 11}
  steps:
    - {GM: /harm @Nova 6, expect: {Nova.health: 0, Nova.is.down: true, Nova.chances: 2}}
    - {Nova: "/go-in-swinging @Brute\n/choose none", dice: [5, 5], expect: {Brute.health: 8, Nova.is.down: true}}
    - Nova: "/go-in-swinging @Brute\n/choose none"
      dice: [5, 5, 5, 5]
      expect: {Brute.health: 5, Nova.is.down: false, Nova.health: 15, Nova.shield: 5, latest.Nova.total: 10}
    - {GM: /harm @Gus 20, expect: {Gus.chances: 1}}
    - {Gus: /go-in-swinging @Brute, dice: [1, 1, 3, 3], expect: {Gus.health: 20, says: Say where Gus respawns}}
    - GM: /harm @Nova 20
    - {Nova: /go-in-swinging @Brute prefer=1, dice: [5, 5, 2], expect: {Brute.health: 0, Nova.health: 8, Nova.is.down: false}}
    - {Gus: /got-your-back @Nova, expect: {refused: true, says: isn’t down}}
    - GM: /harm @Nova 20
    - {Gus: /got-your-back @Nova prefer=2, dice: [5, 5], expect: {Nova.is.down: true, Gus.hx.Nova: 3}}
    - {Gus: /got-your-back @Nova prefer=1, dice: [5, 5], expect: {Nova.health: 8, Gus.hx.Nova: 4, says: Gus is hurt}}
    - GM: /harm @Nova 20
    - {Gus: /got-your-back @Nova, dice: [6, 6], expect: {Nova.health: 8, Gus.hx.Nova: 4, Gus.xp: 0}}
    - GM: "/harm @Nova 20\n/set @Nova forward=+1"
    - {Gus: /got-your-back @Nova, dice: [4, 4, 3, 4], expect: {latest.Nova.total: 7, Nova.health: 15, Nova.forward: 1}}
    - {Nova: /choose 3, expect: {says: all your things}}

- title: A mission's end, and levels 2 to 10
  pack: vault-hunters
  cast: {Nova: {hx: {Gus: 4, Zip: 4}}, Gus: {hx: {Nova: 3}}, Zip: {}}
  steps:
    - {GM: /session end, expect: {Nova.xp: 1, Nova.hx.Gus: 1, Nova.hx.Zip: 1, Gus.xp: 0, Gus.hx.Nova: 3}}
    - {Gus: /choose 1 2, expect: {Gus.xp: 2}}
    - {Nova: /choose 1, expect: {Nova.xp: 2}}
    - {GM: /choose 1 2 3 4, expect: {Nova.xp: 6, Gus.xp: 6, Zip.xp: 4, Nova.level: 1}}
    - {Nova: "/set xp=7\n/choose 4\n/choose 1", expect: {Nova.level: 2, Nova.stats.sharp: 1, Nova.moves: [dead-centre]}}
    - {Nova: /set xp=14, expect: {Nova.level: 2}}
    - {Nova: "/set xp=15\n/choose 1\n/choose 1", expect: {Nova.level: 3, Nova.move.plating-mod: true}}
    - {Nova: /set xp=23, expect: {Nova.level: 3}}
    - {Nova: "/set xp=24\n/choose 1", expect: {Nova.level: 4, Nova.move.knuckles: true}}
    - {Nova: /set xp=33, expect: {Nova.level: 4}}
    - {Nova: "/set xp=34\n/choose 2\n/choose 1", expect: {Nova.level: 5, Nova.move.field-medic: true}}
    - {Nova: /set xp=44, expect: {Nova.level: 5}}
    - {Nova: "/set xp=45\n/choose 4\n/choose 2\n/choose 1", expect: {Nova.level: 6, Nova.stats.sharp: 2, Nova.move.can-opener: true}}
    - {Nova: /set xp=56, expect: {Nova.level: 6}}
    - {Nova: "/set xp=57\n/choose 3\n/choose 1", expect: {Nova.level: 7, Nova.move.overkill: true}}
    - {Nova: /set xp=69, expect: {Nova.level: 7}}
    - {Nova: "/set xp=70\n/choose 1\n/choose 1", expect: {Nova.level: 8, Nova.move.magpie: true}}
    - {Nova: /set xp=83, expect: {Nova.level: 8}}
    - {Nova: "/set xp=84\n/choose 1\n/choose 1", expect: {Nova.level: 9, Nova.move.targeting-mod: true}}
    - {Nova: /set xp=99, expect: {Nova.level: 9}}
    - {Nova: "/set xp=100\n/choose 1\n/choose 2\n/choose 1", expect: {Nova.level: 10, Nova.stats.cool: 1, Nova.move.unbothered: true}}
    - {Nova: /set xp=500, expect: {Nova.level: 10, choices: {Zip: 2}}}

- title: The playbooks' moves
  pack: vault-hunters
  cast:
    Nova: {stats: {weird: 1}, moves: [set-the-turret, scrounge, see-red, slab-of-meat, fold-space, second-sight]}
    Brute: {kind: npc, health: 40, armor: 1}
  steps:
    - {Nova: /set-the-turret, dice: [3, 3], expect: {Nova.hold.set-the-turret: 0}}
    - {Nova: /set-the-turret, dice: [4, 4], expect: {Nova.hold.set-the-turret: 2}}
    - {Nova: /set-the-turret, dice: [5, 5], expect: {Nova.hold.set-the-turret: 3}}
    - {Nova: /spend set-the-turret 1 @Brute, dice: [5], expect: {Brute.health: 36}}
    - Nova: /spend set-the-turret 2
    - {GM: /harm @Nova 8, expect: {Nova.health: 17}}
    - {Nova: /scrounge, dice: [5, 5], expect: {Nova.ammo: 2}}
    - {Nova: /scrounge, dice: [4, 4], expect: {Nova.ammo: 3}}
    - {Nova: /scrounge, dice: [3, 3], expect: {Nova.ammo: 3}}
    - {Nova: /see-red, dice: [3, 3], expect: {tier: miss}}
    - {Nova: /see-red, dice: [4, 4]}
    - {Nova: /go-in-swinging @Brute, dice: [4, 4], expect: {Brute.health: 34}}
    - {Nova: /see-red, dice: [5, 5], expect: {says: 3 times}}
    - {Nova: /fold-space @Brute, dice: [2, 3], expect: {Brute.health: 34}}
    - {Nova: /fold-space @Brute, dice: [3, 3, 6], expect: {Brute.health: 28, Brute.is.stunned: false}}
    - {Nova: /fold-space @Brute, dice: [5, 4, 2], expect: {Brute.health: 26, Brute.is.stunned: true}}
    - {Nova: /situational-awareness, dice: [3, 3], expect: {total: 7}}

- title: What levels bring
  pack: vault-hunters
  cast:
    Nova:
      ammo: 1
      stats: {hard: 1}
      gear: {pistol: {damage: d6, tags: [gun]}}
      moves: [dead-centre, knuckles, field-medic, magpie, big-talk, look-at-me, local-legend, lucky-star, team-player,
              plating-mod, targeting-mod, servo-mod, scanner-mod, can-opener, overkill, unbothered, plot-armor, household-name]
    Gus: {health: [0, 20], conditions: [down]}
    Brute: {kind: npc, armor: 3}
  steps:
    - {Nova: /exchange-fire @Brute prefer=3, dice: [3, 3, 2, 5], expect: {total: 7, Brute.health: 14}}
    - {Nova: /go-in-swinging @Brute, dice: [3, 3], expect: {total: 8, Brute.health: 11}}
    - {Nova: /got-your-back @Gus, dice: [5, 4], expect: {total: 10}}
    - {Nova: "/assess-loot\n/covering-fire", dice: [1, 1, 1, 1], expect: {total: 4, latest.Nova.total: 3}}
    - {Nova: "/reputation\n/wrangle-weirdness", dice: [1, 1, 1, 1], expect: {total: 4, latest.Nova.total: 3}}
    - {Nova: "/aid @Gus\n/situational-awareness", dice: [1, 1, 1, 1], expect: {total: 4, latest.Nova.total: 3}}
    - {Nova: /demand, dice: [1, 5, 6], expect: {total: 12}}
    - {Nova: /tell-trouble +cool, dice: [5, 1, 5], expect: {total: 10}}
    - {GM: /harm @Nova 5, expect: {Nova.health: 17}}

- title: The shield die is the roll, and going down says what is at stake
  pack: vault-hunters
  cast: {Pike: {stats: {cool: 1}, shield: [1, 3], shield_die: d6, health: 4}}
  steps:
    - {Pike: /recharge-shields, dice: [5], expect: {total: 5, Pike.shield: 3}}
    - {GM: /harm @Pike 7, expect: {Pike.chances: 2, says: has 2 attacks in which to make a kill}}

- title: At 0 health someone is down, however they got there
  pack: vault-hunters
  cast: {Pike: {health: [0, 10]}, Wren: {}, Skag: {kind: npc}}
  steps:
    - {Wren: /recharge-shields, expect: {refused: true, says: has no shield die}}
    - {Wren: /got-your-back @Pike, dice: [6, 6], expect: {Pike.health: 5, Pike.is.down: false}}
    - {Wren: /set health=0, expect: {Wren.is.down: true, Wren.chances: 1}}
    - {GM: /set @Skag health=0, expect: {Skag.is.dead: true}}
    - {GM: /set @Skag health=3, expect: {Skag.is.dead: false}}
