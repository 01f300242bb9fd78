- title: Keeping your head, and hunting
  pack: wasteland
  cast: {Juno: {stats: {cool: 2, sharp: -1}}, Pike: {}, Gristle: {kind: npc, gear: {cleaver: {harm: 2}}}}
  steps:
    - {Juno: /act-under-fire, dice: [4, 4], expect: {total: 10, tier: strong, owes: {}}}
    - {Juno: /act-under-fire, dice: [2, 3], expect: {tier: weak, says: Offer Juno, owes: {GM: [reminder]}}}
    - {Juno: /act-under-fire, dice: [2, 2], expect: {tier: miss, says: Make a move on Juno}}
    - {Juno: /act-under-fire +hot, expect: {refused: true, says: It rolls +cool}}
    - {Juno: /cat @Pike, dice: [4, 4], expect: {tier: strong, says: Where does Juno corner them}}
    - {Juno: /answer In the pump house., expect: {says: In the pump house}}
    - {Juno: /cat @Pike, dice: [3, 3], expect: {tier: weak}}
    - {Juno: /answer Not mine to say., expect: {refused: true}}
    - {Pike: /answer On the roof., expect: {says: On the roof}}
    - {Juno: /cat, dice: [1, 3], expect: {tier: miss, says: give you the slip}}
    - {Juno: /mouse, dice: [6, 2], expect: {tier: strong, says: still looking}}
    - {Juno: /mouse, dice: [5, 2], expect: {tier: weak, says: Where has Juno led}}
    - {Juno: /mouse, dice: [1, 2], expect: {tier: miss, says: Where is Juno caught}}
    - {Juno: /cat-or-mouse, dice: [3, 4], expect: {tier: miss, choices: {}}}
    - {Juno: /cat-or-mouse prefer=2, dice: [4, 4], expect: {tier: weak, Juno.forward: 0, says: You are the mouse}}
    - {Juno: /cat-or-mouse, dice: [6, 5], expect: {tier: strong, Juno.forward: 1, choices: {Juno: 1}}}
    - Juno: /choose 1
    - {Juno: "/bait @Gristle prefer=3,1", dice: [4, 3], expect: {total: 10, Juno.forward: 0, choices: {}}}
    - {GM: /harm @Juno by=Gristle, dice: [1, 1], expect: {Juno.harm: 2}}
    - GM: /choose none
    - {Juno: /bait @Gristle prefer=2, dice: [3, 3], expect: {tier: weak}}
    - {GM: /harm @Juno with=cleaver, dice: [1, 1], expect: {Juno.harm: 5, says: 2 cleaver + 1 as bait = 3}}
    - GM: /choose none
    - {Pike: /bait @Gristle, dice: [3, 3], expect: {tier: miss, choices: {GM: 1}}}
    - GM: /choose 1
    - {GM: /harm @Pike 1, dice: [1, 1], expect: {Pike.harm: 1}}

- title: Reading people, places and the maelstrom
  pack: wasteland
  cast: {Juno: {stats: {sharp: 1, weird: 2}}, Pike: {}, Gristle: {kind: npc}}
  steps:
    - {Juno: /read-a-sitch, dice: [2, 3], expect: {tier: miss, choices: {Juno: 1}}}
    - {Juno: /choose 6, expect: {owes: {GM: [reminder, question]}}}
    - {GM: /answer The cook is., expect: {says: The cook is., owes: {GM: [reminder]}}}
    - {Juno: /act-under-fire use=read-a-sitch, expect: {refused: true}}
    - {Juno: "/read-a-sitch prefer=2,5,1", dice: [3, 3], expect: {tier: weak, owes: {GM: [reminder, question]}}}
    - {Juno: /read-a-sitch use=read-a-sitch, dice: [4, 4], expect: {total: 10, choices: {Juno: 3}}}
    - Juno: /choose 3 4 5
    - {Juno: /read-a-person @Pike use=read-a-sitch, dice: [4, 4], expect: {total: 10, Juno.hold.read-a-person: 3}}
    - {Juno: /read-a-person @Gristle, dice: [4, 4], expect: {tier: weak, Juno.hold.read-a-person: 4}}
    - {Juno: /spend read-a-person 1, expect: {refused: true, says: on Gristle and Pike. Choose which}}
    - {Juno: /spend read-a-person 6 @Pike, expect: {refused: true}}
    - {Juno: /spend read-a-person 3 @Pike, expect: {Juno.hold.read-a-person: 3}}
    - {Pike: /answer To run., expect: {says: What do they mean to do? — To run.}}
    - {Juno: /read-a-person @Pike prefer=1, dice: [1, 1], expect: {tier: miss, Juno.hold.read-a-person: 1, says: Juno asks Pike}}
    - {Juno: /open-your-brain, dice: [4, 4], expect: {tier: strong, says: in detail}}
    - {Juno: /open-your-brain, dice: [4, 3], expect: {tier: weak, says: glimpse}}
    - {Juno: /open-your-brain, dice: [1, 3], expect: {tier: miss, says: Make a move}}
    - {Juno: /augury prefer=3, dice: [4, 4], expect: {tier: strong, choices: {Juno: 2}}}
    - Juno: /choose 1 4
    - {Juno: /augury prefer=1, dice: [3, 3], expect: {tier: weak, choices: {Juno: 1}}}
    - {Juno: /choose 5, expect: {refused: true}}
    - Juno: /choose 2
    - {Juno: /augury, dice: [2, 2], expect: {tier: miss, choices: {}, says: Juno’s antenna}}

