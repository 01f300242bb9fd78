# What holds in every pack, tried in this one.
- title: Commands as people type them
  pack: wasteland
  cast: {Juno Vale: {stats: {cool: 2, hard: -1}}, Big Tick: {kind: npc}, Big Mo: {kind: npc}}
  steps:
    - {Juno Vale: "She bolts.\r\n/ACT UNDER FIRE – 3 # the gate\r\n", dice: [4, 4], expect: {total: 7, says: the gate}}
    - {Juno Vale: "/move Dig\u00a0In + 1 + cool", dice: [1, 2], expect: {total: 6}}
    - {Juno Vale: /act-under-fire dis, dice: [6, 2, 3], expect: {total: 7}}
    - {Juno Vale: /act-under-fire stat=cool adv, dice: [6, 2, 3], expect: {total: 11}}
    - {Juno Vale: /go-aggro @Big, expect: {refused: true, says: Big Tick or Big Mo}}
    - {Juno Vale: /go-aggro @“big mo”, dice: [1, 1], expect: {total: 1, says: on Big Mo}}
    - {Juno Vale: /go-aggro target=Big Tick, dice: [1, 2], expect: {says: on Big Tick}}
    - {Juno Vale: /go-agro @Big Mo, expect: {refused: true, says: Did you mean}}
    - {Juno Vale: /msg Big Mo run, expect: {refused: true}}
    - {Juno Vale: "/usr/bin\n\n> /roll d6\n\n`[[d6]]`\n\n/me waits", expect: {total: null}}
    - {Juno Vale: "/roll d6\n/go-aggro @Nobody", expect: {refused: true}}
    - {Juno Vale: "/read-a-sitch\n/choose 1 2 3", dice: [4, 4], expect: {choices: {Juno Vale: 1}, says: Skipped}}
    - {Juno Vale: "It is [[2d4 + cool]] miles.", dice: [1, 4], expect: {total: 7}}
    - {Juno Vale: /r 3d8dl1 * 2, dice: [2, 7, 5], expect: {total: 24}}
    - {Juno Vale: /gmroll d4! / 2, dice: [4, 3], expect: {total: 3}}
    - {Juno Vale: /roll 1001d6, expect: {refused: true}}

- title: Help changes an open roll, and waits otherwise
  pack: wasteland
  cast: {Juno: {}, Pike: {}, Moss: {}}
  steps:
    - {Juno: /keep-an-eye-out, dice: [4, 4], expect: {Juno.hold.keep-an-eye-out: 2}}
    - {Pike: /aid @Juno, dice: [5, 5], expect: {latest.Juno.tier: strong, Juno.hold.keep-an-eye-out: 3}}
    - {Moss: /aid @Juno, dice: [4, 4], expect: {latest.Juno.total: 10}}
    - {Moss: /interfere @Juno, dice: [4, 4], expect: {latest.Juno.total: 9, Juno.hold.keep-an-eye-out: 2}}
    - {GM: /undo, expect: {latest.Juno.total: 10, Juno.hold.keep-an-eye-out: 3}}
    - GM: The wall gives way.
    - {Pike: /interfere @Juno, dice: [6, 6], expect: {latest.Juno.total: 10}}
    - {GM: /harm @Juno 0, dice: [3, 3], expect: {total: 6}}
    - {Juno: /market, dice: [6, 6], expect: {total: 10}}
    - {Juno: /market, dice: [6, 6], expect: {total: 12}}
    - {Juno: /aid @Juno, expect: {refused: true}}

- title: What is the GM's stays the GM's
  pack: wasteland
  confirm_harm: true
  cast: {Juno: {barter: 3, highlighted: [sharp]}, Pike: {}, Tick: {kind: npc}}
  steps:
    - {Juno: /market as=Pike, expect: {refused: true}}
    - {Juno: /set @Pike barter=9, expect: {refused: true}}
    - {Juno: /call @Pike market, expect: {refused: true}}
    - {Juno: /undo, expect: {refused: true}}
    - {Juno: /session end, expect: {refused: true}}
    - {Juno: /harm @Tick 2, expect: {Tick.harm: 0, choices: {GM: 1}}}
    - {Juno: /choose 1, expect: {refused: true}}
    - {GM: /choose 1 harm=3, expect: {Tick.harm: 3}}
    - Juno: /heal @Tick 1
    - {GM: /choose 2, expect: {Tick.harm: 3, choices: {}}}
    - Juno: /harm @Pike 2
    - {GM: /choose 3, expect: {Pike.harm: 2, Pike.hx.Juno: 2, choices: {}}}
    - {GM: /undo, expect: {Pike.harm: 0, Pike.hx.Juno: 0}}
    - {GM: /heal @Tick 1, expect: {Tick.harm: 2}}
    - {GM: /call @Juno read-a-person, expect: {owes: {Juno: [call]}}}
    - {Juno: /choose 1, dice: [5, 5], expect: {Juno.xp: 1, Juno.hold.read-a-person: 3, owes: {}}}
    - {GM: /undo, expect: {Juno.xp: 0, Juno.hold.read-a-person: 0}}
    - GM: /custom @Pike +cool Cross the wire | You are over. | You snag. | You hang there.
    - {Pike: /move Cross the wire, dice: [4, 4], expect: {says: You snag.}}
    - {Juno: /set barter=-1 cool==-2 forward=+1, expect: {Juno.barter: 2, Juno.stats.cool: -2, Juno.forward: 1}}

- title: Interference that is lifted to a hit never lands on the aid that lifted it
  pack: wasteland
  cast: {Juno: {}, Tick: {}}
  steps:
    - {Juno: /interfere @Tick, dice: [3, 3]}
    - {Tick: /aid @Juno, dice: [3, 4], expect: {latest.Juno.total: 7, latest.Tick.total: 7}}
    - {Tick: /act-under-fire, dice: [3, 3], expect: {total: 5}}