- title: Leaning on people
  pack: wasteland
  cast:
    Juno: {stats: {hard: 1, hot: 2}, barter: 2, hx: {Pike: 1}, gear: {crossbow: {harm: 2}}}
    Pike: {hx: {Juno: -1}}
    Gristle: {kind: npc, armor: 1}
  steps:
    - {Juno: /go-aggro, expect: {refused: true, says: needs a target}}
    - {Juno: /go-aggro @Gristle, dice: [5, 4], expect: {tier: strong, choices: {GM: 1}}}
    - {GM: /choose 3, expect: {refused: true}}
    - {GM: /choose 1, expect: {Gristle.harm: 1}}
    - {Juno: /go-aggro @Pike, dice: [3, 3], expect: {tier: weak, owes: {Pike: [call, pick]}}}
    - {Pike: /choose 6, expect: {Pike.harm: 0, owes: {}}}
    - {Juno: /go-aggro @Gristle, dice: [2, 3], expect: {tier: miss, owes: {GM: [reminder]}}}
    - {Juno: /manipulate @Gristle, dice: [4, 4], expect: {tier: strong, choices: {}, says: They go along}}
    - {Juno: /manipulate, dice: [3, 3], expect: {tier: weak, choices: {}, says: something solid}}
    - {Juno: /manipulate @Pike, dice: [2, 2], expect: {tier: miss, choices: {}}}
    - {Juno: /manipulate @Pike prefer=2, dice: [3, 3], expect: {choices: {Pike: 1}}}
    - {Pike: /choose 1, expect: {Pike.xp: 0}}
    - {Juno: /manipulate @Pike, dice: [6, 6], expect: {choices: {Pike: 1}}}
    - {Pike: /choose 2, expect: {Pike.xp: 0, says: "Pike: make the move Act Under Fire"}}
    - {Pike: /choose 1, dice: [5, 5], expect: {latest.Pike.total: 10}}
    - {Juno: /bribe @Pike, expect: {Juno.barter: 1, choices: {Pike: 1}}}
    - {Pike: /choose 1, expect: {Pike.xp: 1}}
    - {Juno: /bribe @Gristle, expect: {Juno.barter: 0, says: They go along}}
    - {Juno: /bribe @Gristle, expect: {refused: true, says: Juno has 0}}
    - {Juno: /aid @Pike, dice: [2, 3], expect: {tier: miss, latest.Pike.total: 10}}
    - {Juno: /aid @Pike, dice: [3, 3], expect: {tier: weak, latest.Pike.total: 11}}
    - {Juno: /aid @Pike, dice: [5, 4], expect: {tier: strong, latest.Pike.total: 12}}
    - {Pike: /interfere @Juno, dice: [3, 4], expect: {tier: miss, latest.Juno.total: 10}}
    - {Juno: /act-under-fire, dice: [5, 5]}
    - {Pike: /interfere @Juno, dice: [4, 4], expect: {tier: weak, latest.Juno.total: 9}}
    - {Pike: /interfere @Juno, dice: [6, 5], expect: {tier: strong, latest.Juno.total: 8}}

- title: Barter and work
  pack: wasteland
  cast: {Juno: {barter: 20}}
  steps:
    - {Juno: /market, dice: [5, 5], expect: {tier: strong, owes: {}}}
    - {Juno: /market, dice: [4, 4], expect: {tier: weak, choices: {GM: 1}}}
    - GM: /choose 1
    - {Juno: /answer 2, expect: {Juno.barter: 17}}
    - {Juno: /market, dice: [3, 3], expect: {tier: miss, choices: {GM: 1}}}
    - GM: /choose 4
    - {Juno: /answer 1, expect: {Juno.barter: 15}}
    - {Juno: /market, dice: [1, 3]}
    - GM: /choose 1
    - {Juno: /answer 14, expect: {refused: true}}
    - {Juno: /answer It is usually 3 barter., expect: {Juno.barter: 10}}
    - {Juno: /drop-jingle, expect: {refused: true, says: Say how much}}
    - {Juno: /drop-jingle spend=4, expect: {refused: true}}
    - {Juno: /drop-jingle spend=3, dice: [3, 4], expect: {total: 10, Juno.barter: 7}}
    - {Juno: /drop-jingle 2, dice: [3, 4], expect: {total: 9, Juno.barter: 5}}
    - {Juno: /drop-jingle spend=1, dice: [1, 4], expect: {total: 6, Juno.barter: 4}}
    - {Juno: /gig, expect: {owes: {GM: [question]}}}
    - GM: /answer Guard the well for 3 barter.
    - {GM: /answer 3, expect: {Juno.barter: 7}}
    - {Juno: /make-a-thing, expect: {says: What will it take}}
    - {Juno: /insight, expect: {says: best course, choices: {}}}
    - {Juno: /act-under-fire use=insight, dice: [3, 3], expect: {total: 7}}
    - {GM: /choose 1, expect: {Juno.xp: 1}}

- title: Seizing things, and duels
  pack: wasteland
  cast:
    Juno: {stats: {hard: 1}, armor: 2, gear: {spear: {harm: 2}, spike: {harm: 1, tags: [ap]}}}
    Gristle: {kind: npc, armor: 1, gear: {cleaver: {harm: 3}}}
  steps:
    - Juno: /seize-by-force @Gristle variant=escape prefer=1,2,3
      dice: [5, 4, 1, 1]
      expect: {tier: strong, Gristle.harm: 2, Juno.harm: 0, says: [You fight clear, 2 spear + 1 terrible − 1 armor = 2]}
    - Juno: /seize-by-force @Gristle with=spike assault prefer=2,1
      dice: [3, 3, 1, 1]
      expect: {tier: weak, Gristle.harm: 3, Juno.harm: 0, says: You break into}
    - Juno: /seize-by-force @Gristle with=unarmed variant=keep
      dice: [1, 1]
      expect: {tier: miss, choices: {Juno: 1}, Juno.harm: 0, says: It stays yours}
    - {Juno: /choose 4, dice: [1, 1], expect: {Gristle.harm: 3, Juno.harm: 1}}
    - GM: /choose none
    - {Juno: /single-combat @Gristle, dice: [5, 4, 1, 1], expect: {Gristle.harm: 5, Juno.harm: 1, choices: {Juno: 1, GM: 1}}}
    - Juno: /choose 2
    - {GM: /choose 2, expect: {owes: {Juno: [call]}}}
    - {Juno: /choose 1 prefer=2, dice: [3, 3, 1, 1], expect: {tier: weak, Gristle.harm: 6, Juno.harm: 1}}
    - Juno: /choose 1
    - {GM: /choose 2, expect: {choices: {Juno: 1}, says: [Flee, Submit]}}
    - {Juno: /choose 3, expect: {owes: {Juno: [call]}}}
    - {Juno: /single-combat @Gristle, dice: [1, 1], expect: {tier: miss, choices: {GM: 1}}}
    - {GM: /choose 2, dice: [1, 1], expect: {Gristle.harm: 6, Juno.harm: 2}}
    - {GM: /choose 1, expect: {refused: true, says: for=}}
    - GM: /choose 1 for=single-combat
    - {Juno: /choose 1, expect: {says: The fight is over}}

- title: Looking after each other in a battle
  pack: wasteland
  cast:
    Juno: {gear: {rifle: {harm: 3}}}
    Pike: {gear: {pipe: {harm: 2}}}
    Gristle: {kind: npc}
    Tick: {kind: npc}
  steps:
    - {Juno: /stand-overwatch @Pike, dice: [3, 3], expect: {tier: miss, owes: {}}}
    - {Juno: /stand-overwatch ally=Pike, dice: [3, 4], expect: {tier: weak, choices: {}, owes: {GM: [standing]}}}
    - {GM: /choose 1 @Gristle, expect: {Gristle.harm: 3}}
    - {Juno: /stand-overwatch @Pike prefer=2, dice: [5, 5], expect: {tier: strong, Tick.harm: 0}}
    - {GM: /choose 1 @Tick, expect: {Tick.harm: 4}}
    - {Juno: /lay-down-fire, dice: [1, 1], expect: {tier: miss, choices: {Juno: 1}}}
    - {Juno: /choose 4, expect: {refused: true, says: needs a target}}
    - {Juno: /choose 2 @Tick, expect: {refused: true, says: is for a PC}}
    - {Juno: /choose 2 @Pike}
    - {Pike: /keep-an-eye-out, dice: [5, 5], expect: {Pike.hold.keep-an-eye-out: 4}}
    - {Juno: /lay-down-fire @Tick, dice: [5, 5], expect: {choices: {Juno: 3}}}
    - {Juno: /choose 1 3 4, expect: {Tick.harm: 6}}
    - {Pike: /spend keep-an-eye-out 1 @Gristle @Juno, expect: {says: What does Pike see coming}}
    - {Pike: /spend keep-an-eye-out 3 @Juno, expect: {refused: true}}
    - Pike: /spend keep-an-eye-out 3 @Juno @Gristle
    - {Juno: "/lay-down-fire @Tick prefer=4,1", dice: [4, 4], expect: {tier: weak, Tick.harm: 8, choices: {}}}
    - {Juno: /lay-down-fire @Gristle, dice: [4, 4], expect: {choices: {Juno: 3}}}
    - {Juno: /choose 1 3 4, expect: {Gristle.harm: 6}}
    - Pike: /spend keep-an-eye-out 2 @Juno
    - {Juno: /act-under-fire use=keep-an-eye-out, dice: [3, 3], expect: {total: 7}}
    - {Pike: /spend keep-an-eye-out 4 @Juno, expect: {Pike.hold.keep-an-eye-out: 0}}
    - {GM: /harm @Juno 2, dice: [1, 1], expect: {Juno.harm: 1}}
    - {Pike: /keep-an-eye-out @Juno, dice: [4, 4], expect: {Pike.hold.keep-an-eye-out: 2}}
    - {Pike: /keep-an-eye-out, dice: [1, 4], expect: {Pike.hold.keep-an-eye-out: 1}}

- title: The playbooks' moves
  pack: wasteland
  cast:
    Juno:
      stats: {hard: 2, hot: 1, sharp: 1}
      moves: [pack-alpha, leadership, scar-tissue, dead-eyes, needle-and-gut, bedside-manner]
    Pike:
      stats: {sharp: 1}
      vehicle: Mule
      moves: [seen-worse, one-with-the-wheel, back-roads, tune-in, feedback]
    Mule: {kind: vehicle}
    Tick: {kind: npc, harm: 4}
  steps:
    - {Pike: /pack-alpha, expect: {refused: true, says: doesn’t have the move}}
    - {Juno: /pack-alpha, dice: [4, 4], expect: {tier: strong, choices: {}, says: Nobody challenges}}
    - {Juno: /pack-alpha prefer=1, dice: [3, 3], expect: {tier: weak, says: They do it}}
    - {Juno: /pack-alpha, dice: [2, 2], expect: {tier: miss, says: a play for your place}}
    - {Juno: /leadership, dice: [5, 4], expect: {Juno.hold.leadership: 3}}
    - {Juno: /leadership, dice: [3, 3], expect: {Juno.hold.leadership: 1}}
    - {Juno: /leadership, dice: [2, 3], expect: {Juno.hold.leadership: 0}}
    - {GM: /harm @Juno 1, dice: [1, 1], expect: {Juno.harm: 0}}
    - {Juno: /act-under-fire, dice: [3, 3], expect: {total: 8}}
    - {Pike: /act-under-fire, dice: [3, 3], expect: {total: 7}}
    - {Juno: /read-a-person use=bedside-manner, dice: [4, 4], expect: {total: 10}}
    - {Juno: /needle-and-gut @Tick, dice: [5, 4], expect: {Tick.harm: 2}}
    - {Juno: /needle-and-gut @Tick, dice: [3, 3], expect: {Tick.harm: 1, Tick.forward: -1}}
    - {Juno: /needle-and-gut @Tick, dice: [1, 1], expect: {Tick.harm: 2}}
    - {Pike: /bad-terrain, dice: [5, 4], expect: {total: 10}}
    - {Pike: "/back-roads prefer=3,1", dice: [5, 4], expect: {tier: strong, Pike.barter: 1}}
    - {Pike: "/back-roads prefer=1,3", dice: [3, 3], expect: {tier: weak, Pike.barter: 1}}
    - {Pike: /back-roads, dice: [2, 3], expect: {tier: miss, choices: {}}}
    - {Pike: /tune-in @Tick, dice: [5, 5], expect: {Pike.hold.tune-in: 2}}
    - {Pike: /tune-in @Tick, dice: [4, 4], expect: {Pike.hold.tune-in: 1}}
    - {Pike: /tune-in @Tick, dice: [1, 1, 2, 2], expect: {latest.Pike.total: 5, Pike.hold.tune-in: 0}}
    - {Pike: /feedback @Tick, dice: [1, 1], expect: {tier: miss, choices: {}}}
    - {Pike: /feedback @Juno, dice: [5, 5, 1, 2], expect: {latest.Juno.total: 4}}
    - {Pike: /feedback @Tick, dice: [4, 4, 1, 1], expect: {latest.Pike.total: 3, choices: {GM: 3}}}

- title: Highlights, XP and improvements
  pack: wasteland
  cast:
    Juno: {xp: 4, stats: {weird: 3}, hx: {Pike: 1, Moss: 2}}
    Pike: {playbook: courier, moves: [back-roads, one-with-the-wheel]}
    Moss: {}
  steps:
    - {GM: /highlights, expect: {owes: {Moss: [pick], Juno: [pick, pick]}}}
    - {Moss: /choose 1, expect: {Juno.highlighted: [cool]}}
    - {GM: /choose 1, expect: {refused: true}}
    - {GM: /choose 4, expect: {Juno.highlighted: [cool, sharp]}}
    - {Juno: /choose 2 @Moss, expect: {Moss.highlighted: [hard]}}
    - {Juno: /choose 3, expect: {Pike.highlighted: [hot]}}
    - {Juno: /open-your-brain, dice: [4, 4], expect: {Juno.xp: 4}}
    - {Juno: /act-under-fire, dice: [1, 1], expect: {Juno.xp: 5, says: earns an improvement}}
    - {Juno: /choose 5, expect: {refused: true}}
    - {Juno: /choose 1, expect: {Juno.stats.cool: 1}}
    - {Juno: "/set xp=+5 weird=2\n/choose 1", expect: {refused: true, says: as often as it can be}}
    - {Juno: "/set xp=+5 weird=2\n/choose 5", expect: {Juno.stats.weird: 3}}
    - {Juno: /set xp=+25}
    - {Juno: /choose 2 for=improvement, expect: {Juno.stats.hard: 1}}
    - {Juno: /choose 3 for=improvement, expect: {Juno.stats.hot: 1}}
    - {Juno: /choose 4 for=improvement, expect: {Juno.stats.sharp: 1}}
    - {Juno: /choose 7 for=improvement, expect: {says: Agree an improvement}}
    - Juno: /choose 6
    - {Juno: /choose 2, expect: {Juno.moves: [leadership]}}
    - Pike: "/set xp=5\n/choose 4"
    - {Pike: /choose 1, expect: {Pike.move.seen-worse: true}}
    - Pike: "/set xp=10\n/choose 5"
    - {Pike: /choose 1, expect: {Pike.move.pack-alpha: true}}

- title: A session's end and start
  pack: wasteland
  cast:
    Juno: {barter: 1, harm: 1, hx: {Pike: 3}}
    Pike: {barter: 5, harm: 3, hx: {Moss: -2}}
    Moss: {harm: 4}
  steps:
    - GM: /session end
      expect: {says: [Juno has 1 harm, Pike’s harm stays, Moss’s harm is past 9], choices: {Juno: 1, Pike: 1, Moss: 1}}
    - {Juno: /choose 1, expect: {refused: true}}
    - {Juno: /choose 1 @Moss, expect: {Moss.hx.Juno: 1, Juno.hx.Moss: 0}}
    - {Pike: /choose 1 @Juno, expect: {Juno.hx.Pike: 1, Juno.xp: 1}}
    - {Moss: /choose 2 @Pike, expect: {Pike.hx.Moss: 0, Pike.xp: 1, Moss.xp: 0}}
    - {GM: /session start, expect: {says: Change Highlighted Stats, choices: {Juno: 1, Pike: 1, Moss: 1}}}
    - {Juno: /choose 2, expect: {refused: true}}
    - {Juno: /choose 1, expect: {Juno.barter: 0}}
    - {Pike: /choose 2, expect: {Pike.barter: 3}}
    - {Moss: /choose 3, expect: {says: Moss hasn’t paid, choices: {}}}
