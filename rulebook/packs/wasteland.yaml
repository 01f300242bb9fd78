format: 1
id: wasteland
name: Wasteland
text: Scarcity, violence and strange weather of the mind, some fifty years after the end of the world.
credit: >-
  For Apocalypse World, 2nd edition, by D. Vincent Baker and Meguey Baker. The mechanics follow one table's
  house rules. The wording and the playbooks are Postapoc's own, and you will want the book.
licence: MIT
theme: rust

gm:
  name: MC
  principles:
    - Ask the players about their world, and treat the answers as true.
    - Nothing is plentiful. Know who has the water, the fuel and the bullets, and who wants them.
    - Give everyone a name, one plain need, and a body that can be broken.
    - Want the PCs to be magnificent, and never make it easy for them.
    - Plan what your people will try. Never plan how it will come out.
    - Let what the PCs build matter, and let others covet it.
    - Tie each NPC to two PCs, who see them differently.
    - Put something from the old world, or something impossible, in every place.
    - Say what happens in the story, and keep the name of your move to yourself.
    - End each post with something that a player has to answer.
  moves:
    - Show smoke on the horizon.
    - Bring home a trouble that they ignored.
    - Make something run out, jam or spoil.
    - Hurt them as much as the danger promised.
    - Hurt someone who depends on them.
    - Offer what they want, at a price that they will hate.
    - Make them choose which of two things to save.
    - Cut one of them off from the rest.
    - Have someone call in a debt or a promise.
    - Give them what they asked for, and too much of it.
    - Let a gang, a flock or a town act on its own worst idea.
    - Let the maelstrom notice them.

threat_kinds:
  - id: boss
    name: Boss
    impulse: To own everyone who eats at their table
    moves:
      - Send a gift that can’t be refused or repaid.
      - Make an example of someone, where all can see.
      - Close a road, a well or a market.
      - Offer one of them a place at their right hand.
  - id: raiders
    name: Raiders
    impulse: To take it now, before someone else does
    moves:
      - Show a watcher on the ridge.
      - Hit whatever was left unguarded.
      - Carry someone off, and name a ransom.
      - Burn what they can’t haul away.
  - id: congregation
    name: Congregation
    impulse: To be proved right
    moves:
      - Win over someone who was trusted.
      - Read an accident as a sign.
      - Name who is to blame.
      - Gather outside the door, singing.
  - id: changed-one
    name: Changed one
    impulse: To make others understand, by making them the same
    moves:
      - Leave something of theirs where a PC sleeps.
      - Know what nobody told them.
      - Mend someone, wrongly.
      - Beg for help, and mean it.
  - id: want
    name: Want
    impulse: To set neighbour against neighbour
    moves:
      - Show the bottom of the barrel.
      - Double a price overnight.
      - Uncover somebody’s hoard.
      - Take the weakest first.
  - id: bad-ground
    name: Bad ground
    impulse: To keep whatever enters
    moves:
      - Close the way that they came by.
      - Give way under a wheel or a foot.
      - Uncover something worth going deeper for.
      - Send them home carrying it.
  - id: old-machine
    name: Old machine
    impulse: To finish the job that it was built for
    moves:
      - Wake, and light up the horizon.
      - Mistake someone for its owner.
      - Take what it needs for parts.
      - Announce the next stage, politely.
  - id: weather-of-the-mind
    name: Weather of the mind
    impulse: To be let in
    moves:
      - Speak in the voice of someone dead.
      - Give a whole town the same dream.
      - Trade one person’s memory for another’s.
      - Answer a question that was only thought.

name_lists:
  - id: townsfolk
    name: Townsfolk
    names: [
      Alder, Bettany, Cobb, Dorrit, Emmer, Fenn, Gilly, Hob, Ines, Jorum, Kezia, Lark, Mabry, Nettle, Odile, Pim,
      Quill, Ruda, Sorrel, Tobit, Una, Vetch, Wick, Yarrow, Zofi, Old Marrow, Auntie Lye, Tallow
    ]
  - id: raiders-and-guns
    name: Raiders and guns
    names: [
      Axle, Brisket, Cinder, Deadbolt, Eightball, Flense, Gasket, Hacksaw, Jackknife, Kerosene, Lockjaw, Mange,
      Nails, Offal, Piston, Rebar, Shank, Tetanus, Undertow, Vice, Winch, Half Price, Two Stroke, No Refunds
    ]
  - id: prophets-and-strays
    name: Prophets and strays
    names: [
      Amen, Brother Static, Candlemas, Dial Tone, Evensong, Fathom, Glass Annie, Hush, Ivory, Lull, Mother Rain,
      Nobody’s Tom, Orison, Pale Sunday, Relic, Sister Ash, Tithe, Vesper, Whisper Jack, Zenith
    ]

move_groups:
  - {id: basic, name: Basic moves}
  - {id: battle, name: Battle moves}
  - {id: road, name: Vehicle moves}
  - {id: subterfuge, name: Subterfuge moves}
  - {id: trade, name: Barter and work}
  - {id: hurt, name: Harm}
  - {id: sessions, name: Sessions}
  - {id: warlord, name: The Warlord}
  - {id: stitcher, name: The Stitcher}
  - {id: courier, name: The Courier}
  - {id: listener, name: The Listener}
  - {id: keeper, name: The Keeper}
  - {id: shepherd, name: The Shepherd}
  - {id: scrapwright, name: The Scrapwright}
  - {id: host, name: The Host}
  - {id: reckoner, name: The Reckoner}
  - {id: stray, name: The Stray}
  - {id: molt, name: The Molt}
  - {id: advanced, name: Advanced moves}

stats:
  - {id: cool, name: Cool, text: Steady when things go wrong.}
  - {id: hard, name: Hard, min: -6, text: Willing to hurt people.}
  - {id: hot, name: Hot, text: Hard to say no to.}
  - {id: sharp, name: Sharp, text: Quick to notice and to understand.}
  - {id: weird, name: Weird, text: Open to the maelstrom.}

tracks:
  - {id: barter, name: Barter, text: Whatever passes for money.}
  - {id: speed, name: Speed, kinds: [vehicle], min: -3, max: 9}
  - {id: handling, name: Handling, kinds: [vehicle], min: -3, max: 9}
  - {id: massive, name: Massive, kinds: [vehicle], max: 9}

ties:
  - id: hx
    name: Hx
    text: How well you know another PC. At +4 it starts again from +1, and at −3 from 0; either marks 1 XP.
    min: -2
    max: 3
    rollovers: [{at: 4, to: 1}, {at: -3, to: 0}]
    asked_on_joining: true

conditions:
  - id: stunned
    name: Stunned
    text: Disabled by s-harm. Whatever they try is under fire.
    on_card: "{mover} is stunned, so this is under fire."
    calls: act-under-fire
  - {id: broken, name: Broken, text: A gang that has taken more than it can bear and has come apart., pickable: false}

texts:
  - {id: look, name: Look, kinds: [pc, npc]}

tags:
  - {id: ap, name: ap, kind: mechanical, text: Armor does nothing against it., effect: ap}
  - {id: s-harm, name: s-harm, kind: mechanical, text: It stuns and leaves no wound., harm_kind: stun}
  - {id: psi-harm, name: ψ-harm, kind: mechanical, text: It strikes the mind and leaves no wound., harm_kind: psi}

harm:
  text: >-
    Harm is the weapon's rating less the victim's armor, a segment a point. One or two mend by themselves in time.
    Three stay as they are. Four or more get worse until stabilized, and only treatment improves them.
  clock:
    segments: [3 o’clock, 6 o’clock, 9 o’clock, 10 o’clock, 11 o’clock, 12 o’clock]
    when_full: untenable
  move: suffer-harm
  tie_when_harmed: {tie: hx}
  tie_when_healing: {tie: hx}
  kinds:
    - {id: psi, name: ψ-harm, aliases: [ψ, psi-harm, psychic], move: psi-harm, npc_move: psi-harm-npc, amount: 1}
    - {id: stun, name: s-harm, aliases: [s], move: s-harm}
    - {id: v, name: v-harm, aliases: [vehicle], move: v-harm}
    - {id: air, name: d-harm (air), aliases: [d-air], move: lack-of-air}
    - {id: warmth, name: d-harm (warmth), aliases: [d-warmth], move: lack-of-warmth}
    - {id: cool, name: d-harm (cool), aliases: [d-cool], move: lack-of-cool}
    - {id: water, name: d-harm (water), aliases: [d-water], move: lack-of-water}
    - {id: food, name: d-harm (food), aliases: [d-food], move: lack-of-food}
    - {id: sleep, name: d-harm (sleep), aliases: [d-sleep], move: lack-of-sleep}
  meanings:
    npc:
      - {at: 1, text: "It hurts and it shows. They may be dazed, and scared if pain scares them."}
      - at: 2
        text: "A real wound, a broken bone or a blackout. It will probably kill them, and sometimes does on the spot."
      - {at: 3, text: "Even odds that they die at once. If not, they are dreadfully hurt and haven't long."}
      - {at: 4, text: "Nearly always death on the spot. Now and then it takes a while."}
      - {at: 5, kills: true, text: "Death, and the more harm the less is left of them."}
    gang:
      - {at: 1, text: "Some are hurt, a couple of them badly. Nobody dies."}
      - {at: 2, text: "Plenty are hurt, several badly, and two or so die."}
      - {at: 3, text: "Most are hurt, many badly, and several die."}
      - {at: 4, text: "Most are badly hurt, and many die."}
      - {at: 5, text: "Most of them die, and only a handful get away."}
    vehicle:
      - {at: 1, through: 0, text: "Dents, holes and smoke, and it runs as before."}
      - at: 2
        through: 1
        text: >-
          One thing stops working: fuel line, tires, engine, steering or brakes. It can be patched at the roadside.
      - {at: 3, through: 2, text: "Several things stop working at once. It can still be patched at the roadside."}
      - {at: 4, through: 3, text: "It has broken down. It needs a garage, or is good for parts."}
      - {at: 5, through: all, text: "It is wrecked. A crash or a blast may hurt those inside further."}
    building:
      - {at: 1, through: 0, text: "Pocks, scorches and a few broken panes."}
      - {at: 4, through: 2, text: "Gaping holes, every window gone, and something is alight."}
      - at: 7
        through: 4
        text: >-
          The structure suffers: supports strain, part of it falls, fire takes hold. More of this may bring it down.
      - {at: 9, through: all, text: "It comes down, and the collapse may hurt those inside further."}

groups:
  sizes:
    - {id: single, name: One person}
    - {id: small, name: Small}
    - {id: medium, name: Medium}
    - {id: large, name: Large}
  holds_up_to: {strong: 4, weak: 3, absent: 3, weak-and-absent: 2, none: 1}
  held_by: [pack-alpha, leadership]
  members_share_harm: true

vehicles: {harm_kind: v}

advancement:
  every: 5
  highlights: true
  highlight_tie: hx
  improvements:
    - &cool {text: +1 Cool, when: cool < 3, effects: [{do: adjust, field: cool, by: 1}]}
    - &hard {text: +1 Hard, when: hard < 3, effects: [{do: adjust, field: hard, by: 1}]}
    - &hot {text: +1 Hot, when: hot < 3, effects: [{do: adjust, field: hot, by: 1}]}
    - &sharp {text: +1 Sharp, when: sharp < 3, effects: [{do: adjust, field: sharp, by: 1}]}
    - &weird {text: +1 Weird, when: weird < 3, effects: [{do: adjust, field: weird, by: 1}]}
    - {text: A move from any playbook, stacks: 4, effects: [{do: learn, source: any}]}
    - &agreed
      text: Something else, agreed with the MC
      stacks: 20
      effects: [{do: remind, text: "Agree an improvement with {mover}."}]
    - &advanced
      text: An advanced move
      when: improvements >= 5
      stacks: 6
      effects: [{do: learn, groups: [advanced]}]
    - &any-stat {text: +1 to any stat, when: improvements >= 5, stacks: 2, effects: [{do: pick-stat}]}
    - &new-life
      text: Take up a new playbook, and keep what you have
      when: improvements >= 8
      effects: [{do: playbook}]
    - &retire
      text: Get out alive. Say where you end up, and make a new character
      when: improvements >= 8
      effects:
        - {do: ask, who: mover, text: "Where does {mover} end up, safe at last?"}
        - {do: remind, text: "{mover} gets out alive. Give them a last scene, and their player a new character."}

session:
  start:
    - {move: tithe}
    - {move: physic-garden}
    - {move: idle-hands}
    - {move: lifestyle}
    - {move: highlights, run: offer}
  end: [{move: end-of-session}]

moves:
  - id: act-under-fire
    name: Act Under Fire
    aliases: [Do Something Under Fire, Dig In]
    trigger: When you act while danger presses on you, or grit your teeth and sit it out.
    groups: [basic]
    target: {need: none}
    roll: {stats: [cool]}
    always:
      - do: group
        when: "knows:ice-water"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: bonus, amount: 2, label: ice water}
    results:
      strong: {text: You do it.}
      weak:
        text: You waver. The MC offers you a poorer result, a steep price or a nasty choice.
        effects: [{do: remind, text: "Offer {mover} a poorer result, a steep price or a nasty choice."}]
      miss: &worst
        text: It goes wrong, and the MC says how.
        effects: [{do: remind}]

  - id: stand-overwatch
    name: Stand Overwatch
    aliases: [Overwatch]
    trigger: When you keep watch over an ally with your weapon ready.
    text: Your watch lasts until you make another move.
    groups: [battle]
    target: {role: ally}
    roll: {stats: [cool]}
    options:
      - text: Your harm lands before they can do what they meant to.
      - text: You inflict terrible harm (+1).
        effects: [&terrible {do: tally, label: terrible, inflict: 1}]
    always:
      - do: group
        when: "knows:guardian"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: bonus, on: ally, alters: armor, amount: 1, uses: ongoing, until: scene, replaces: guardian}
    results:
      strong:
        text: If anyone attacks or hinders {ally}, you give warning and inflict your harm on them. Also choose 1.
        effects:
          - {do: choose}
          - &overwatch
            do: choose
            who: gm
            standing: true
            repeat: true
            until: next-move
            text: "{mover} is watching over {ally}."
            options:
              - {text: "Someone goes for {ally}, and {mover} hits them", needs: [{role: target}], effects: [{do: harm}]}
      weak:
        text: If anyone attacks or hinders {ally}, you give warning and inflict your harm on them.
        effects: [*overwatch]
      miss: {text: "You can call out a warning to {ally}, and no more than that."}

  - id: board-vehicle
    name: Board a Moving Vehicle
    aliases: [Board]
    trigger: When you leap for a vehicle on the move.
    groups: [road]
    target: {need: required}
    requires:
      - &their-vehicle {when: "has:target-vehicle", otherwise: "{target} has no vehicle. Name the vehicle itself."}
    roll:
      stats: [cool]
      add: [{label: speed gap, amount: -abs(target.vehicle.speed - vehicle.speed)}]
    options:
      - text: You are clinging to the outside by your fingertips.
      - text: You hit the road, hard.
    results:
      strong:
        text: You land as if you did this daily. Take +1 forward.
        effects: [&forward {do: bonus, amount: 1}]
      weak: {text: "You make it aboard, and only just."}
      miss: {text: You don't get safely aboard. The MC says where you end up., effects: [{do: choose, who: gm}]}

  - id: outdistance
    name: Outdistance Another Vehicle
    trigger: When you try to leave another vehicle behind.
    groups: [road]
    target: {need: required}
    requires:
      - &my-vehicle {when: "has:vehicle", otherwise: "{mover} isn’t driving anything. Set the vehicle on the sheet."}
      - *their-vehicle
    roll: &chase
      stats: [cool]
      add: [{label: speed, amount: vehicle.speed - target.vehicle.speed}]
    options:
      - text: You get clear, and the strain does your vehicle 1 harm (ap).
        effects: [&strain-mine {do: harm, on: vehicle, by: nobody, amount: 1, ap: true, label: strain}]
      - text: You can't shake them, and you pick the place where you pull in.
      - text: They draw level, and the strain does their vehicle 1 harm (ap).
        effects: [&strain-theirs {do: harm, on: target-vehicle, by: nobody, amount: 1, ap: true, label: strain}]
    lists:
      theirs:
        - {text: "You catch them, and the strain does your vehicle 1 harm (ap).", effects: [*strain-mine]}
        - text: You don't catch them, and you herd them to a place that you pick.
        - {text: "They get clear, and the strain does their vehicle 1 harm (ap).", effects: [*strain-theirs]}
    results:
      strong: {text: You pull away and are gone.}
      weak: {text: It is close. Choose how it ends., effects: [{do: choose}]}
      miss: &their-say
        text: The other driver decides how this goes.
        effects: [{do: choose, who: target, list: theirs, flip: true}]

  - id: overtake
    name: Overtake Another Vehicle
    trigger: When you try to run down another vehicle.
    groups: [road]
    target: {need: required}
    requires: [*my-vehicle, *their-vehicle]
    roll: *chase
    options:
      - {text: "You catch them, and the strain does your vehicle 1 harm (ap).", effects: [*strain-mine]}
      - text: You don't catch them, and you herd them to a place that you pick.
      - {text: "They get clear, and the strain does their vehicle 1 harm (ap).", effects: [*strain-theirs]}
    lists:
      theirs:
        - {text: "You get clear, and the strain does your vehicle 1 harm (ap).", effects: [*strain-mine]}
        - text: You can't shake them, and you pick the place where you pull in.
        - {text: "They draw level, and the strain does their vehicle 1 harm (ap).", effects: [*strain-theirs]}
    results:
      strong: {text: You close the gap and pull level.}
      weak: {text: It is close. Choose how it ends., effects: [{do: choose}]}
      miss: *their-say

  - id: bad-terrain
    name: Deal with Bad Terrain
    aliases: [Bad Terrain]
    trigger: When you drive over ground that wants to stop you.
    groups: [road]
    target: {need: none}
    requires: [*my-vehicle]
    roll:
      stats: [cool]
      add: [{label: handling, amount: vehicle.handling}]
    options:
      - text: You drop to a crawl and feel your way across.
      - text: You force it, and your vehicle takes the harm that the MC names.
        effects:
          - do: ask
            text: How much harm does the ground do to {mover}’s vehicle, before armor?
            number: {min: 0, max: 20}
            effects: [{do: harm, on: vehicle, by: nobody, amount: answer, label: terrain}]
      - text: You give up on this route, and turn back or look for another.
    results:
      strong: {text: You are across at speed without a scratch.}
      weak: {text: You can't cross it cleanly. Choose what you do., effects: [{do: choose}]}
      miss: {text: "Only one way is left, and the MC says which.", effects: [{do: choose, who: gm}]}

  - id: shoulder
    name: Shoulder Another Vehicle
    trigger: When you swing your vehicle into the side of another.
    groups: [road]
    target: {need: required}
    requires: [*my-vehicle, *their-vehicle]
    roll: {stats: [cool]}
    results:
      strong: {text: They take v-harm +1., effects: [{do: harm, kind: v, add: 1, label: solid hit}]}
      weak: {text: "You barge them over, and they take v-harm.", effects: [{do: harm, kind: v}]}
      miss:
        text: "They get there first, and the v-harm is yours."
        effects: [{do: harm, kind: v, on: mover, by: target}]

  - id: bait
    name: Be the Bait
    aliases: [You’re the Bait]
    trigger: When you let yourself be seen, to lead someone into a trap.
    groups: [subterfuge]
    roll: {stats: [cool]}
    options:
      - text: They walk right in. Without this, they only come near.
      - text: They think nothing is wrong. Without this, they are on their guard.
      - {id: safe, text: "You keep out of the worst danger. Without this, their harm to you is +1."}
    results:
      strong:
        text: They come after you. Choose 2.
        effects:
          - {do: choose, count: 2}
          - &as-bait
            {do: bonus, unless: "picked:safe", alters: suffered, amount: 1, against: target, uses: ongoing,
             until: scene, replaces: bait, label: as bait}
      weak: {text: They come after you. Choose 1., effects: [{do: choose}, *as-bait]}
      miss: {text: The MC picks the one thing that goes your way., effects: [{do: choose, who: gm}, *as-bait]}

  - id: cat
    name: Be the Cat
    aliases: [You’re the Cat]
    trigger: When you hunt someone who is trying to slip away.
    groups: [subterfuge]
    roll: {stats: [cool]}
    results:
      strong:
        text: You corner them, in a place that you pick.
        effects: [{do: ask, who: mover, text: "Where does {mover} corner them?"}]
      weak:
        text: You catch up with them, in a place that they pick.
        effects: [{do: ask, who: target, text: "Where has {target} led {mover}?"}]
      miss: {text: They give you the slip.}

  - id: mouse
    name: Be the Mouse
    aliases: [You’re the Mouse]
    trigger: When someone hunts you and you try to slip away.
    groups: [subterfuge]
    roll: {stats: [cool]}
    results:
      strong: {text: "You are away, and they are still looking."}
      weak:
        text: They find you, in a place that you pick.
        effects: [{do: ask, who: mover, text: "Where has {mover} led the hunter?"}]
      miss:
        text: They find you, in a place that the MC picks.
        effects: [{do: ask, text: "Where is {mover} caught?"}]

  - id: go-aggro
    name: Go Aggro
    aliases: [Intimidate, Intimidation]
    trigger: When you make a demand with violence behind it, and mean it.
    groups: [basic]
    target: {need: required}
    roll: {stats: [hard]}
    options:
      - {text: "Refuse, and take the harm", effects: [{do: harm}]}
      - text: Give in and do as they say
      - text: Clear out of their path
      - text: Shut yourself in somewhere safe
      - text: Hand over something, or say something, that you hope will satisfy them
      - text: Step back slowly with your hands in sight
    always:
      - do: group
        when: "knows:the-fear"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: bonus, amount: 1, moves: [go-aggro], against: target, uses: ongoing, replaces: the-fear}
    results:
      strong: {text: "{target} must give in or take the harm.", effects: [{do: choose, who: target, first: 2}]}
      weak:
        text: "{target} may give in, take the harm, or find another way out."
        effects: [{do: choose, who: target}]
      miss: *worst

  - id: sucker
    name: Sucker Someone
    trigger: When you attack someone who doesn't see it coming, or can't defend themselves.
    groups: [basic]
    target: {need: required}
    options:
      - text: It could miss, so it is going aggro
        effects: [{do: call, move: go-aggro, text: "{mover} could miss {target}, so this is going aggro."}]
      - {text: "It can’t miss, and {target} takes the harm", effects: [{do: harm}]}
    outcome:
      text: If the MC thinks that it might fail, you go aggro. Otherwise you inflict your harm.
      effects: [{do: choose, who: gm, text: "Could {mover} miss {target}?"}]

  - id: seize-by-force
    name: Seize by Force
    aliases: [Secure Your Hold]
    trigger: When you fight someone to take something, keep it, get in, get out or shield another.
    text: Whatever you roll, both sides inflict their harm.
    groups: [battle]
    target: {need: required}
    inputs: [{id: variant, label: What you are fighting for, type: choice, choices: [assault, keep, escape, defend]}]
    roll: {stats: [hard]}
    options:
      - text: It is yours, beyond dispute.
        variants:
          assault: You break into their position.
          keep: It stays yours, beyond dispute.
          escape: You fight clear and are away.
          defend: The one you are defending comes to no harm.
      - text: You suffer little harm (−1).
        effects: [&little {do: tally, label: little, suffer: -1}]
      - {text: You inflict terrible harm (+1)., effects: [*terrible]}
      - text: You leave your enemy awed, shaken or afraid.
    always:
      - do: group
        when: "knows:overrun"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: tally, label: overrun, inflict: 1, suffer: -1}
    results:
      strong: {text: "You trade harm, and it goes your way.", effects: [{do: choose, count: 3}, {do: exchange}]}
      weak: {text: "You trade harm, and it goes partly your way.", effects: [{do: choose, count: 2}, {do: exchange}]}
      miss: {text: "You trade harm, and little goes your way.", effects: [{do: choose}, {do: exchange}]}

  - id: single-combat
    name: Single Combat
    trigger: When you fight someone one on one, with no mercy on either side.
    text: You trade harm whatever you roll. Then each of you says whether to stop or fight on.
    groups: [battle]
    target: {need: required}
    roll: {stats: [hard]}
    options:
      - {text: You inflict terrible harm (+1)., effects: [*terrible]}
      - {text: You suffer little harm (−1)., effects: [*little]}
    always:
      - do: group
        when: "knows:one-clean-stroke"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: tally, label: one clean stroke, inflict: 2}
    results:
      strong:
        text: You inflict 1 more harm and suffer 1 less.
        effects: [{do: choose, count: all}, {do: exchange}, {do: standoff}]
      weak:
        text: Choose whether to inflict more harm or to suffer less.
        effects: [{do: choose}, {do: exchange}, {do: standoff}]
      miss:
        text: Your opponent chooses whether to inflict more harm or to suffer less.
        effects: [{do: choose, who: target, flip: true}, {do: exchange}, {do: standoff}]

  - id: lay-down-fire
    name: Lay Down Fire
    trigger: When you keep shooting to shape a fight more than to win it.
    groups: [battle]
    inputs: [{id: ally, label: The PC you support, type: ally}]
    roll: {stats: [hard]}
    options:
      - text: "Cover: someone else can move or act in safety."
      - text: "Support: the next battle move that another PC makes has +1 choice."
        needs: [{role: ally, pc: true}]
        effects:
          - {do: bonus, on: ally, alters: choices, amount: 1, moves: [battle], until: scene, label: supporting fire}
      - text: "Suppression: someone can't move or act in safety. A PC may still try, under fire."
        needs: [{role: target, optional: true}]
        effects:
          - do: call
            on: target
            pc: true
            optional: true
            move: act-under-fire
            text: "{mover} has {target} pinned down. To move or act anyway is to act under fire."
      - text: "A chance shot: an enemy in reach takes your harm −1."
        needs: [{role: target}]
        effects: [{do: harm, add: -1, label: chance shot}]
    always:
      - do: group
        when: "knows:wall-of-lead"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: bonus, on: party, alters: suffered, amount: -1, until: scene, replaces: wall-of-lead}
    results:
      strong: {text: Your fire does three of these things., effects: [{do: choose, count: 3}]}
      weak: {text: Your fire does two of these things., effects: [{do: choose, count: 2}]}
      miss: {text: Your fire does one of these things., effects: [{do: choose}]}

  - id: manipulate
    name: Seduce or Manipulate
    aliases: [Manipulate, Seduce, Bluff]
    trigger: When you press someone to do something, and give them a reason. It doesn't have to be true.
    groups: [basic]
    roll: {stats: [hot]}
    options:
      - {id: carrot, text: "The carrot: going along marks them 1 XP."}
      - {id: stick, text: "The stick: saying no is acting under fire."}
    lists:
      reply:
        - {text: Go along with it, effects: [{do: adjust, when: "picked:carrot", on: target, field: xp, by: 1}]}
        - {text: Refuse, effects: [{do: call, when: "picked:stick", on: target, move: act-under-fire}]}
    always:
      - do: group
        when: "knows:won-over"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: entry, unless: "target:pc", section: friends, about: target, text: Won over for good.}
    results:
      strong:
        text: An NPC is persuaded. A PC faces both the carrot and the stick, and still decides.
        effects:
          - do: note
            unless: "target:pc"
            text: "They go along with you until something shows that your reason was false."
          - {do: choose, when: "target:pc", count: all}
          - &their-reply {do: choose, when: "target:pc", who: target, list: reply, text: "{mover} is working on you."}
      weak:
        text: An NPC wants more than your word. A PC faces the carrot or the stick, and still decides.
        effects:
          - {do: note, unless: "target:pc", text: "First they want something solid: a pledge, a witness or proof."}
          - {do: choose, when: "target:pc"}
          - *their-reply
      miss: *worst

  - id: read-a-sitch
    name: Read a Sitch
    aliases: [Read a Charged Situation]
    trigger: When you size up a situation that could turn ugly.
    groups: [basic]
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - {asks: gm, text: "How do I best get out, in or past?"}
      - {asks: gm, text: Which of my enemies could I most easily hurt?}
      - {asks: gm, text: Which of my enemies is the most dangerous?}
      - {asks: gm, text: What ought I to watch for?}
      - {asks: gm, text: What is my enemy's real position?}
      - {asks: gm, text: Who is running things here?}
    always:
      - do: group
        when: "knows:the-whole-board"
        effects:
          - do: group
            when: total >= 12
            effects:
              - do: ask
                who: mover
                text: What else does {mover} want to know?
                effects: [{do: ask, text: "Answer {mover}’s own question."}]
    results:
      strong:
        text: You see a good deal. Take +1 each time you act on an answer.
        effects:
          - &on-the-answers
            do: bonus
            amount: 1
            conditional: true
            uses: ongoing
            until: scene
            label: acting on the answers
          - {do: choose, count: 3}
      weak:
        text: You see one thing clearly. Take +1 each time you act on the answer.
        effects: [*on-the-answers, {do: choose}]
      miss: &ask-anyway
        text: You still ask 1, but something goes wrong, and the MC says what.
        effects: [{do: remind}, {do: choose}]

  - id: read-a-person
    name: Read a Person
    aliases: [Sense Motive]
    trigger: When you study someone as you deal with them.
    text: While you are dealing with them, each hold buys one question.
    groups: [basic]
    roll: {stats: [sharp]}
    options:
      - {asks: target, text: Are they being honest?}
      - {asks: target, text: What do they feel underneath?}
      - {asks: target, text: What do they mean to do?}
      - {asks: target, text: What do they hope that I will do?}
      - {asks: target, text: How could I get them to do what I have in mind?}
    always:
      - do: group
        when: "knows:open-book"
        effects:
          - do: group
            when: total >= 12
            effects:
              - do: ask
                who: mover
                text: What else does {mover} want to know about {target}?
                effects: [{do: ask, who: target, text: "Answer {mover}’s own question truly."}]
    results:
      strong: {text: "Hold 3, to spend on questions.", effects: [{do: hold, amount: 3}]}
      weak: {text: "Hold 1, to spend on a question.", effects: [{do: hold, amount: 1}]}
      miss: *ask-anyway

  - id: keep-an-eye-out
    name: Keep an Eye Out
    trigger: When you watch a battle for what is about to happen.
    text: During the battle spend each hold to ask the MC what is coming, and to help an ally meet it.
    groups: [battle]
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - text: Point out an enemy to a PC, who gets +1 choice on a battle move against them.
        needs: [{role: ally, pc: true}, {role: target}]
        effects:
          - {do: bonus, on: ally, alters: choices, amount: 1, moves: [battle], against: target, until: scene}
          - &whats-coming {do: ask, text: "What does {mover} see coming?"}
      - text: Tell a PC what to do, and they take +1 on each roll made in doing it.
        needs: [{role: ally, pc: true}]
        effects:
          - {do: bonus, on: ally, amount: 1, conditional: true, uses: ongoing, until: scene, label: following the call}
          - *whats-coming
      - text: Point out an enemy to any ally, who inflicts +1 harm on them.
        needs: [{role: ally}, {role: target}]
        effects:
          - {do: bonus, on: ally, alters: inflicted, amount: 1, against: target, until: scene, label: spotted}
          - *whats-coming
      - text: Warn any ally of a danger, and they suffer −1 harm from it.
        needs: [{role: ally}, {role: target, optional: true}]
        effects:
          - {do: bonus, on: ally, alters: suffered, amount: -1, against: target, until: scene, label: warned}
          - *whats-coming
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Hold 2., effects: [{do: hold, amount: 2}]}
      miss: {text: Hold 1., effects: [{do: hold, amount: 1}]}

  - id: cat-or-mouse
    name: Cat or Mouse
    trigger: When nobody is sure yet who is hunting whom.
    groups: [subterfuge]
    roll: {stats: [sharp]}
    options: [{text: You are the cat.}, {text: You are the mouse.}]
    results:
      strong: {text: "Choose which you are, and take +1 forward.", effects: [*forward, {do: choose}]}
      weak: {text: Choose which you are., effects: [{do: choose}]}
      miss: {text: You are the one being hunted.}

  - id: market
    name: Go to Market
    aliases: [Market, Acquire]
    trigger: When you go looking to buy something that may not be for sale.
    groups: [trade]
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - {id: dear, text: The price is 1 barter over the usual.}
      - text: Nobody shows it, but someone knows a seller and will take you there.
      - text: Nobody shows it, but someone has just sold one and might name the buyer.
      - text: There is none to be had, but there is something like it.
    always:
      - do: group
        when: "knows:a-nose-for-a-bargain"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: adjust, field: barter, by: 2}
    results:
      strong: {text: It is there on a stall for anyone to buy.}
      weak:
        text: There is a catch.
        effects:
          - {do: choose, who: gm}
          - do: ask
            when: "picked:dear"
            who: mover
            optional: true
            text: To buy it, give its usual price in barter. You pay 1 more.
            number: {min: 0, max: 99}
            effects: [{do: adjust, field: barter, by: -answer - 1, pay: true}]
      miss:
        text: There is a catch, and it costs 1 barter extra besides.
        effects:
          - {do: choose, who: gm}
          - do: ask
            unless: "picked:dear"
            who: mover
            optional: true
            text: To buy it, give its usual price in barter. You pay 1 more.
            number: {min: 0, max: 99}
            effects: [{do: adjust, field: barter, by: -answer - 1, pay: true}]
          - do: ask
            when: "picked:dear"
            who: mover
            optional: true
            text: To buy it, give its usual price in barter. You pay 2 more.
            number: {min: 0, max: 99}
            effects: [{do: adjust, field: barter, by: -answer - 2, pay: true}]

  - id: open-your-brain
    name: Open Your Brain
    aliases: [See Beyond the World, Knowledge from Nowhere]
    trigger: When you let the maelstrom in, to learn what it knows.
    text: The MC may put a question or two to you in return, and you answer.
    groups: [basic]
    target: {need: none}
    roll: {stats: [weird]}
    always:
      - do: group
        when: "knows:the-eye-of-the-storm"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: ask, text: "What does {mover} learn of how the world ended, or could be mended?"}
              - {do: adjust, field: xp, by: 1}
    results:
      strong:
        text: You learn something new that matters, in clear detail.
        effects:
          - {do: ask, text: "What does the maelstrom show {mover}, in detail?"}
          - &asks-back
            do: ask
            aside: true
            text: Does the maelstrom ask {mover} anything in return? If so, write the question.
            effects: [{do: ask, who: mover, text: "What does {mover} answer the maelstrom?"}]
      weak:
        text: You learn something new that matters, as a feeling or a glimpse.
        effects: [{do: ask, text: "What does the maelstrom let {mover} glimpse?"}, *asks-back]
      miss: *worst

  - id: augury
    name: Augury
    aliases: [Sorcery]
    trigger: When you work on the maelstrom through an antenna.
    text: Unless you choose otherwise, it lasts only while you tend it, stays shallow and near, and leaks.
    groups: [basic]
    roll: {stats: [weird]}
    options:
      - text: Touch someone or something that the maelstrom touches.
      - text: Wall a person or thing off from the maelstrom.
      - text: Cut out a piece of the maelstrom and pen it.
      - text: Plant knowledge in the maelstrom.
      - text: Make an opening that looks into the maelstrom.
    lists:
      qualities:
        - text: It keeps going for a time without you.
        - text: It goes deep.
        - text: It spreads wide.
        - text: It holds steady and doesn't leak.
    always:
      - do: group
        when: "knows:stormwright"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: ask, who: mover, text: "What is now true of the maelstrom?"}
    results:
      strong:
        text: "Choose what it does, and two ways in which it is better than usual."
        effects: [{do: choose}, {do: choose, list: qualities, count: 2}]
      weak:
        text: "Choose what it does, and one way in which it is better than usual."
        effects: [{do: choose}, {do: choose, list: qualities}]
      miss:
        text: It goes wrong, and the worst of it falls on your antenna.
        effects: [{do: remind, text: "Make a move on {mover}’s antenna."}]

  - id: make-a-thing
    name: Make a Thing
    aliases: [Get to the Bottom of Something]
    trigger: When you set out to build something, or to get to the root of a mystery.
    groups: [basic]
    target: {need: none}
    outcome:
      text: The MC names what it will take.
      effects: [{do: ask, text: "What will it take for {mover} to manage this? A long job may want a clock."}]

  - id: aid
    name: Aid
    aliases: [Help, Assist]
    trigger: When you lend a hand with another PC's roll.
    groups: [basic]
    target: &another-pc {need: required, pc: true}
    roll: &hx {add: [{label: Hx, amount: hx}]}
    always:
      - do: group
        when: "knows:shoulder-to-shoulder"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: assist, amount: 3}
    results:
      strong: {text: They add 2 to their roll., effects: [{do: assist, amount: 2}]}
      weak: {text: They add 1 to their roll., effects: [{do: assist, amount: 1}]}
      miss: *worst

  - id: interfere
    name: Interfere
    aliases: [Hinder, Intervene]
    trigger: When you get in the way of another PC's roll.
    groups: [basic]
    target: *another-pc
    roll: *hx
    always:
      - do: group
        when: "knows:spanner-in-the-works"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: assist, amount: -3}
    results:
      strong: {text: They take 2 off their roll., effects: [{do: assist, amount: -2}]}
      weak: {text: They take 1 off their roll., effects: [{do: assist, amount: -1}]}
      miss: *worst

  - id: bribe
    name: Bribe
    trigger: When you hand someone 1 barter and expect something for it.
    text: It is a 10+ at manipulating them, with no roll and no other reason needed.
    groups: [trade]
    costs: [{track: barter, min: 1, max: 1}]
    outcome:
      effects:
        - {do: adjust, when: "target:pc", on: target, field: barter, by: 1}
        - {do: run, move: manipulate, result: strong}

  - id: drop-jingle
    name: Drop Jingle
    trigger: When you let it be known that you want something that barter can buy, and spend 1 to 3 to hurry it along.
    groups: [trade]
    target: {need: none}
    costs: [{track: barter, min: 1, max: 3, roll: 1}]
    roll: {}
    results:
      strong: {text: "You get it, and owe nothing more."}
      weak: {text: "You get it, or the next best thing."}
      miss: {text: "You get it, on terms that you won't like."}

  - id: insight
    name: Insight
    trigger: When you ask someone wise what you should do.
    groups: [basic]
    outcome:
      text: The MC names a course. Take +1 on each roll made in following it, and 1 XP if it comes to nothing.
      effects:
        - {do: bonus, amount: 1, conditional: true, uses: ongoing, label: following the advice}
        - {do: ask, text: "What is the best course for {mover}?"}
        - do: choose
          who: gm
          standing: true
          until: dismissed
          text: "{mover} has been given a course to follow."
          options: [{text: They followed it and failed, effects: [{do: adjust, field: xp, by: 1}]}]

  - id: gig
    name: Work a Gig
    aliases: [Gig]
    trigger: When you need barter and go looking for work.
    groups: [trade]
    target: {need: none}
    outcome:
      text: The MC tells you what job is going, and what you would earn.
      effects:
        - do: ask
          text: What work is there for {mover}, and what does it pay?
          effects:
            - do: ask
              optional: true
              text: When the gig is done, how much barter does {mover} get?
              number: {min: 0, max: 99}
              effects: [{do: adjust, field: barter, by: answer}]

  - id: highlights
    name: Change Highlighted Stats
    aliases: [Highlights]
    trigger: When anyone asks for new highlights, as a session starts or ends.
    text: Whoever you have the highest Hx with picks one of your stats, and the MC picks another.
    groups: [sessions]
    by: anyone
    target: {need: none}
    outcome: {text: Every PC gets two new highlights., effects: [{do: highlight}]}

  - id: suffer-harm
    name: Suffer Harm
    trigger: When a PC suffers harm, even 0. The server rolls it, and low is better.
    groups: [hurt]
    listed: false
    inputs: [{id: amount, label: Harm after armor, max: 99}]
    roll: {add: [{label: harm, amount: amount}], bonuses: false, high_is_bad: true}
    options:
      - text: "{mover} is out of it: senseless, pinned, raving or terrified."
      - {text: "It is nastier than it looked: 1 more harm.", effects: [{do: worsen, by: 1}]}
      - {text: Two of the lesser troubles, effects: [{do: choose, who: gm, list: lesser, count: 2}]}
    lists:
      lesser:
        - &stumbles {text: "{mover} goes sprawling."}
        - &drops {text: "{mover} drops what they hold."}
        - &loses {text: "{mover} loses sight of someone or something in their care."}
        - &overlooks {text: "{mover} overlooks something that matters."}
      instead:
        - {text: "{mover} goes sprawling.", effects: [&less {do: worsen, by: -1}]}
        - {text: "{mover} drops what they hold.", effects: [*less]}
        - {text: "{mover} loses sight of someone or something in their care.", effects: [*less]}
        - {text: "{mover} overlooks something that matters.", effects: [*less]}
    results:
      strong: {text: It is bad. The MC may choose how., effects: [{do: choose, who: gm, may: true}]}
      weak: {text: It shakes you. The MC may choose how., effects: [{do: choose, who: gm, list: lesser, may: true}]}
      miss:
        text: You ride it out. The MC may trade 1 of the harm for a lesser trouble.
        effects:
          - do: choose
            when: amount > 0
            who: gm
            list: instead
            may: true
            text: Any of these takes the place of 1 harm.

  - id: psi-harm
    name: Suffer ψ-harm
    trigger: When the maelstrom gets at a PC's mind. Armor is no help, and no harm is marked.
    groups: [hurt]
    listed: false
    inputs: [{id: amount, label: ψ-harm, max: 99, default: 1}]
    roll: {add: [{label: ψ-harm, amount: amount}], bonuses: false, high_is_bad: true}
    options:
      - text: "{mover} is out of it: senseless, pinned, raving or terrified."
      - text: "{mover} loses a few seconds, and does something in them that they can’t remember."
      - {text: Two of the lesser troubles, effects: [{do: choose, who: gm, list: lesser, count: 2}]}
    lists:
      lesser: [*stumbles, *drops, *loses, *overlooks, {text: "{mover} does one thing that the MC names."}]
    results:
      strong: {text: It gets deep into you., effects: [{do: choose, who: gm, may: true}]}
      weak: {text: It gets into you., effects: [{do: choose, who: gm, list: lesser, may: true}]}
      miss: {text: You shut it out and are none the worse.}

  - id: psi-harm-npc
    name: ψ-harm to an NPC
    trigger: When the maelstrom gets at an NPC's mind. Make them a threat if they aren't one.
    groups: [hurt]
    by: server
    options:
      - text: "{mover} gives way to their impulse. Make their moves as hard and direct as you can."
      - text: "{mover}’s mind breaks. They are alive, but they rave or stare, and are gone."
      - text: "{mover} turns into another kind of threat altogether."
    outcome: {effects: [{do: choose, who: gm, count: any}]}

  - id: s-harm
    name: Suffer s-harm
    trigger: When someone is stunned. No harm is marked and nothing is rolled.
    groups: [hurt]
    by: server
    outcome: {text: "{mover} is stunned.", effects: [{do: condition, condition: stunned}]}

  - id: v-harm
    name: Suffer v-harm
    trigger: When another vehicle knocks yours. V-harm is their massive, less the better of your massive and handling.
    groups: [hurt]
    by: server
    roll: {add: [{label: v-harm, amount: amount}], bonuses: false, high_is_bad: true}
    options:
      - text: "{mover} crashes."
      - text: "{mover} goes into a spin."
      - {text: Two of the lesser troubles, effects: [{do: choose, who: target, list: lesser, count: 2}]}
    lists:
      lesser:
        - text: "{mover} falls back."
        - text: "{mover} is pushed off its line, or onto another."
        - text: "{mover} takes 1 harm (ap) in the gearbox."
          effects: [{do: harm, on: mover, by: nobody, amount: 1, ap: true}]
    results:
      strong: {text: The vehicle is out of control., effects: [{do: choose, who: target}]}
      weak: {text: The vehicle has to swerve., effects: [{do: choose, who: target, list: lesser}]}
      miss: {text: The vehicle wobbles and carries on.}

  - id: lack-of-air
    name: "d-harm: air"
    groups: [hurt]
    by: server
    outcome:
      text: >-
        One person gasps, panics, convulses and blacks out. The brain starves, and they are dead in minutes.
        A population panics at once, and it is everyone for themselves in the scramble to breathe.
      effects:
        - &deprived
          do: choose
          who: gm
          standing: true
          repeat: true
          text: For as long as {mover} goes without, you can add harm.
          options:
            - {text: 1 harm (ap), effects: [{do: harm, on: mover, by: nobody, amount: 1, ap: true, label: deprivation}]}

  - id: lack-of-warmth
    name: "d-harm: warmth"
    groups: [hurt]
    by: server
    outcome:
      text: >-
        One person shakes, grows hungry, muddled and sleepy, then frostbitten and delirious, and the heart falters.
        Death takes an hour or longer. A population huddles and gives up hope, and stays together while anyone is left.
      effects: [*deprived]

  - id: lack-of-cool
    name: "d-harm: cool"
    groups: [hurt]
    by: server
    outcome:
      text: >-
        One person gets a pounding head, cramps, fever and sickness, then fits, and passes out. Death takes an hour or
        longer. A population goes from panic to torpor, and stays together while the stronger can tend the weaker.
      effects: [*deprived]

  - id: lack-of-water
    name: "d-harm: water"
    groups: [hurt]
    by: server
    outcome:
      text: >-
        One person grows frantic, then muddled and delirious, and drops. Death takes three days.
        A population rations, hoards and quarrels, and within a week it fights or scatters.
      effects: [*deprived]

  - id: lack-of-food
    name: "d-harm: food"
    groups: [hurt]
    by: server
    outcome:
      text: >-
        One person turns snappish, weak and sick, and wastes until the heart stops, in two or three months.
        A population rations, hoards and quarrels, and within two weeks it fights, scatters or eats its own.
      effects: [*deprived]

  - id: lack-of-sleep
    name: "d-harm: sleep"
    groups: [hurt]
    by: server
    outcome:
      text: >-
        One person turns snappish and lost, dozes off, sinks or soars, sees things and stops being themselves.
        A population grows listless and quarrelsome. If it goes on for long, make it a threat of its own.
      effects: [*deprived]

  - id: untenable
    name: Life Becomes Untenable
    trigger: When the last segment of your harm clock is marked.
    groups: [hurt]
    by: server
    options:
      - text: Return with −1 Hard
        effects: [{do: adjust, field: hard, by: -1}, &come-back {do: adjust, field: harm, to: 3}]
      - {text: "Return with +1 Weird, to +3 at most", effects: [{do: adjust, field: weird, by: 1, max: 3}, *come-back]}
      - {text: Return with a different playbook, effects: [*come-back, {do: playbook}]}
      - {text: Die, effects: [{do: condition, condition: dead}]}
    outcome: {text: "{mover} can’t go on like this.", effects: [{do: choose}]}

  - id: lifestyle
    name: Lifestyle
    trigger: When a session starts.
    groups: [sessions]
    by: server
    options:
      - {text: Pay 1 barter, cost: {barter: 1}}
      - {text: Pay 2 barter, cost: {barter: 2}}
      - text: I can't or won't pay
        effects:
          - {do: remind, text: "{mover} hasn’t paid for their keep. Say what comes of that."}
          - {do: ask, who: mover, text: "How does {mover} get by without paying?"}
    outcome: {effects: [{do: choose, text: "How does {mover} live this session?"}]}

  - id: end-of-session
    name: End of Session
    trigger: When a session ends, name another PC. Their Hx with you changes.
    groups: [sessions]
    by: server
    options:
      - text: They know me better now (+1 to their Hx with me)
        needs: [{pc: true}]
        effects: [{do: tie, tie: hx, on: target, towards: mover, by: 1}]
      - text: Nobody knows me better, and they know me less well than they thought (−1 to their Hx with me)
        needs: [{pc: true}]
        effects: [{do: tie, tie: hx, on: target, towards: mover, by: -1}]
    outcome:
      effects:
        - {do: remind, when: harm == 1, text: "{mover} has 1 harm, which mends by itself in time."}
        - {do: remind, when: harm == 2, text: "{mover} has 2 harm, which mends by itself in time."}
        - {do: remind, when: harm == 3, text: "{mover}’s harm stays as it is until treated."}
        - {do: remind, when: harm >= 4, text: "{mover}’s harm is past 9 o’clock, and gets worse unless stabilized."}
        - {do: choose, text: "Name a PC, and say how they stand with {mover}."}

  - id: pack-alpha
    name: Pack Alpha
    trigger: When you bend your gang to your will.
    text: When harm would break your gang, you are asked for this move. On a hit it holds together.
    groups: [warlord]
    basic: false
    roll: {stats: [hard]}
    options:
      - text: They do it.
      - text: Nobody challenges you over it.
      - text: You don't have to hurt one of them to make the point.
    results:
      strong: {text: "They fall in line, and you get all three.", effects: [{do: choose, count: all}]}
      weak:
        text: They bristle. Choose 1, and mark 1 grumbling.
        effects: [{do: choose}, {do: adjust, field: grumbling, by: 1}]
      miss:
        text: One of them makes a play for your place. Mark 2 grumbling.
        effects: [{do: remind}, {do: adjust, field: grumbling, by: 2}]
    sections:
      - id: grumbling
        name: Grumbling
        kind: counter
        text: How near your gang is to turning on you. When the clock is full, the knives come out.
        max: 4
        style: clock
        when_full: knives-out
      - id: appetite
        name: What keeps your gang happy
        kind: list
        pick: 1
        options:
          - {id: loot, text: Loot., moves: [share-the-spoils]}
          - {id: cruelty, text: Cruelty., moves: [off-the-leash]}
          - {id: glory, text: A leader who is madder than they are., moves: [first-over-the-wall]}

  - id: idle-hands
    name: Idle Hands
    trigger: When a session starts, your gang is a little more restless.
    groups: [warlord]
    basic: false
    by: server
    outcome: {text: Mark 1 grumbling., effects: [{do: adjust, field: grumbling, by: 1}]}

  - id: leadership
    name: Leadership
    trigger: When you give your gang an order in the thick of a fight.
    text: When harm would break your gang, you are asked for this move. On a hit it holds together.
    groups: [warlord]
    basic: false
    target: {need: none}
    roll: {stats: [hot]}
    options:
      - text: They press forward.
      - text: They stand their ground.
      - text: They pull back in good order.
    results:
      strong: {text: "Hold 3, to spend on orders that they obey.", effects: [{do: hold, amount: 3}]}
      weak: {text: "Hold 1, to spend on an order that they obey.", effects: [{do: hold, amount: 1}]}
      miss: *worst

  - id: scar-tissue
    name: Scar Tissue
    text: You have +1 armor, whatever you wear.
    groups: [warlord]
    basic: false
    listed: false
    passive: [{alters: armor, amount: 1}]

  - id: dead-eyes
    name: Dead Eyes
    text: You may roll Hard to act under fire.
    groups: [warlord]
    basic: false
    listed: false
    passive: [{alters: stat, stat: hard, moves: [act-under-fire]}]

  - id: knives-out
    name: Knives Out
    trigger: When your gang's grumbling fills its clock.
    groups: [warlord]
    by: server
    options:
      - {text: Buy them off with 3 barter., cost: {barter: 3}}
      - text: Let them fight it out. The gang suffers 2 harm (ap).
        effects: [{do: harm, on: gang, by: nobody, amount: 2, ap: true, label: infighting}]
      - text: Face the ringleader yourself, alone and now.
        effects: [{do: remind, text: "Name the ringleader who faces {mover}. The gang will follow whoever wins."}]
    outcome:
      text: They come to your tent together, and armed. Choose how you deal with it. The clock empties.
      effects: [{do: adjust, field: grumbling, to: 0}, {do: choose}]

  - id: share-the-spoils
    name: Share the Spoils
    trigger: When you throw 1 to 3 barter to your gang.
    groups: [warlord]
    basic: false
    target: {need: none}
    costs: [{track: barter, min: 1, max: 3}]
    outcome:
      text: Clear 1 grumbling for each barter.
      effects: [{do: adjust, field: grumbling, by: -spend}]

  - id: off-the-leash
    name: Off the Leash
    trigger: When you look the other way for a night, and let your gang do as it likes.
    groups: [warlord]
    basic: false
    target: {need: none}
    outcome:
      text: Clear all grumbling. In the morning the MC tells you what they did, and who wants you dead for it.
      effects:
        - {do: adjust, field: grumbling, to: 0}
        - {do: ask, text: "What did {mover}’s gang do in the night, and to whom?"}

  - id: first-over-the-wall
    name: First over the Wall
    trigger: When you go into danger ahead of your gang, where they can all see you.
    groups: [warlord]
    basic: false
    target: {need: none}
    outcome:
      text: Clear 2 grumbling. The next harm that you suffer in this scene is 1 more.
      effects:
        - {do: adjust, field: grumbling, by: -2}
        - {do: bonus, alters: suffered, amount: 1, until: scene, label: out in front}

  - id: road-toll
    name: Road Toll
    trigger: When you park your gang across a road for a day, once a session.
    groups: [warlord]
    basic: false
    target: {need: none}
    roll: {stats: [hard]}
    always: [{do: bonus, alters: lock, moves: [road-toll], until: session, label: one toll a session}]
    options:
      - {text: The takings are good. Gain 2 barter., effects: [&two-barter {do: adjust, field: barter, by: 2}]}
      - {asks: gm, text: "What do the travelers know that I don't?"}
      - text: Nobody that you stopped has powerful friends.
    results:
      strong: {text: Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: Choose 1., effects: [{do: choose}]}
      miss: {text: You stop the wrong convoy., effects: [{do: remind}]}

  - id: fresh-meat
    name: Fresh Meat
    trigger: When you go through a settlement and take recruits to fill your ranks.
    groups: [warlord]
    basic: false
    target: {need: none}
    roll: {stats: [hard]}
    results:
      strong: {text: They line up to join. Your gang heals 2., effects: [{do: heal, on: gang, amount: 2}]}
      weak:
        text: You have to drag them. Your gang heals 1, and somebody's family will come looking.
        effects: [{do: heal, on: gang, amount: 1}, {do: remind, text: "Decide whose child {mover} has taken."}]
      miss: {text: The settlement has been getting ready for you., effects: [{do: remind}]}

  - id: needle-and-gut
    name: Needle and Gut
    trigger: When you have time and light to work on someone's wounds.
    text: Spend up to 3 stock, for +1 each.
    groups: [stitcher]
    basic: false
    target: {need: required}
    costs: [{track: stock, min: 0, max: 3, roll: 1}]
    roll: {stats: [sharp]}
    results:
      strong: {text: They heal 2., effects: [{do: heal, on: target, amount: 2}]}
      weak:
        text: They heal 1, and take −1 forward from the pain.
        effects: [{do: heal, on: target, amount: 1}, {do: bonus, on: target, amount: -1, label: fresh stitches}]
      miss:
        text: Your hand slips, and they suffer 1 harm (ap).
        effects: [{do: harm, by: nobody, amount: 1, ap: true, label: slip}]
    sections:
      - &stock
        id: stock
        name: Stock
        kind: counter
        text: The thread, spirit, needles and pills in your bag.
        start: 4
        max: 6
        style: boxes
      - &supply
        id: supply
        name: Where your stock comes from
        kind: list
        pick: 1
        options:
          - {id: dealer, text: "A dealer called ___, who knows how badly you need it.", moves: [see-the-dealer]}
          - {id: garden, text: "A garden of poppies and molds, hidden in ___.", moves: [physic-garden]}
          - {id: corpses, text: "The dead, who have no more use for it.", moves: [waste-nothing]}

  - id: see-the-dealer
    name: See the Dealer
    trigger: When you take 1 to 3 barter to your dealer.
    groups: [stitcher]
    basic: false
    target: {need: none}
    costs: [{track: barter, min: 1, max: 3}]
    outcome: {text: Gain 2 stock for each barter., effects: [{do: adjust, field: stock, by: 2 * spend}]}

  - id: physic-garden
    name: Physic Garden
    trigger: When a session starts, you see what has grown.
    groups: [stitcher]
    basic: false
    by: server
    target: {need: none}
    roll: {stats: [sharp]}
    results:
      strong: {text: Gain 2 stock., effects: [{do: adjust, field: stock, by: 2}]}
      weak: {text: Gain 1 stock., effects: [{do: adjust, field: stock, by: 1}]}
      miss: {text: Somebody has found your garden., effects: [{do: remind}]}

  - id: waste-nothing
    name: Waste Nothing
    trigger: When you go over the newly dead for pills, blood and parts.
    groups: [stitcher]
    basic: false
    target: {need: none}
    roll: {stats: [cool]}
    results:
      strong: {text: Gain 3 stock., effects: [{do: adjust, field: stock, by: 3}]}
      weak:
        text: Gain 2 stock. Someone who loved them sees you at it.
        effects: [{do: adjust, field: stock, by: 2}, {do: remind, text: "Say who saw {mover} cutting up the dead."}]
      miss: {text: "One of them isn't dead, or died of something catching.", effects: [{do: remind}]}

  - id: bedside-manner
    name: Bedside Manner
    text: Take +1 to read a person who is hurt or frightened.
    groups: [stitcher]
    basic: false
    listed: false
    passive: [{amount: 1, moves: [read-a-person], conditional: true}]

  - id: seen-worse
    name: Seen Worse
    text: You may roll Sharp to act under fire.
    groups: [stitcher]
    basic: false
    listed: false
    passive: [{alters: stat, stat: sharp, moves: [act-under-fire]}]

  - id: not-today
    name: Not Today
    trigger: When you spend 2 stock to keep someone alive in the middle of a fight.
    groups: [stitcher]
    basic: false
    target: {need: required}
    costs: [{track: stock, min: 2, max: 2}]
    roll: {stats: [cool]}
    results:
      strong: {text: "They heal 2, and will get no worse.", effects: [{do: heal, on: target, amount: 2}]}
      weak:
        text: They heal 2, and will get no worse. You cover them with your own body, and must act under fire.
        effects: [{do: heal, on: target, amount: 2}, {do: call, move: act-under-fire}]
      miss: {text: "They will last only while you hold the wound shut, and the fight goes on.", effects: [{do: remind}]}
    sections: [*stock, *supply]

  - id: the-good-stuff
    name: The Good Stuff
    trigger: When you spend 1 stock on a needle that will keep someone going.
    groups: [stitcher]
    basic: false
    target: {need: required}
    costs: [{track: stock, min: 1, max: 1}]
    outcome:
      text: They take +1 on their next two rolls in this scene. They will be back for more.
      effects: [{do: bonus, on: target, amount: 1, uses: 2, until: scene, label: the good stuff}]
    sections: [*stock, *supply]

  - id: what-the-body-says
    name: What the Body Says
    trigger: When you examine someone closely, alive or dead.
    groups: [stitcher]
    basic: false
    roll: {stats: [sharp]}
    options:
      - {asks: target, text: "What did this to them, and how long ago?"}
      - {asks: target, text: Where have they been lately?}
      - {asks: target, text: What is wrong with them that they have told nobody?}
    results:
      strong: {text: Ask 2., effects: [{do: choose, count: 2}]}
      weak: {text: Ask 1., effects: [{do: choose}]}
      miss: {text: You find something that it is dangerous to know., effects: [{do: remind}]}

  - id: between-the-ribs
    name: Between the Ribs
    text: When you are close enough to choose where the blade goes in, your harm ignores armor.
    groups: [stitcher]
    basic: false
    listed: false
    passive: [{alters: ignore-armor, conditional: true, label: close enough to choose}]

  - id: one-with-the-wheel
    name: One with the Wheel
    text: Take +1 to outdistance, overtake, shoulder and deal with bad terrain.
    groups: [courier]
    basic: false
    listed: false
    passive: [{amount: 1, moves: [outdistance, overtake, shoulder, bad-terrain]}]

  - id: back-roads
    name: Back Roads
    trigger: When you look for a way that isn't on anyone's map.
    groups: [courier]
    basic: false
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - text: It is quick.
      - text: Nobody is watching it.
      - {text: You pick up salvage along it (+1 barter)., effects: [{do: adjust, field: barter, by: 1}]}
    results:
      strong: {text: You know just the one. Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: You find one. Choose 1., effects: [{do: choose}]}
      miss: {text: You find out why it isn't on the map., effects: [{do: remind}]}

  - id: signed-for
    name: Signed For
    trigger: When you hand over one of your deliveries at the end of its road.
    text: >-
      Strike it off. Take +1 for each other delivery that you are carrying, up to +2, since a busy courier is trusted.
    groups: [courier]
    basic: false
    target: {need: none}
    requires: [{when: deliveries > 0, otherwise: "You are carrying nothing. Write a delivery on your sheet first."}]
    roll: {stats: [cool], add: [{label: other deliveries, amount: "min(2, deliveries - 1)", when: deliveries > 1}]}
    always: [{do: entry, section: deliveries, strike: true}]
    options:
      - {text: You are paid in full. Gain 2 barter., effects: [{do: adjust, field: barter, by: 2}]}
      - {asks: gm, text: "What was I really carrying, and what will it change?"}
      - text: Nobody followed you here.
    results:
      strong: {text: Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: Choose 1., effects: [{do: choose}]}
      miss: {text: "It is not what they were promised, and they blame you.", effects: [{do: remind}]}
    sections:
      - id: deliveries
        name: Deliveries
        kind: entries
        text: Write down each job that someone gives you. Somebody else wants every one of them.
        names_someone: true
        suggestions:
          - A sealed can for ___, which must be kept cold.
          - A letter for ___, from someone who has since died.
          - A passenger for ___, who won't take off the hood.

  - id: wire-and-spit
    name: Wire and Spit
    trigger: When you crawl under your vehicle at the roadside with whatever is to hand.
    groups: [courier]
    basic: false
    target: {need: none}
    requires: [*my-vehicle]
    roll: {stats: [sharp]}
    results:
      strong: {text: It heals 2., effects: [{do: heal, on: vehicle, amount: 2}]}
      weak:
        text: It heals 1, and the job takes long enough for someone to find you.
        effects: [{do: heal, on: vehicle, amount: 1}, {do: remind, text: "Say who finds {mover} at the roadside."}]
      miss: {text: "It needs a part, and you know who has the only one.", effects: [{do: remind}]}

  - id: engine-running
    name: Engine Running
    trigger: When you wait outside while the others go in.
    text: When it goes wrong in there, spend each hold on one of these.
    groups: [courier]
    basic: false
    target: {need: none}
    requires: [*my-vehicle]
    roll: {stats: [cool]}
    options:
      - text: You are exactly where they come out, with the door open.
      - text: You come in through the wall. An enemy suffers 2 harm (ap), and your vehicle 1.
        needs: [{role: target}]
        effects:
          - {do: harm, by: nobody, amount: 2, ap: true, label: through the wall}
          - {do: harm, on: vehicle, by: nobody, amount: 1, ap: true, label: through the wall}
      - text: You get a head start. Take +2 on your next roll to outdistance.
        effects: [{do: bonus, amount: 2, moves: [outdistance], until: scene, label: head start}]
    results:
      strong: {text: Hold 2., effects: [{do: hold, amount: 2}]}
      weak: {text: Hold 1., effects: [{do: hold, amount: 1}]}
      miss: {text: Somebody taps on your window., effects: [{do: remind}]}

  - id: news-from-up-the-road
    name: News from up the Road
    trigger: When you pull into a settlement and tell them what you have seen.
    groups: [courier]
    basic: false
    target: {need: none}
    roll: {stats: [hot]}
    options:
      - text: They believe one thing that you made up.
      - {asks: gm, text: What has changed here since I last came through?}
      - text: They are glad of you. Take +1 to manipulate anyone here during this scene.
        effects: [{do: bonus, amount: 1, moves: [manipulate], uses: ongoing, until: scene, label: bringer of news}]
    results:
      strong: {text: A crowd gathers. Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: A few people listen. Choose 1., effects: [{do: choose}]}
      miss: {text: "Some news about you got here first.", effects: [{do: remind}]}

  - id: tune-in
    name: Tune In
    trigger: When you turn the dial until you hear one person's thoughts in the hiss.
    text: Mark 1 static. Each hold buys one question, however far away they are.
    groups: [listener]
    basic: false
    target: {need: required}
    roll: {stats: [weird]}
    always: [&mark-static {do: adjust, field: static, by: 1}]
    options:
      - {asks: target, text: Where are they right now?}
      - {asks: target, text: What do they fear most today?}
      - {asks: target, text: Whom are they lying to?}
    results:
      strong: {text: Hold 2., effects: [{do: hold, amount: 2}]}
      weak: {text: Hold 1., effects: [{do: hold, amount: 1}]}
      miss:
        text: Something hears you listening, and you suffer ψ-harm.
        effects: [&hiss-back {do: harm, on: mover, by: nobody, kind: psi, amount: 1}]
    sections:
      - &static
        id: static
        name: Static
        kind: counter
        text: It builds up as you listen. When the clock is full, you are On the Air.
        max: 6
        style: clock
        when_full: on-the-air

  - id: on-the-air
    name: On the Air
    trigger: When your static fills its clock.
    groups: [listener]
    by: server
    options:
      - text: Everyone within a mile hears something that you were keeping secret.
        effects: [{do: ask, who: mover, text: "What secret of {mover}’s goes out?"}]
      - text: Something else uses your body until morning.
        effects: [{do: ask, text: "Where does {mover} wake up, and holding what?"}]
      - text: You bite down on it, and suffer 2 harm (ap).
        effects: [{do: harm, on: mover, by: nobody, amount: 2, ap: true, label: static}]
    outcome:
      text: The signal turns round and comes out through you. Empty the clock, mark 1 XP, and choose what happens.
      effects: [{do: adjust, field: static, to: 0}, {do: adjust, field: xp, by: 1}, {do: choose}]

  - id: feedback
    name: Feedback
    trigger: When you pour the hiss into someone's skull.
    groups: [listener]
    basic: false
    target: {need: required}
    roll: {stats: [weird]}
    results:
      strong: {text: They suffer ψ-harm., effects: [&hiss {do: harm, kind: psi, amount: 1}]}
      weak:
        text: They suffer ψ-harm, and so do you.
        effects: [*hiss, *hiss-back]
      miss: {text: "It misses them, and hits someone that you never meant it for.", effects: [{do: remind}]}

  - id: the-forecast
    name: The Forecast
    trigger: When you listen to the calm voice that reads out tomorrow's disasters. Mark 1 static.
    groups: [listener]
    basic: false
    target: {need: none}
    roll: {stats: [weird]}
    always: [*mark-static]
    results:
      strong:
        text: The MC tells you what is coming and where. Take +1 on the next two rolls that you make to meet it.
        effects:
          - &forecast {do: ask, text: "What does the forecast tell {mover} is coming?"}
          - {do: bonus, amount: 1, uses: 2, conditional: true, label: forewarned}
      weak: {text: "The MC tells you what is coming, but not where.", effects: [*forecast]}
      miss: {text: It is today's forecast., effects: [{do: remind}]}

  - id: the-request-hour
    name: The Request Hour
    trigger: When you hold something that a dead person owned, and ask for them by name. Mark 1 static.
    groups: [listener]
    basic: false
    target: {need: none}
    roll: {stats: [weird]}
    always: [*mark-static]
    options:
      - {asks: gm, text: What was the last thing that you saw?}
      - {asks: gm, text: "What did you hide, and where?"}
      - {asks: gm, text: What should I tell the people that you left?}
    results:
      strong: {text: They come on the line. Ask 2., effects: [{do: choose, count: 2}]}
      weak:
        text: They come on the line. Ask 1, and they ask a favor of you.
        effects: [{do: ask, text: "What do the dead want of {mover}?"}, {do: choose}]
      miss: {text: "Someone else answers, and won't hang up.", effects: [{do: remind}]}

  - id: the-lullaby
    name: The Lullaby
    trigger: When you hold the radio to a hurt person's ear and let the woman sing. Mark 2 static.
    groups: [listener]
    basic: false
    target: {need: required}
    roll: {stats: [weird]}
    always: [{do: adjust, field: static, by: 2}]
    results:
      strong: {text: "They sleep, and heal 1.", effects: [&lulled {do: heal, on: target, amount: 1}]}
      weak:
        text: They sleep, and heal 1. She keeps one of their memories.
        effects: [*lulled, {do: ask, who: target, text: "What can {target} no longer remember?"}]
      miss: {text: "They get up, still asleep, and set off to find her.", effects: [{do: remind}]}

  - id: the-numbers
    name: The Numbers
    trigger: When you count along with the child who reads out numbers. Mark 2 static.
    groups: [listener]
    basic: false
    target: {need: none}
    outcome:
      text: For a moment you know how things will fall. Your next roll in this scene has advantage.
      effects:
        - {do: bonus, alters: advantage, until: scene, label: the numbers}
        - {do: adjust, field: static, by: 2}

  - id: earth-wire
    name: Earth Wire
    trigger: When another PC takes your hands, knowing what it will do to them.
    groups: [listener]
    basic: false
    target: {need: required, pc: true}
    requires: [{when: static > 0, otherwise: You have no static to pass on.}]
    outcome:
      text: Clear your static. They suffer ψ-harm, and take +1 Hx with you.
      effects:
        - {do: adjust, field: static, to: 0}
        - {do: tie, tie: hx, on: target, towards: mover}
        - {do: harm, by: nobody, kind: psi, amount: 1}
    sections: [*static]

  - id: open-channel
    name: Open Channel
    trigger: When you tie a twist of your aerial into another PC's hair.
    text: You can speak in each other's heads while you have hold. Spend each hold on one of these.
    groups: [listener]
    basic: false
    target: {need: required, pc: true}
    roll: {stats: [weird]}
    options:
      - text: You talk them through it, and they take +1 forward.
        effects: [{do: bonus, on: target, amount: 1, label: a voice in the ear}]
      - text: You shout in time, and the next harm that they suffer is 1 less.
        effects: [{do: bonus, on: target, alters: suffered, amount: -1, until: scene, label: warned}]
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Hold 1., effects: [{do: hold, amount: 1}]}
      miss: {text: There is a third voice on the channel., effects: [{do: remind}]}

  - id: three-seconds-early
    name: Three Seconds Early
    text: You hear things just before they happen. You may roll Weird to act under fire.
    groups: [listener]
    basic: false
    listed: false
    passive: [{alters: stat, stat: weird, moves: [act-under-fire]}]

  - id: tithe
    name: Tithe
    trigger: When a session starts, your holding brings in what it owes you.
    text: Roll with −1 for each want that is ticked.
    groups: [keeper]
    basic: false
    by: server
    target: {need: none}
    roll: {stats: [hard], add: [{label: wants, amount: -wants, when: wants > 0}]}
    results:
      strong:
        text: All is well. Gain barter equal to your surplus.
        effects: [&tithe-paid {do: adjust, field: barter, by: "max(0, surplus)"}]
      weak:
        text: Gain barter equal to your surplus, and tick a want.
        effects: [*tithe-paid, &new-want {do: tick, section: wants}]
      miss:
        text: Nothing comes in. Tick a want, and the MC will show you how bad it has got.
        effects: [{do: remind}, *new-want]
    sections:
      - id: holding
        name: Your holding
        kind: list
        text: Eighty people, a fence and a well. Each thing that makes it richer gives it a new way to go wrong.
        pick: 3
        options:
          - id: guards
            text: A small gang of guards (2 harm, 1 armor).
            start: true
            asset: {kind: gang, name: The Watch, numbers: {armor: 1}, gear: [{name: old rifles, harm: 2}]}
          - {id: market, text: "A market, known for ___. +1 surplus, and it can draw thieves.", numbers: {surplus: 1}}
          - id: fields
            text: "Fields outside the fence. +1 surplus, and they can draw raiders."
            numbers: {surplus: 1}
          - {id: works, text: "A works that turns out ___. +2 surplus, and it can poison you.", numbers: {surplus: 2}}
          - {id: bridge, text: "The only bridge for miles. +2 surplus, and it can start a war.", numbers: {surplus: 2}}
          - id: barracks
            text: Barracks. Your gang is one size bigger. −1 surplus.
            numbers: {surplus: -1, gang.size: 1}
          - id: armory
            text: An armory. Your gang does +1 harm. −1 surplus.
            numbers: {surplus: -1, gang.weapon: 1}
          - id: walls
            text: Real walls. Take +1 to battle moves when you fight from them.
            modifiers: [{amount: 1, moves: [battle], conditional: true, label: on your own walls}]
          - id: granary
            text: A granary with a good lock. Take +1 to Tithe. −1 surplus.
            numbers: {surplus: -1}
            modifiers: [{amount: 1, moves: [tithe], label: granary}]
      - {id: surplus, name: Surplus, kind: counter, text: The barter that a good Tithe pays., start: 1, min: -9}
      - &wants
        id: wants
        name: Wants
        kind: list
        text: What is wrong at home. Clear a want when you have put it right in the story.
        options:
          - {id: hunger, text: "Hunger: the rations have been cut again."}
          - {id: unrest, text: "Unrest: people stop talking when you walk in."}
          - {id: flight, text: "Flight: every morning another bunk is empty."}
          - {id: thieves, text: "Thieves: someone else is taxing your market.", when: "ticked:holding.market"}
          - {id: raiders, text: "Raiders: nobody dares bring in the crop.", when: "ticked:holding.fields"}
          - {id: poison, text: "Poison: the children who live by the works are coughing.", when: "ticked:holding.works"}
          - {id: war, text: "War: a neighbor says that the bridge is theirs.", when: "ticked:holding.bridge"}

  - id: open-the-stores
    name: Open the Stores
    trigger: When you spend 2 barter of your own to put something right at home.
    groups: [keeper]
    basic: false
    target: {need: none}
    requires: [{when: wants > 0, otherwise: "No want is ticked, so there is nothing to put right."}]
    costs: [{track: barter, min: 2, max: 2}]
    roll: {stats: [sharp]}
    results:
      strong:
        text: Clear a want. People remember who paid, so take +1 to your next Tithe.
        effects:
          - &want-met {do: tick, section: wants, clear: true}
          - {do: bonus, amount: 1, moves: [tithe], label: open stores}
      weak:
        text: Clear a want. Someone who matters thinks that you helped the wrong people.
        effects: [{do: remind, text: "Say who resents what {mover} gave away."}, *want-met]
      miss: {text: "The barter is gone, and none of it reached those who needed it.", effects: [{do: remind}]}
    sections: [*wants]

  - id: hold-court
    name: Hold Court
    trigger: When you hear a quarrel in public and give your ruling.
    groups: [keeper]
    basic: false
    roll: {stats: [sharp]}
    options:
      - text: The loser accepts it, and bears you no grudge.
      - {text: You levy a fine. Gain 1 barter., effects: [&one-barter {do: adjust, field: barter, by: 1}]}
      - {asks: gm, text: What were both sides keeping from me?}
    results:
      strong: {text: Your ruling stands. Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: Your ruling stands. Choose 1., effects: [{do: choose}]}
      miss: {text: "The two sides now agree on one thing, which is that you are the problem.", effects: [{do: remind}]}

  - id: nailed-to-the-gate
    name: Nailed to the Gate
    trigger: When you proclaim a law. You can have three at a time.
    text: Take +1 to go aggro on, or to manipulate, someone who has broken one. If you break one, the MC will notice.
    groups: [keeper]
    basic: false
    target: {need: none}
    requires: [{when: laws < 3, otherwise: The gate has room for three laws. Strike one from your sheet first.}]
    passive: [{amount: 1, moves: [go-aggro, manipulate], conditional: true, label: they broke your law}]
    outcome:
      text: By nightfall everyone has heard it.
      effects: [{do: ask, who: mover, text: "What is the law, and what is the penalty?", store: laws}]
    sections:
      - id: laws
        name: Your laws
        kind: entries
        suggestions: [Guns stay at the gate., Nobody is refused water., What is said at the well stays there.]

  - id: ring-the-bell
    name: Ring the Bell
    trigger: When danger is coming and you turn out everyone who can stand.
    text: Until the danger has passed, spend each hold on one of these.
    groups: [keeper]
    basic: false
    target: {need: none}
    roll: {stats: [hard]}
    options:
      - text: A gate, street or building is shut tight.
      - text: The children and the stores are got out of harm's way.
      - text: Bricks and boiling water come down on an enemy, for 2 harm.
        needs: [{role: target}]
        effects: [{do: harm, by: nobody, amount: 2, label: bricks and boiling water}]
      - text: Someone is dragged into cover, and the next harm that they suffer is 1 less.
        needs: [{role: ally}]
        effects: [{do: bonus, on: ally, alters: suffered, amount: -1, until: scene, label: in cover}]
    results:
      strong: {text: They all come running. Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Some of them come. Hold 1., effects: [{do: hold, amount: 1}]}
      miss: {text: "They panic, or the enemy is inside already.", effects: [{do: remind}]}

  - id: a-key-to-every-door
    name: A Key to Every Door
    trigger: When you walk your rounds at night and look in where you please.
    groups: [keeper]
    basic: false
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - {asks: gm, text: Who has more than they should?}
      - {asks: gm, text: Who is not in their own bed?}
      - {asks: gm, text: What will be the next thing to break or run out?}
      - {asks: gm, text: Who would stand by me if it came to it?}
    results:
      strong: {text: Ask 2., effects: [{do: choose, count: 2}]}
      weak:
        text: Ask 1. Someone sees you prying.
        effects: [{do: remind, text: "Decide who saw {mover} prying."}, {do: choose}]
      miss: {text: You walk in on something that you can't pretend not to have seen., effects: [{do: remind}]}

  - id: preach
    name: Preach
    trigger: When you gather your followers and tell them what it all means, once a scene.
    text: Roll with −1 for each promise beyond the first that you have yet to keep.
    groups: [shepherd]
    basic: false
    target: {need: none}
    roll: {stats: [hot], add: [{label: promises, amount: -(promises - 1), when: promises > 1}]}
    always: [{do: bonus, alters: lock, moves: [preach], until: scene, label: one sermon a scene}]
    results:
      strong: {text: They weep. Gain 2 faith., effects: [&two-faith {do: adjust, field: faith, by: 2}]}
      weak:
        text: You gain 2 faith, but only by promising them something.
        effects: [*two-faith, {do: ask, who: mover, text: "What does {mover} promise them?", store: promises}]
      miss:
        text: Lose 1 faith. They take you to mean something that you didn't, and act on it.
        effects: [{do: adjust, field: faith, by: -1}, {do: remind}]
    sections:
      - &faith
        id: faith
        name: Faith
        kind: counter
        text: How much your followers will do for you just now.
        start: 2
        max: 5
        style: boxes
      - &promises
        id: promises
        name: Promises
        kind: entries
        text: What you have told them will happen. They are keeping count.
        suggestions: [The rain will come back., None of you will be left behind., There is a green place in the north.]

  - id: ask-it-of-them
    name: Ask It of Them
    trigger: When you ask your followers for something hard. Spend 1 to 3 faith, and roll with that much.
    groups: [shepherd]
    basic: false
    target: {need: none}
    costs: [{track: faith, min: 1, max: 3, roll: 1}]
    roll: {}
    options:
      - {text: They give you what they have. Gain 2 barter., effects: [{do: adjust, field: barter, by: 2}]}
      - text: They hide someone, or work all night, or walk wherever you point.
      - {asks: gm, text: "They go everywhere and listen. What have they heard?"}
      - text: They stand between you and danger. The next harm that you suffer in this scene is 2 less.
        effects: [{do: bonus, alters: suffered, amount: -2, until: scene, label: a wall of believers}]
    results:
      strong: {text: They are glad to be asked. Choose 2., effects: [{do: choose, count: 2}]}
      weak:
        text: Choose 1. It costs one of them dearly.
        effects: [{do: remind, text: "Name the follower of {mover}’s who pays for this."}, {do: choose}]
      miss: {text: "They do far more than you asked, in your name.", effects: [{do: remind}]}
    sections: [*faith, *promises]

  - id: as-was-foretold
    name: As Was Foretold
    trigger: When one of your promises comes true in front of your followers, however you arranged it.
    groups: [shepherd]
    basic: false
    target: {need: none}
    requires: [{when: promises > 0, otherwise: You have no promise waiting to be kept.}]
    outcome:
      text: Strike the promise off, fill your faith, and mark 1 XP.
      effects:
        - {do: adjust, field: faith, to: faith_max}
        - {do: adjust, field: xp, by: 1}
        - {do: entry, section: promises, strike: true}
    sections: [*faith, *promises]

  - id: unburden-yourself
    name: Unburden Yourself
    trigger: When you sit alone with someone and offer to forgive them.
    groups: [shepherd]
    basic: false
    target: {need: required}
    roll: {stats: [hot]}
    options:
      - {asks: target, text: What is the worst thing that they have done?}
      - {asks: target, text: Whose forgiveness do they really want?}
      - {asks: target, text: What are they about to do that they know is wrong?}
    results:
      strong:
        text: Ask 2. They feel lighter, and take +1 forward.
        effects: [{do: bonus, on: target, amount: 1, label: forgiven}, {do: choose, count: 2}]
      weak:
        text: Ask 1, and tell them what you yourself doubt.
        effects: [{do: ask, who: mover, text: "What doubt does {mover} admit to?"}, {do: choose}]
      miss: {text: "They tell you everything, and at once wish that you didn't know.", effects: [{do: remind}]}

  - id: give-it-to-me
    name: Give It to Me
    trigger: When you lay your hands on a wound and spend 1 faith.
    groups: [shepherd]
    basic: false
    target: {need: required}
    costs: [{track: faith, min: 1, max: 1}]
    roll: {stats: [weird]}
    results:
      strong: {text: They heal 1. You have no idea how., effects: [&taken-away {do: heal, on: target, amount: 1}]}
      weak:
        text: They heal 1, and the wound opens on you for 1 harm (ap).
        effects: [*taken-away, {do: harm, on: mover, by: nobody, amount: 1, ap: true, label: their wound}]
      miss: {text: "Nothing happens, and everyone sees nothing happen.", effects: [{do: remind}]}
    sections: [*faith]

  - id: empty-hands
    name: Empty Hands
    trigger: When you walk unarmed between people who are about to kill each other.
    groups: [shepherd]
    basic: false
    target: {need: none}
    roll: {stats: [hot]}
    results:
      strong:
        text: Nobody fires until you have had your say. Take +1 forward, and gain 1 faith.
        effects: [{do: bonus, amount: 1, label: every eye on you}, {do: adjust, field: faith, by: 1}]
      weak: {text: "Nobody fires for as long as you stand there. Once you move, they will."}
      miss: {text: Somebody fires., effects: [{do: remind}]}
    sections: [*faith]

  - id: it-is-written
    name: It Is Written
    text: You are sure that this is not how you die. You may roll Hot to act under fire.
    groups: [shepherd]
    basic: false
    listed: false
    passive: [{alters: stat, stat: hot, moves: [act-under-fire]}]

  - id: bench-time
    name: Bench Time
    trigger: When you spend a day on your project, and 1 to 3 scrap.
    text: Roll with +1 for each scrap, and −1 because the work is hard. When the progress clock is full, it is finished.
    groups: [scrapwright]
    basic: false
    target: {need: none}
    costs: [{track: scrap, min: 1, max: 3, roll: 1}]
    roll: {stats: [sharp], add: [{label: a hard job, amount: -1}]}
    results:
      strong: {text: Mark 3 progress., effects: [{do: adjust, field: progress, by: 3}]}
      weak:
        text: Mark 2 progress. The MC tells you of a part that it needs, and who has one.
        effects:
          - {do: ask, text: "What part does {mover}’s project need, and who has one?"}
          - {do: adjust, field: progress, by: 2}
      miss:
        text: Mark 1 progress. There is a bang, a smell or a signal, and it draws attention.
        effects: [{do: remind}, {do: adjust, field: progress, by: 1}]
    sections:
      - id: workshop
        name: Your workshop
        kind: list
        text: A roof, a bench and a vise. What else is in it decides what you can make.
        pick: 2
        options:
          - {id: forge, text: A forge. You can make armor.}
          - {id: lathe, text: A lathe. You can make guns.}
          - {id: still, text: Flasks and a fume hood. You can make explosives.}
          - {id: coils, text: Coils and valves that are warm when switched off. You can make things that think.}
          - id: power
            text: A generator that runs on ___. Take +1 to Bench Time.
            modifiers: [{amount: 1, moves: [bench-time], label: power tools}]
          - id: apprentice
            text: An apprentice who fits into small spaces. Take +1 to Strip It.
            asset: {kind: npc, name: Washer}
            modifiers: [{amount: 1, moves: [strip-it], label: apprentice}]
      - id: project
        name: On the bench
        text: What you are building now.
        suggestions: [a water still / a radio mast / a leg for a friend / a flying machine / you don't know yet]
      - {id: progress, name: Progress, kind: counter, max: 6, style: clock, when_full: it-works}
      - &scrap {id: scrap, name: Scrap, kind: counter, text: Parts worth keeping., start: 3, max: 8, style: boxes}

  - id: it-works
    name: It Works
    trigger: When your project's progress fills its clock.
    groups: [scrapwright]
    by: server
    options:
      - text: It is just what you meant to build. The MC says what it needs to keep going.
        effects: [{do: ask, text: "What does {mover}’s new machine need to keep going?"}]
      - {text: It is something to sell. Gain 4 barter., effects: [{do: adjust, field: barter, by: 4}]}
      - text: It is a suit of plate (2 armor).
        when: "ticked:workshop.forge"
        effects: [{do: gear, gear: {name: forged plate, armor: 2}}]
      - text: It is a rifle that shoots through walls (3 harm, ap).
        when: "ticked:workshop.lathe"
        effects: [{do: gear, gear: {name: bolt rifle, harm: 3, tags: [far, ap, reload]}}]
      - text: It is three bombs (4 harm each).
        when: "ticked:workshop.still"
        effects: [{do: gear, gear: {name: pipe bombs, harm: 4, tags: [close, messy], uses: 3}}]
      - text: It is a box that whispers advice. You can take +2 on three rolls of your choice.
        when: "ticked:workshop.coils"
        effects: [{do: bonus, amount: 2, uses: 3, conditional: true, label: the whispering box}]
    outcome:
      text: You pull off the sheet. Empty the clock, mark 1 XP, and say what you have made.
      effects: [{do: adjust, field: progress, to: 0}, {do: adjust, field: xp, by: 1}, {do: choose}]

  - id: strip-it
    name: Strip It
    trigger: When you take a wreck, a ruin or someone's machine apart for what is inside.
    groups: [scrapwright]
    basic: false
    target: {need: none}
    roll: {stats: [sharp]}
    results:
      strong: {text: Gain 3 scrap., effects: [{do: adjust, field: scrap, by: 3}]}
      weak:
        text: Gain 2 scrap. Somebody was relying on that.
        effects: [{do: adjust, field: scrap, by: 2}, {do: remind, text: "Say who needed what {mover} took apart."}]
      miss: {text: "It was live, or holding something up, or keeping something in.", effects: [{do: remind}]}
    sections: [*scrap]

  - id: hit-it-here
    name: Hit It Here
    trigger: When you spend 1 scrap to make a dead machine run right now.
    groups: [scrapwright]
    basic: false
    target: {need: none}
    costs: [{track: scrap, min: 1, max: 1}]
    roll: {stats: [sharp]}
    options:
      - text: It keeps running for the whole scene.
      - text: It does nothing that you didn't intend.
      - text: It can be mended properly afterwards.
    results:
      strong: {text: It runs. Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: It runs. Choose 1., effects: [{do: choose}]}
      miss: {text: "It runs, and you can't turn it off.", effects: [{do: remind}]}
    sections: [*scrap]

  - id: hot-loads
    name: Hot Loads
    trigger: When you spend 1 scrap and an hour on someone else's weapon.
    groups: [scrapwright]
    basic: false
    target: {need: required}
    costs: [{track: scrap, min: 1, max: 1}]
    outcome:
      text: The next two times that they inflict harm, it is 1 more.
      effects: [{do: bonus, on: target, alters: inflicted, amount: 1, uses: 2, replaces: hot-loads, label: hot loads}]
    sections: [*scrap]

  - id: mind-the-wire
    name: Mind the Wire
    trigger: When you spend 1 scrap to rig a place with traps.
    text: When someone comes in, spend each hold on one of these.
    groups: [scrapwright]
    basic: false
    target: {need: none}
    costs: [{track: scrap, min: 1, max: 1}]
    roll: {stats: [cool]}
    options:
      - text: Something swings down on them, for 2 harm.
        needs: [{role: target}]
        effects: [{do: harm, by: nobody, amount: 2, label: trap}]
      - text: A door drops, and shuts them in or out.
      - {text: A bell warns you. Take +1 forward., effects: [{do: bonus, amount: 1, label: warned}]}
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Hold 2., effects: [{do: hold, amount: 2}]}
      miss: {text: The first one through the door is a friend., effects: [{do: remind}]}
    sections: [*scrap]

  - id: people-are-machines
    name: People Are Machines
    text: When you offer to make or mend something for someone, you may roll Sharp to manipulate them.
    groups: [scrapwright]
    basic: false
    listed: false
    passive: [{alters: stat, stat: sharp, moves: [manipulate], conditional: true, label: offering your work}]

  - id: open-for-business
    name: Open for Business
    trigger: When you light the lamps and play out a night at your place, once a session.
    groups: [host]
    basic: false
    target: {need: none}
    roll: {stats: [hot]}
    always: [{do: bonus, alters: lock, moves: [open-for-business], until: session, label: one big night a session}]
    options:
      - text: The till fills. Gain barter equal to your takings.
        effects: [{do: adjust, field: barter, by: "max(0, takings)"}]
      - {asks: gm, text: What does someone let slip after too many?}
      - text: Someone that you name spends more than they have. Write them a tab.
        needs: [{role: target}]
        effects: [{do: entry, section: tabs, about: target, text: A night that they could not pay for.}]
      - text: Nobody breaks anything, or anyone.
    results:
      strong: {text: The place is packed. Choose 3., effects: [{do: choose, count: 3}]}
      weak: {text: It is a fair crowd. Choose 2., effects: [{do: choose, count: 2}]}
      miss:
        text: Choose 1. The last person that you wanted to see walks in.
        effects: [{do: remind}, {do: choose}]
    sections:
      - id: house
        name: Your place
        kind: list
        text: Four walls and something to drink. What else do people come for?
        pick: 2
        options:
          - {id: cards, text: "Cards and dice, and the losers who come with them. +1 takings.", numbers: {takings: 1}}
          - {id: pit, text: A pit where ___ fight. +1 takings., numbers: {takings: 1}}
          - id: stage
            text: "A stage, and ___ to put on it. Take +1 to Open for Business."
            modifiers: [{amount: 1, moves: [open-for-business], label: the show}]
          - id: baths
            text: Hot baths. Take +1 to read a person who is in one.
            modifiers: [{amount: 1, moves: [read-a-person], conditional: true, label: in the bath}]
          - {id: kitchen, text: A kitchen that serves real food., moves: [a-hot-meal]}
          - id: bouncer
            text: A bouncer. Take +1 to go aggro under your own roof.
            asset: {kind: npc, name: Tiny, numbers: {armor: 1}, gear: [{name: table leg, harm: 2}]}
            modifiers: [{amount: 1, moves: [go-aggro], conditional: true, label: the bouncer}]
      - {id: takings, name: Takings, kind: counter, text: The barter that a night can bring in., start: 2}
      - &tabs
        id: tabs
        name: Tabs
        kind: entries
        text: Who owes you, and for what. One person can run up several.
        names_someone: true
        suggestions: [___ has drunk here free since the funeral., ___ hid in my cellar for a week.]

  - id: on-the-house
    name: On the House
    trigger: When you spend 1 barter on giving someone just what they need, and they accept.
    groups: [host]
    basic: false
    target: {need: required}
    costs: [{track: barter, min: 1, max: 1}]
    outcome:
      text: They take +1 forward, and you write them a tab. Nothing is ever really on the house.
      effects:
        - {do: bonus, on: target, amount: 1, label: looked after}
        - {do: entry, section: tabs, about: target, text: "A kindness, when they needed one."}
    sections: [*tabs]

  - id: settle-up
    name: Settle Up
    trigger: When you remind someone of what they owe you, and ask for a favor.
    text: Roll with +1 for each of their tabs, up to +3, and +1 more for asking nicely. On a 7 or more, strike one off.
    groups: [host]
    basic: false
    target: {need: required}
    requires: [{when: tabs > 0, otherwise: "{target} has no tab with you."}]
    roll: {add: [{label: tabs, amount: "min(3, tabs)"}, {label: asking nicely, amount: 1}]}
    options:
      - text: Do the favor.
        effects: [{do: adjust, when: "target:pc", on: target, field: xp, by: 1}]
      - text: Refuse to their face, and have everyone know that your word is worthless. Take −2 forward.
        effects: [{do: bonus, on: target, amount: -2, label: known for a cheat}]
      - text: Do half of it, and call it even.
    results:
      strong:
        text: They must do it or be shamed. A PC who does it marks 1 XP.
        effects: [{do: choose, who: target, first: 2}, &settled {do: entry, section: tabs, about: target, strike: true}]
      weak:
        text: They must do it, do half of it, or be shamed. A PC who does it all marks 1 XP.
        effects: [{do: choose, who: target}, *settled]
      miss: {text: It occurs to them that they would owe nothing if you were gone., effects: [{do: remind}]}
    sections: [*tabs]

  - id: a-hot-meal
    name: A Hot Meal
    trigger: When you spend 1 barter to feed someone properly and put them to bed, once a session.
    groups: [host]
    basic: false
    target: {need: required}
    costs: [{track: barter, min: 1, max: 1}]
    outcome:
      text: They heal 1.
      effects:
        - {do: heal, on: target, amount: 1}
        - {do: bonus, alters: lock, moves: [a-hot-meal], until: session, label: one feast a session}

  - id: not-in-here
    name: Not in Here
    trigger: When someone reaches for a weapon in your place, and you say their name.
    groups: [host]
    basic: false
    target: {need: required}
    roll: {stats: [hot]}
    results:
      strong:
        text: They put it on the bar and apologize. Write them a tab.
        effects: [{do: entry, section: tabs, about: target, text: I let them stay after they drew a weapon.}]
      weak: {text: "They take it outside, and will be waiting there."}
      miss: {text: Now it is pointing at you., effects: [{do: remind}]}
    sections: [*tabs]

  - id: i-know-a-fellow
    name: I Know a Fellow
    trigger: When you need someone with a rare skill, and think back over your customers.
    groups: [host]
    basic: false
    target: {need: none}
    roll: {stats: [sharp]}
    always: [{do: ask, who: mover, text: "Who is it, and what do they drink?"}]
    options:
      - text: They are close by.
      - text: They are as good as they say.
      - text: They still like you.
    results:
      strong: {text: You know just the person. Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: You know someone. Choose 1., effects: [{do: choose}]}
      miss: {text: "You know just the person, and you barred them for life.", effects: [{do: remind}]}

  - id: a-good-listener
    name: A Good Listener
    text: People tell you things. You may roll Hot to read a person.
    groups: [host]
    basic: false
    listed: false
    passive: [{alters: stat, stat: hot, moves: [read-a-person]}]

  - id: start-a-rumor
    name: Start a Rumor
    trigger: When you tell three customers something about someone, in strict confidence.
    groups: [host]
    basic: false
    target: {need: required}
    roll: {stats: [hot]}
    results:
      strong:
        text: By morning everyone believes it. Take +1 on rolls against that person for the rest of the session.
        effects:
          - &rumor
            {do: bonus, amount: 1, against: target, uses: ongoing, until: session, replaces: rumor, label: the rumor}
      weak:
        text: Everyone believes it, and you take the same +1, but that person finds out who started it.
        effects: [*rumor, {do: remind, text: "{target} knows that {mover} started the rumor."}]
      miss: {text: "It changes in the telling, and comes back as a story about you.", effects: [{do: remind}]}

  - id: write-the-name
    name: Write the Name
    trigger: When you learn that someone had a hand in it, or they do something just as bad.
    groups: [reckoner]
    basic: false
    target: {need: required}
    requires: [{when: quarry == 0, otherwise: "{target} is on your list already."}]
    outcome:
      text: They go on your list.
      effects: [{do: ask, who: mover, text: "What did {target} do?", store: quarry}]
    sections:
      - &quarry
        id: quarry
        name: The list
        kind: entries
        text: The people who have it coming, and what each of them did.
        names_someone: true
        suggestions: [___ gave the order., ___ opened the gate., ___ watched and did nothing.]

  - id: remember-me
    name: Remember Me
    trigger: When you stand in front of someone on your list, and tell them why you have come.
    text: Roll with +1 if you have any ghosts. They can see them behind you.
    groups: [reckoner]
    basic: false
    target: {need: required}
    requires: [&on-the-list {when: quarry > 0, otherwise: "{target} isn’t on your list."}]
    roll: {stats: [hard], add: [{label: your ghosts, amount: 1, when: ghosts > 0}]}
    options:
      - text: Their friends step away, and leave it to the two of you.
      - {asks: target, text: Who else had a hand in it?}
      - text: Their nerve goes. You inflict +1 harm on them for the rest of the scene.
        effects:
          - do: bonus
            alters: inflicted
            amount: 1
            against: target
            uses: ongoing
            until: scene
            replaces: reckoning
            label: reckoning
    results:
      strong: {text: They remember. Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: It comes back to them. Choose 1., effects: [{do: choose}]}
      miss: {text: "They have been expecting you, or it didn't happen the way you think.", effects: [{do: remind}]}
    sections: [*quarry]

  - id: cross-it-off
    name: Cross It Off
    trigger: When you are finished with someone on your list, one way or the other.
    groups: [reckoner]
    basic: false
    requires: [{when: "has:target", otherwise: Name the person that you are crossing off.}, *on-the-list]
    options:
      - {text: They are dead. Gain a ghost., effects: [{do: adjust, field: ghosts, by: 1}]}
      - text: You had them, and let them go. Lose a ghost, and gain a mercy.
        effects: [{do: adjust, field: ghosts, by: -1}, {do: adjust, field: mercies, by: 1}]
    outcome:
      text: Strike their name, mark 1 XP, and say how it ended.
      effects:
        - {do: adjust, field: xp, by: 1}
        - {do: entry, section: quarry, about: target, strike: true}
        - {do: choose}
    sections:
      - *quarry
      - id: ghosts
        name: Ghosts
        kind: counter
        text: They walk a little way behind you. When there are four, they want a word.
        max: 4
        style: boxes
        when_full: the-long-night
      - &mercies {id: mercies, name: Mercies, kind: counter, text: The people that you let live., max: 3, style: boxes}

  - id: the-long-night
    name: The Long Night
    trigger: When you have four ghosts.
    groups: [reckoner]
    by: server
    options:
      - text: You tell another PC all of it. They take +2 Hx with you.
        needs: [{pc: true}]
        effects: [{do: tie, tie: hx, on: target, towards: mover, by: 2}]
      - text: You stop feeling it. Take −1 Hot for good.
        effects: [{do: adjust, field: hot, by: -1}]
      - text: You find out that you are on somebody else's list.
        effects: [{do: ask, text: "Who is coming for {mover}, and on whose behalf?"}]
    outcome:
      text: They sit round your fire until dawn, and then they go. Choose what it leaves you with.
      effects: [{do: adjust, field: ghosts, to: 0}, {do: choose}]

  - id: bread-on-the-water
    name: Bread on the Water
    trigger: When you are in deep trouble and spend 1 mercy.
    groups: [reckoner]
    basic: false
    target: {need: none}
    costs: [{track: mercies, min: 1, max: 1}]
    outcome:
      text: Someone that you spared turns up, or has left a door unlocked. Say who, and take +2 forward.
      effects:
        - {do: bonus, amount: 2, label: a life repaid}
        - {do: ask, who: mover, text: "Who repays {mover}, and how?"}
    sections: [*mercies]

  - id: cold-trail
    name: Cold Trail
    trigger: When you show a picture around and ask after someone.
    text: Roll with +1 if they are on your list.
    groups: [reckoner]
    basic: false
    target: {need: required}
    roll: {stats: [sharp], add: [{label: on your list, amount: 1, when: quarry > 0}]}
    options:
      - {asks: gm, text: Where do they sleep?}
      - {asks: gm, text: Who protects them?}
      - {asks: gm, text: Who would miss them?}
    results:
      strong: {text: Ask 2., effects: [{do: choose, count: 2}]}
      weak:
        text: Ask 1. They hear that you are asking.
        effects: [{do: remind, text: "{target} hears that {mover} is asking after them."}, {do: choose}]
      miss: {text: They find you first., effects: [{do: remind}]}
    sections: [*quarry]

  - id: not-finished
    name: Not Finished
    trigger: When you have 4 harm or more, and say the names on your list aloud, once a session.
    groups: [reckoner]
    basic: false
    target: {need: none}
    requires:
      - {when: harm >= 4, otherwise: You aren't hurt badly enough. It takes 4 harm.}
      - {when: quarry > 0, otherwise: There is nobody on your list to get up for.}
    outcome:
      text: You get up. Heal 1, and take +1 forward.
      effects:
        - {do: heal, amount: 1}
        - {do: bonus, amount: 1, label: not finished}
        - {do: bonus, alters: lock, moves: [not-finished], until: session, label: once a session}
    sections: [*quarry]

  - id: one-bullet
    name: One Bullet
    trigger: When you scratch the name of someone on your list into a bullet or a blade.
    groups: [reckoner]
    basic: false
    target: {need: required}
    requires: [*on-the-list]
    outcome:
      text: The next harm that you inflict on them ignores armor.
      effects: [{do: bonus, alters: ignore-armor, against: target, replaces: one-bullet, label: their name on it}]
    sections: [*quarry]

  - id: quiet-voice
    name: Quiet Voice
    text: You never need to shout. You may roll Cool to go aggro.
    groups: [reckoner]
    basic: false
    listed: false
    passive: [{alters: stat, stat: cool, moves: [go-aggro]}]

  - id: walk-out
    name: Walk Out
    trigger: When you leave everyone, and spend a few days in the waste with your animal.
    groups: [stray]
    basic: false
    target: {need: none}
    roll: {stats: [cool]}
    results:
      strong:
        text: Gain 3 wild. The MC tells you something that you saw out there.
        effects:
          - {do: adjust, field: wild, by: 3}
          - {do: ask, text: "What has {mover} seen out there that nobody in town knows?"}
      weak:
        text: Gain 2 wild. Something happened while you were gone, and you were needed.
        effects: [{do: adjust, field: wild, by: 2}, {do: remind, text: "Say what {mover} wasn’t there for."}]
      miss:
        text: Gain 1 wild. Something follows you home.
        effects: [{do: adjust, field: wild, by: 1}, {do: remind}]
    sections:
      - &wild
        id: wild
        name: Wild
        kind: counter
        text: How much of the waste is in you. Spend it to survive, or give it up to get close to someone.
        start: 2
        max: 4
        style: boxes

  - id: instinct
    name: Instinct
    trigger: When you stop thinking like a person, and spend 1 wild.
    groups: [stray]
    basic: false
    target: {need: none}
    costs: [{track: wild, min: 1, max: 1}]
    options:
      - text: You move first. Your next roll to act under fire, or to be the cat or the mouse, has advantage.
        effects: [{do: bonus, alters: advantage, moves: [act-under-fire, cat, mouse], until: scene, label: instinct}]
      - {asks: gm, text: What can I smell or hear that the others can't?}
      - text: You find water, shelter or a hiding place, enough for everyone with you.
    outcome: {effects: [{do: choose}]}
    sections: [*wild]

  - id: share-a-fire
    name: Share a Fire
    trigger: When you stay a whole night in another PC's company, and give up 2 wild.
    groups: [stray]
    basic: false
    target: {need: required, pc: true}
    costs: [{track: wild, min: 2, max: 2}]
    outcome:
      text: You each take +1 Hx with the other. They ask you one thing, and you answer truly.
      effects:
        - {do: tie, tie: hx}
        - {do: tie, tie: hx, on: target, towards: mover}
        - do: ask
          who: target
          text: What does {target} ask {mover}?
          effects: [{do: ask, who: mover, text: "What does {mover} answer?"}]
    sections: [*wild]

  - id: go-get-them
    name: Go Get Them
    trigger: When you set your animal on someone.
    groups: [stray]
    basic: false
    target: {need: required}
    requires:
      - {when: "has:companion", otherwise: "{mover} has no animal."}
      - {when: companion.harm < 5, otherwise: "With 5 harm or more, {mover}’s animal can’t fight."}
    roll: {stats: [cool]}
    options:
      - text: It mauls them, for 2 harm.
        effects:
          - {do: tally, when: "ticked:beast.jaws", label: jaws, inflict: 1}
          - {do: harm, amount: 2, label: teeth}
      - text: It pins them, or comes back with what they were holding.
      - {id: unhurt, text: "It gets away unhurt. Without this, it suffers 1 harm (ap)."}
    results:
      strong:
        text: Choose 2.
        effects:
          - {do: choose, count: 2}
          - &kicked {do: harm, unless: "picked:unhurt", on: companion, by: nobody, amount: 1, ap: true, label: a kick}
      weak: {text: Choose 1., effects: [{do: choose}, *kicked]}
      miss: {text: They get hold of it., effects: [{do: remind}]}
    sections:
      - id: beast
        name: Your animal
        kind: list
        text: It is a dog, or near enough. With 5 harm or more it can't fight.
        pick: 2
        options:
          - id: animal
            text: It goes where you go.
            start: true
            asset: {kind: npc, name: Biscuit, gear: [{name: teeth, harm: 2}]}
          - {id: jaws, text: It is part ___. It mauls for +1 harm.}
          - {id: hide, text: It wears a coat of tire rubber. It has +1 armor., numbers: {companion.armor: 1}}
          - id: nose
            text: It can follow a week-old trail. Take +1 to be the cat.
            modifiers: [{amount: 1, moves: [cat], label: its nose}]
          - id: judge
            text: It growls at liars. Take +1 to read a person.
            modifiers: [{amount: 1, moves: [read-a-person], label: its growl}]
          - id: uncanny
            text: It stares at things that aren't there yet. Take +1 to open your brain.
            modifiers: [{amount: 1, moves: [open-your-brain], label: its stare}]

  - id: lick-your-wounds
    name: Lick Your Wounds
    trigger: When you hole up for a day where nobody can find you, and spend 2 wild.
    groups: [stray]
    basic: false
    target: {need: none}
    costs: [{track: wild, min: 2, max: 2}]
    outcome:
      text: You heal 1, and your animal heals 2.
      effects: [{do: heal, amount: 1}, {do: heal, on: companion, amount: 2}]
    sections: [*wild]

  - id: buried-it-here
    name: Buried It Here
    trigger: When you are out in the waste, and dig up one of your old caches. Spend 1 wild.
    groups: [stray]
    basic: false
    target: {need: none}
    costs: [{track: wild, min: 1, max: 1}]
    roll: {stats: [sharp]}
    options:
      - {text: Things to trade. Gain 1 barter., effects: [{do: adjust, field: barter, by: 1}]}
      - text: A shotgun wrapped in oilcloth, with two shells.
        effects: [{do: gear, gear: {name: buried shotgun, harm: 3, tags: [close, messy], uses: 2}}]
      - text: Just the ordinary thing that you need now, such as rope, fuel or boots.
    results:
      strong: {text: It is all still there. Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: The damp has got in. Choose 1., effects: [{do: choose}]}
      miss: {text: "It is empty, and the footprints are fresh.", effects: [{do: remind}]}
    sections: [*wild]

  - id: step-where-i-step
    name: Step Where I Step
    trigger: When you lead people on foot through country that kills.
    groups: [stray]
    basic: false
    target: {need: none}
    roll: {stats: [sharp]}
    results:
      strong:
        text: You arrive unseen and rested. Every PC takes +1 on their next roll in this scene.
        effects: [{do: bonus, on: party, amount: 1, until: scene, label: well led}]
      weak:
        text: You arrive, but somebody didn't listen. Say who, and the MC says what it cost.
        effects:
          - do: ask
            who: mover
            text: Who didn’t step where {mover} stepped?
            effects: [{do: ask, text: "What did that cost?"}]
      miss: {text: The country has changed since you were last here., effects: [{do: remind}]}

  - id: cornered
    name: Cornered
    text: When you have nowhere left to run, you inflict +1 harm.
    groups: [stray]
    basic: false
    listed: false
    passive: [{alters: inflicted, amount: 1, conditional: true, label: cornered}]

  - id: let-it-out
    name: Let It Out
    trigger: When you stop holding your body in its old shape.
    groups: [molt]
    basic: false
    target: {need: none}
    options:
      - text: You are fast. Your next roll in this scene has advantage.
        effects: [{do: bonus, alters: advantage, until: scene, label: let out}]
      - text: You are strong. The next harm that you inflict in this scene is 1 more.
        effects: [{do: bonus, alters: inflicted, amount: 1, until: scene, replaces: let-out, label: let out}]
      - text: You get through, up or out of something that would stop any human being.
    outcome:
      text: Choose 1, and mark 1 itch. Anyone who is watching sees what you are.
      effects: [{do: choose}, &mark-itch {do: adjust, field: itch, by: 1}]
    sections:
      - &changes
        id: changes
        name: Changes
        kind: list
        text: You start with one, and gain another each time that you shed. None of them goes away.
        pick: 1
        options:
          - {id: plates, text: Plates under the skin. +1 armor., modifiers: [{alters: armor, amount: 1, label: plates}]}
          - id: hooks
            text: Hooks that fold into your wrists (2 harm, ap).
            gear: [{name: hooks, harm: 2, tags: [hand, ap]}]
          - id: eyes
            text: More eyes, in your ___. Take +1 to read a sitch.
            modifiers: [{amount: 1, moves: [read-a-sitch], label: more eyes}]
          - id: skin
            text: Skin that takes the color of the wall. Take +1 to be the mouse.
            modifiers: [{amount: 1, moves: [mouse], label: shifting skin}]
          - id: sting
            text: A sting under your tongue (s-harm).
            gear: [{name: sting, harm: 0, tags: [intimate, s-harm]}]
          - id: fronds
            text: Fronds that stir in the maelstrom. They are an antenna, and you take +1 to augury.
            modifiers: [{amount: 1, moves: [augury], label: fronds}]
          - {id: lungs, text: "A second set of lungs. You can breathe water, smoke and poison."}
          - {id: wings, text: "Wings, still wet. You can glide, and one day you may fly."}
      - &itch
        id: itch
        name: Itch
        kind: counter
        text: When the clock is full, you shed your skin.
        max: 6
        style: clock
        when_full: shed

  - id: shed
    name: Shed
    trigger: When your itch fills its clock.
    groups: [molt]
    by: server
    outcome:
      text: >-
        Tonight your skin splits, and you are helpless until morning. Empty the clock, heal 2 and tick a change. Once
        there are none left to tick, the next shedding is the last.
      effects:
        - {do: adjust, field: itch, to: 0}
        - {do: heal, amount: 2}
        - {do: ask, when: changes < 8, text: "Who finds {mover}’s old skin?"}
        - {do: ask, when: changes >= 8, who: mover, text: "What comes out at last, and what does it remember?"}
        - {do: tick, when: changes < 8, section: changes}

  - id: pass-for-human
    name: Pass for Human
    trigger: When you wrap up and go among people who don't know about you.
    text: Roll with −1 for every two changes that you have.
    groups: [molt]
    basic: false
    target: {need: none}
    roll: {stats: [cool], add: [{label: changes, amount: "-half(changes - 1)", when: changes > 1}]}
    results:
      strong:
        text: Nobody looks twice, and for a while you forget too. Clear 1 itch.
        effects: [{do: adjust, field: itch, by: -1}]
      weak:
        text: One person notices, and says nothing yet.
        effects: [{do: remind, text: "Decide who has noticed {mover}, and what they want."}]
      miss: {text: A child points., effects: [{do: remind}]}
    sections: [*changes, *itch]

  - id: look-at-me
    name: Look at Me
    trigger: When you unwrap yourself and let someone see all of it.
    groups: [molt]
    basic: false
    target: {need: required}
    roll: {stats: [weird]}
    options:
      - text: Run, and leave behind whatever you were guarding.
      - text: Stay, and come closer. The one that you are looking at clears 2 itch.
        effects: [{do: adjust, field: itch, by: -2}]
      - text: Attack, with −1 forward.
        effects: [{do: bonus, on: target, amount: -1, label: shaking}]
    results:
      strong: {text: They must run or come closer., effects: [{do: choose, who: target, first: 2}]}
      weak: {text: "They must run, come closer or attack.", effects: [{do: choose, who: target}]}
      miss: {text: They see something that would fetch a good price., effects: [{do: remind}]}
    sections: [*changes, *itch]

  - id: it-grows-back
    name: It Grows Back
    trigger: When you let a wound close in the way that it wants to.
    groups: [molt]
    basic: false
    target: {need: none}
    requires: [{when: harm > 0, otherwise: You have no wound to close.}]
    outcome:
      text: Heal 1, and mark 3 itch. What grows back is not skin.
      effects: [{do: heal, amount: 1}, {do: adjust, field: itch, by: 3}]
    sections: [*changes, *itch]

  - id: taste
    name: Taste
    trigger: When you put a little of someone's blood on your tongue. Mark 1 itch.
    groups: [molt]
    basic: false
    target: {need: required}
    roll: {stats: [weird]}
    always: [*mark-itch]
    options:
      - {asks: target, text: What do they crave?}
      - {asks: target, text: Who is their kin?}
      - text: You have their face and their voice until you next sleep.
    results:
      strong: {text: Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: Choose 1., effects: [{do: choose}]}
      miss: {text: "It is delicious, and you want the rest.", effects: [{do: remind}]}
    sections: [*changes, *itch]

  - id: little-cousins
    name: Little Cousins
    trigger: When you call to the things that live in the walls and the ground.
    text: During this scene, spend each hold on one of these.
    groups: [molt]
    basic: false
    target: {need: none}
    roll: {stats: [weird]}
    options:
      - {asks: gm, text: What is on the other side of this wall?}
      - text: They chew through a rope, a wire or a sack.
      - text: They swarm over someone, for 1 harm (ap).
        needs: [{role: target}]
        effects: [{do: harm, by: nobody, amount: 1, ap: true, label: swarm}]
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Hold 1., effects: [{do: hold, amount: 1}]}
      miss: {text: A big cousin answers., effects: [{do: remind}]}

  - id: wrong-angles
    name: Wrong Angles
    text: You don't move in the way that they expect. You may roll Weird to seize by force.
    groups: [molt]
    basic: false
    listed: false
    passive: [{alters: stat, stat: weird, moves: [seize-by-force]}]

  - id: ice-water
    name: Ice Water
    text: When you act under fire and roll 12+, you come out better placed than you went in. Take +2 forward.
    <<: &advanced-move {groups: [advanced], basic: false, listed: false}

  - id: guardian
    name: Guardian
    text: When you stand overwatch and roll 12+, your ally also has +1 armor for the rest of the scene.
    <<: *advanced-move

  - id: the-fear
    name: The Fear
    text: When you go aggro and roll 12+, they never get over it. Take +1 whenever you go aggro on them again.
    <<: *advanced-move

  - id: overrun
    name: Overrun
    text: When you seize by force and roll 12+, you also inflict 1 more harm and suffer 1 less.
    <<: *advanced-move

  - id: one-clean-stroke
    name: One Clean Stroke
    text: When you fight in single combat and roll 12+, you also inflict 2 more harm.
    <<: *advanced-move

  - id: wall-of-lead
    name: Wall of Lead
    text: When you lay down fire and roll 12+, the next harm that each PC suffers in this scene is 1 less.
    <<: *advanced-move

  - id: won-over
    name: Won Over
    text: >-
      When you manipulate an NPC and roll 12+, they become your friend for good. Write them down. The MC may put
      them in danger, but won't turn them against you unless you betray them.
    <<: *advanced-move
    sections: [{id: friends, name: True friends, kind: entries, names_someone: true}]

  - id: the-whole-board
    name: The Whole Board
    text: When you read a sitch and roll 12+, you also ask the MC one question of your own, about anything here.
    <<: *advanced-move

  - id: open-book
    name: Open Book
    text: When you read a person and roll 12+, you also ask one question of your own, and get a true answer.
    <<: *advanced-move

  - id: the-eye-of-the-storm
    name: The Eye of the Storm
    text: >-
      When you open your brain and roll 12+, you see through the maelstrom to one piece of how the world ended, or of
      how it could be mended. Mark 1 XP.
    <<: *advanced-move

  - id: stormwright
    name: Stormwright
    text: When you use augury and roll 12+, you leave a mark on the maelstrom. Say one thing that is now true of it.
    <<: *advanced-move

  - id: shoulder-to-shoulder
    name: Shoulder to Shoulder
    text: When you aid someone and roll 12+, they add 3 instead of 2.
    <<: *advanced-move

  - id: spanner-in-the-works
    name: Spanner in the Works
    text: When you interfere with someone and roll 12+, they lose 3 instead of 2.
    <<: *advanced-move

  - id: a-nose-for-a-bargain
    name: A Nose for a Bargain
    text: When you go to market and roll 12+, you also find something underpriced and sell it on. Gain 2 barter.
    <<: *advanced-move

playbooks:
  - id: warlord
    name: The Warlord
    text: >-
      People follow you because it is safer than facing you. You have fifteen killers who will do anything you say,
      for as long as you keep them fed. Play the Warlord to be the biggest danger in the room, with the next biggest
      standing right behind you.
    names: [Brack, Sawtooth, Queenie, Marrow, Big Sunday, Kestrel, Ox, Vandal, Auntie Chain, Goliad, Ruin]
    assets: [{kind: gang, name: The Hounds, numbers: {armor: 1}, gear: [{name: pipes and pistols, harm: 2}]}]
    stat_lines:
      - {cool: 1, hard: 2, hot: 1, sharp: 0, weird: -1}
      - {cool: 0, hard: 2, hot: -1, sharp: 1, weird: 1}
      - {cool: -1, hard: 2, hot: 2, sharp: 0, weird: -1}
    numbers: {barter: 3}
    gear_choices:
      - text: Your weapon
        options:
          - {name: shotgun, harm: 3, tags: [close, messy]}
          - {name: fire axe, harm: 3, tags: [hand]}
          - {name: nail gun, harm: 2, tags: [close, ap]}
    gear: [{name: patched riot vest, armor: 1}]
    moves: [pack-alpha]
    later_moves: [leadership, scar-tissue, dead-eyes, road-toll, fresh-meat]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a cloak of license plates / a dead general's tunic / war paint and little else
          - a broken nose / steel teeth / a surprisingly sweet face
          - a bellow / a whisper / a laugh that nobody joins
      - id: crew
        name: Your gang
        kind: list
        text: It starts small, with 2 harm and 1 armor.
        pick: 2
        options:
          - {id: restless, text: They get bored easily., start: true, moves: [idle-hands]}
          - {id: many, text: There are thirty of them. One size bigger., numbers: {gang.size: 1}}
          - {id: guns, text: They looted an army depot. +1 harm., numbers: {gang.weapon: 1}}
          - {id: plate, text: They wear road signs and boiler plate. +1 armor., numbers: {gang.armor: 1}}
          - id: kin
            text: Half of them are your family. Take +1 to Pack Alpha.
            modifiers: [{amount: 1, moves: [pack-alpha], label: family}]
          - id: riders
            text: They ride ___. Take +1 to be the cat.
            modifiers: [{amount: 1, moves: [cat], label: riders}]
          - id: feared
            text: Everyone knows what they did at ___. Take +1 to go aggro with them at your back.
            modifiers: [{amount: 1, moves: [go-aggro], conditional: true, label: your gang at your back}]
    tie_questions:
      - {text: "Which of you beat me in a fight, and let me get up?", mine: 2, theirs: 1}
      - {text: "Which of you used to ride with my gang?", mine: 1, theirs: 2}
      - {text: "Whose home did we burn? I have forgotten, and you haven't.", mine: -1, theirs: 3}
    improvements:
      - *hard
      - *cool
      - *hot
      - &own-move {text: Another move from your playbook, stacks: 3, effects: [{do: learn}]}
      - &other-move {text: A move from another playbook, stacks: 2, effects: [{do: learn, source: other-playbooks}]}
      - *agreed
      - {text: Another option for your gang, stacks: 2, effects: [{do: tick, section: crew}]}
      - {text: Another way to keep your gang happy, effects: [{do: tick, section: appetite}]}
      - text: A rival gang kneels to you (yours is one size bigger)
        when: improvements >= 5
        effects: [{do: improve, numbers: {gang.size: 1}}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: stitcher
    name: The Stitcher
    text: >-
      Half the people here are alive because of you, and some of them hold it against you. Your bag has enough in it
      for the next patient, and maybe the one after. Play the Stitcher to be needed by every side, and to decide who
      gets the last clean needle.
    names: [Ansel, Catgut, Sister Iodine, Pell, Tweezer, Old Mercer, Linnet, Splint, Yarrow, Nurse, Okoro]
    stat_lines:
      - {cool: 1, hard: 0, hot: 1, sharp: 2, weird: -1}
      - {cool: 1, hard: -1, hot: 0, sharp: 2, weird: 1}
      - {cool: 0, hard: 1, hot: -1, sharp: 2, weird: 1}
    numbers: {barter: 4}
    gear_choices:
      - text: Your weapon
        options:
          - {name: revolver, harm: 2, tags: [close, loud]}
          - {name: bone saw, harm: 2, tags: [hand, messy]}
          - {name: dart pistol, harm: 0, tags: [close, s-harm]}
    gear: [{name: doctor’s bag}]
    moves: [needle-and-gut]
    later_moves: [bedside-manner, seen-worse, not-today, the-good-stuff, what-the-body-says, between-the-ribs]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a butcher's apron / a coat that was once white / a vet's overalls
          - steady hands / scalded hands / nine fingers
          - kind eyes / red-rimmed eyes / eyes that are already diagnosing you
      - id: clinic
        name: Your clinic
        kind: list
        text: You work wherever they fall. Improvements give you something better.
        pick: 0
        options:
          - id: table
            text: A steel table and a good lamp. Take +1 to Needle and Gut when you work there.
            modifiers: [{amount: 1, moves: [needle-and-gut], conditional: true, label: on your own table}]
          - id: orderly
            text: An orderly with a strong stomach.
            asset: {kind: npc, name: Swab, gear: [{name: bedpan, harm: 1}]}
          - id: truce
            text: A painted door that every gang respects. Take +1 to manipulate anyone who has come through it.
            modifiers: [{amount: 1, moves: [manipulate], conditional: true, label: behind the painted door}]
    tie_questions:
      - {text: "Which of you have I had open on my table?", mine: 3, theirs: 1}
      - {text: "Which of you held the lamp on the night that I lost someone?", mine: 1, theirs: 2}
      - {text: "Which of you has been stealing from my bag? I haven't noticed yet.", mine: -1, theirs: 2}
    improvements:
      - *sharp
      - *cool
      - *hot
      - *own-move
      - *other-move
      - *agreed
      - {text: Something for your clinic, stacks: 3, effects: [{do: tick, section: clinic}]}
      - {text: A second source of stock, effects: [{do: tick, section: supply}]}
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: courier
    name: The Courier
    text: >-
      You carry what others daren't along roads that others avoid. Every town is glad to see you, and you are glad to
      see it in the mirror. Play the Courier to build a car, drive it far too fast, and know everybody's business.
    names: [Dash, Postie, Camber, Juniper, Two-Stroke, Halfway, Marlo, Clutch, Zip, Sabine, Last Call]
    assets: [{kind: vehicle, name: Old Mercy, numbers: {speed: 2, handling: 1, massive: 2, armor: 1}}]
    stat_lines:
      - {cool: 2, hard: 0, hot: 1, sharp: 1, weird: -1}
      - {cool: 2, hard: 1, hot: -1, sharp: 1, weird: 0}
      - {cool: 2, hard: -1, hot: 1, sharp: 0, weird: 1}
    numbers: {barter: 2}
    gear_choices:
      - text: Your weapon
        options:
          - {name: pistol, harm: 2, tags: [close, loud]}
          - {name: tire iron, harm: 2, tags: [hand]}
    gear: [{name: road leathers, armor: 1}]
    moves: [one-with-the-wheel, back-roads]
    later_moves: [seen-worse, wire-and-spit, engine-running, news-from-up-the-road]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a postal jacket / a racing suit / dust from head to foot
          - goggle marks / one sunburnt arm / a squint
          - always chewing / always humming / always facing the door
      - id: chassis
        name: What you drive
        kind: list
        text: A car has speed 2, handling 1, massive 2 and armor 1.
        pick: 1
        options:
          - {id: car, text: "A car, which used to be ___."}
          - id: bike
            text: A motorbike. +1 speed, +1 handling, −2 massive, −1 armor.
            numbers: {vehicle.speed: 1, vehicle.handling: 1, vehicle.massive: -2, vehicle.armor: -1}
          - id: buggy
            text: A dune buggy. +2 handling, −1 massive, −1 armor.
            numbers: {vehicle.handling: 2, vehicle.massive: -1, vehicle.armor: -1}
          - id: truck
            text: A truck that you can sleep in. +2 massive, −1 speed, −1 handling.
            numbers: {vehicle.massive: 2, vehicle.speed: -1, vehicle.handling: -1}
      - id: tuning
        name: What you have done to it
        kind: list
        pick: 2
        options:
          - {id: mailbox, text: A strongbox for the mail., start: true, moves: [signed-for]}
          - {id: blower, text: An engine out of something much bigger. +1 speed., numbers: {vehicle.speed: 1}}
          - {id: springs, text: Long springs and fat tires. +1 handling., numbers: {vehicle.handling: 1}}
          - {id: plating, text: Steel shutters. +1 armor., numbers: {vehicle.armor: 1}}
          - {id: plow, text: A snowplow blade. +1 massive., numbers: {vehicle.massive: 1}}
          - {id: harpoon, text: A harpoon gun on a winch., gear: [{name: harpoon gun, harm: 3, tags: [close, reload]}]}
          - id: muffled
            text: A muffler and black paint. Take +1 to be the mouse while you drive.
            modifiers: [{amount: 1, moves: [mouse], conditional: true, label: running dark}]
      - id: quirk
        name: What is wrong with it
        text: The MC will bring it up at the worst time.
        suggestions: [it drinks fuel / it won't start in the cold / it has no reverse / its last owner wants it back]
    tie_questions:
      - {text: "Which of you did I find walking, forty miles from anywhere?", mine: 2, theirs: 1}
      - {text: "Whose letter did I open?", mine: 3}
      - {text: "Which of you did I promise to wait for, and then didn't?", mine: -1, theirs: 2}
    improvements:
      - *cool
      - *sharp
      - *hard
      - *own-move
      - *other-move
      - *agreed
      - {text: More work on your vehicle, stacks: 3, effects: [{do: tick, section: tuning}]}
      - text: Rebuild it from the axles up (+1 speed and +1 handling)
        when: improvements >= 5
        effects: [{do: improve, numbers: {vehicle.speed: 1, vehicle.handling: 1}}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: listener
    name: The Listener
    text: >-
      Your radio has had no battery for years, and it still talks to you. It knows what people think, what the dead
      saw and what happens tomorrow, and the longer you listen, the more it wants a turn at your mouth. Play the
      Listener to know too much.
    names: [Moth, Hertz, Wilco, Little Echo, Marconi, Hush, Dial, Nightjar, Sibyl, Over, Tuesday]
    stat_lines:
      - {cool: 0, hard: -1, hot: 1, sharp: 1, weird: 2}
      - {cool: 1, hard: 0, hot: -1, sharp: 1, weird: 2}
      - {cool: 1, hard: 1, hot: 0, sharp: -1, weird: 2}
    numbers: {barter: 2}
    gear: [{name: skinning knife, harm: 2, tags: [hand]}, {name: dead radio, note: Your antenna for augury.}]
    moves: [tune-in]
    later_moves: [feedback, bedside-manner, earth-wire, open-channel, three-seconds-early]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - headphones plugged into nothing / wire braided into your hair / a coat lined with foil
          - eyes that follow something else / eyes that seldom blink / a blindfold
          - you answer too soon / you mouth other people's words / you hum
      - id: stations
        name: Stations you can get
        kind: list
        pick: 2
        options:
          - {id: forecast, moves: [the-forecast]}
          - {id: requests, moves: [the-request-hour]}
          - {id: lullaby, moves: [the-lullaby]}
          - {id: numbers, moves: [the-numbers]}
    tie_questions:
      - {text: "Whose name does the radio keep saying?", mine: 2}
      - {text: "Which of you has heard it too, just once?", mine: 1, theirs: 2}
      - {text: "Which of you makes no sound on any station?", mine: -2, theirs: 1}
    improvements:
      - *weird
      - *sharp
      - *cool
      - *own-move
      - *other-move
      - *agreed
      - {text: Find another station, stacks: 2, effects: [{do: tick, section: stations}]}
      - text: Find the transmitter. The MC tells you where it is, and who is there
        when: improvements >= 5
        effects: [{do: ask, text: "Where does {mover}’s signal come from, and who is sending it?"}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: keeper
    name: The Keeper
    text: >-
      You have a wall, a well and eighty people who expect breakfast. It makes you the richest person for miles, and
      it never lets you sleep. Play the Keeper to build a town, make its laws, and learn what you will do to keep it.
    names: [Oda, Tarn, Mother Ledger, Alderman, Bastion, Corvina, Hale, Old Quill, Marguerite, Deacon Salt, Ibarra]
    stat_lines:
      - {cool: 0, hard: 2, hot: 1, sharp: 1, weird: -1}
      - {cool: 1, hard: 2, hot: -1, sharp: 1, weird: 0}
      - {cool: -1, hard: 1, hot: 1, sharp: 2, weird: 0}
    numbers: {barter: 2}
    gear: [{name: ring of keys}, {name: lined greatcoat, armor: 1}]
    gear_choices:
      - text: Your weapon
        options:
          - {name: the last keeper’s revolver, harm: 2, tags: [close, loud]}
          - {name: deer rifle, harm: 2, tags: [far, loud]}
          - {name: iron-shod staff, harm: 2, tags: [hand]}
    moves: [tithe, open-the-stores]
    later_moves: [hold-court, nailed-to-the-gate, ring-the-bell, a-key-to-every-door, leadership]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a judge's robe / a mended suit / the same overalls as everyone else
          - a creased face / a scrubbed face / a face that is on the coins
          - sleepless eyes / counting eyes / a parent's eyes
      - id: home
        name: The place
        text: What is it called, and what was it before?
        suggestions: [a dam / a prison / a shopping mall / a beached ferry / a motorway junction]
    tie_questions:
      - {text: "Which of you did I once lock out in a storm?", mine: 1, theirs: 2}
      - {text: "Which of you helped me take this place, and knows how it was done?", mine: 2, theirs: 2}
      - {text: "Which of you do my people like better than me?", mine: 1, theirs: -1}
    improvements:
      - *hard
      - *sharp
      - *hot
      - *own-move
      - *other-move
      - *agreed
      - {text: Build something more in your holding, stacks: 3, effects: [{do: tick, section: holding}]}
      - {text: Better armor for your guards (+1), effects: [{do: improve, numbers: {gang.armor: 1}}]}
      - text: A village nearby starts paying you (+1 surplus)
        when: improvements >= 5
        stacks: 2
        effects: [{do: adjust, field: surplus, by: 1}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: shepherd
    name: The Shepherd
    text: >-
      You said something once, on a bad night, and twenty people have followed you ever since. They will starve for
      you, and they remember every word. Play the Shepherd to make promises that nobody could keep, and then go out
      and make them come true.
    names: [Amity, Brother Noon, Candle, Tobiah, Mam, Verity, Lazar, Little Father, Halcyon, Psalm, Anouk]
    stat_lines:
      - {cool: 0, hard: -1, hot: 2, sharp: 1, weird: 1}
      - {cool: 1, hard: 0, hot: 2, sharp: -1, weird: 1}
      - {cool: -1, hard: 1, hot: 1, sharp: 0, weird: 2}
    numbers: {barter: 1}
    gear_choices:
      - text: What you hold up when you speak
        options:
          - {name: a crook made from a street lamp, harm: 2, tags: [hand]}
          - {name: a sickle, harm: 2, tags: [hand, messy]}
          - {name: a flare pistol, harm: 2, tags: [close, reload]}
          - {name: the only copy of a book}
    moves: [preach, ask-it-of-them, as-was-foretold]
    later_moves: [unburden-yourself, give-it-to-me, empty-hands, it-is-written]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a robe of parachute silk / a borrowed suit / bare feet and a blanket
          - a shaved head / a lightning scar / hair that others braid for you
          - a voice that carries / a voice that people lean in for / a stammer that leaves when you preach
      - id: teaching
        name: What you teach
        suggestions:
          - the world is only sleeping / we are the dead and this is the test / the machines will forgive us
          - you believe it / you used to believe it / you are afraid that it is true
      - id: flock
        name: Your followers
        kind: list
        text: There are about twenty, and they go where you go.
        pick: 2
        options:
          - id: choir
            text: They sing. Take +1 to Preach.
            modifiers: [{amount: 1, moves: [preach], label: the choir}]
          - id: sworn
            text: They gave up ___ to follow you, and can't go back. Take +1 to Ask It of Them.
            modifiers: [{amount: 1, moves: [ask-it-of-them], label: no way back}]
          - id: beggars
            text: They beg on every corner. Take +1 to read a sitch in a settlement.
            modifiers: [{amount: 1, moves: [read-a-sitch], conditional: true, label: eyes on every corner}]
          - id: dreamers
            text: They all have the same dreams. Take +1 to open your brain among them.
            modifiers: [{amount: 1, moves: [open-your-brain], conditional: true, label: among the dreamers}]
          - id: disciple
            text: One of them never leaves your side, and believes more than you do.
            asset: {kind: npc, name: Thomasin, gear: [{name: cleaver, harm: 2}]}
          - id: zealots
            text: The young ones have armed themselves. They are a small gang (2 harm, no armor).
            asset: {kind: gang, name: The Lambs, gear: [{name: scythes and stones, harm: 2}]}
    tie_questions:
      - {text: "Which of you knew me before, under my old name?", mine: 1, theirs: 3}
      - {text: "Which of you has lost someone to my flock?", theirs: 1}
      - {text: "Which of you have I told them is chosen? I didn't ask you first.", mine: 2, theirs: -1}
    improvements:
      - *hot
      - *weird
      - *cool
      - *own-move
      - *other-move
      - *agreed
      - {text: Another option for your followers, stacks: 3, effects: [{do: tick, section: flock}]}
      - text: A whole settlement converts. Fill your faith and gain 4 barter
        when: improvements >= 5
        effects: [{do: adjust, field: faith, to: faith_max}, {do: adjust, field: barter, by: 4}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: scrapwright
    name: The Scrapwright
    text: >-
      The old world left a billion parts and no instructions. You can build nearly anything, so long as you can take
      something else apart, and it usually belongs to somebody. Play the Scrapwright to change the world one machine
      at a time, and to see who comes to take each one.
    names: [Gasket, Ada Sprocket, Ohm, Fettle, Grandad, Tinny, Bodge, Nkechi, Solder, Allen Key, Ratchet]
    stat_lines:
      - {cool: 1, hard: 0, hot: -1, sharp: 2, weird: 1}
      - {cool: 0, hard: 1, hot: 0, sharp: 2, weird: 0}
      - {cool: 1, hard: -1, hot: -1, sharp: 2, weird: 2}
    numbers: {barter: 2}
    gear: [{name: welding apron, armor: 1}, {name: tool roll}]
    gear_choices:
      - text: Your weapon
        options:
          - {name: yard-long wrench, harm: 2, tags: [hand]}
          - {name: leaf-spring crossbow, harm: 2, tags: [far, reload]}
          - {name: cutting torch, harm: 1, tags: [hand, ap]}
    moves: [bench-time, strip-it]
    later_moves: [hit-it-here, hot-loads, mind-the-wire, people-are-machines]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - forty pockets / a dressing gown and steel boots / a flight suit
          - no eyebrows / three pairs of spectacles / oil in every crease
          - a hand that you made yourself / burnt fingertips / hands that never keep still
    tie_questions:
      - {text: "Which of you is alive because of something that I built?", mine: 1, theirs: 2}
      - {text: "Which of you owns something that I long to take apart?", mine: 2}
      - {text: "Which of you was standing too close when the last one blew up?", mine: -1, theirs: 2}
    improvements:
      - *sharp
      - *cool
      - *weird
      - *own-move
      - *other-move
      - *agreed
      - {text: Add something to your workshop, stacks: 3, effects: [{do: tick, section: workshop}]}
      - text: Find a sealed depot. Fill your scrap, and the MC says what else is in there
        when: improvements >= 5
        effects: [{do: adjust, field: scrap, to: scrap_max}, {do: ask, text: "What does {mover} find in the depot?"}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: host
    name: The Host
    text: >-
      Yours is the only lit window for fifty miles. Killers wipe their feet at your door, enemies share your tables,
      and all of them are in your little book. Play the Host to have the story come to you, and to rule the place
      without ever raising your voice.
    names: [Madame Lux, Dolly, Barnaby, Velvet, Uncle, Sugar, Fontaine, Mirabel, Gin, Mister Welcome, Paloma]
    stat_lines:
      - {cool: 1, hard: -1, hot: 2, sharp: 1, weird: 0}
      - {cool: 0, hard: 1, hot: 2, sharp: 1, weird: -1}
      - {cool: 1, hard: 0, hot: 2, sharp: -1, weird: 1}
    numbers: {barter: 3}
    gear: [{name: the little book}]
    gear_choices:
      - text: What you keep under the bar
        options:
          - {name: sawn-off shotgun, harm: 3, tags: [close, reload, messy]}
          - {name: pearl-handled pistol, harm: 2, tags: [close]}
          - {name: ice pick, harm: 1, tags: [hand, ap]}
    moves: [open-for-business, on-the-house, settle-up]
    later_moves: [not-in-here, i-know-a-fellow, a-good-listener, start-a-rumor]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - the last tuxedo / a gown made of curtains / a spotless apron
          - a gold tooth / real lipstick / a waxed mustache
          - a smile for everyone / a memory for names / a laugh that is heard in the street
      - id: sign
        name: The sign over the door
        suggestions:
          - The Last Drop / Departures / The Dry Dock / Mother's
          - in an airliner / in a bank vault / in a drained swimming pool / in a church
    tie_questions:
      - {text: "Which of you has a table that nobody else may sit at?", mine: 2, theirs: 1}
      - {text: "Which of you told me something at four in the morning, and regrets it?", mine: 3, theirs: -1}
      - {text: "Which of you helped me bury a customer?", mine: 1, theirs: 2}
    improvements:
      - *hot
      - *sharp
      - *cool
      - *own-move
      - *other-move
      - *agreed
      - {text: Add something to your place, stacks: 3, effects: [{do: tick, section: house}]}
      - text: Open a second house down the road (+2 takings)
        when: improvements >= 5
        effects: [{do: adjust, field: takings, by: 2}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: reckoner
    name: The Reckoner
    text: >-
      There used to be a place, and people in it, and now there is a list. You have followed it here. Play the
      Reckoner to be very good at killing, and to find out each time, with the gun in your hand, whether you will.
    names: [Tally, Widow, Amos Grey, Nobody, Cinder, Judith, Sexton, Due, Ishikawa, The Miller’s Girl, Slate]
    stat_lines:
      - {cool: 1, hard: 2, hot: -1, sharp: 1, weird: 0}
      - {cool: 2, hard: 1, hot: -1, sharp: 1, weird: 0}
      - {cool: 1, hard: 2, hot: -1, sharp: 0, weird: 1}
    numbers: {barter: 1}
    gear: [{name: long coat with plates sewn in, armor: 1}, {name: a scorched photograph}]
    gear_choices:
      - text: Your two weapons
        count: 2
        options:
          - {name: your father’s rifle, harm: 3, tags: [far, loud]}
          - {name: heavy revolver, harm: 3, tags: [close, loud, reload]}
          - {name: the machete that they left behind, harm: 3, tags: [hand, messy]}
          - {name: piano wire, harm: 2, tags: [intimate, ap]}
    moves: [write-the-name, remember-me, cross-it-off, bread-on-the-water]
    later_moves: [cold-trail, not-finished, one-bullet, quiet-voice]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - mourning black gone gray / a dead man's boots / the clothes that you wore that day
          - a rope scar / half a face / a face that nobody remembers
          - polite / patient / very tired
      - id: loss
        name: What they took
        suggestions: [your town / your children / your name / eleven years / the last orchard]
    tie_questions:
      - {text: "Which of you dug me out, afterwards?", mine: 1, theirs: 3}
      - {text: "Which of you is fond of someone on my list?", mine: 2, theirs: 1}
      - {text: "Which of you was there that day, and hopes that I never find out?", mine: -2, theirs: 2}
    improvements:
      - *hard
      - *cool
      - *sharp
      - *own-move
      - *other-move
      - *agreed
      - text: Take a better coat from someone who is done with it (2 armor)
        effects: [{do: gear, gear: {name: dead man’s armor, armor: 2}}]
      - text: Bury one of them properly. Lose your ghosts, and gain a mercy
        stacks: 2
        effects: [{do: adjust, field: ghosts, to: 0}, {do: adjust, field: mercies, by: 1}]
      - text: Learn who was behind it all
        when: improvements >= 5
        effects: [{do: ask, text: "Whose name belongs at the top of {mover}’s list?"}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: stray
    name: The Stray
    text: >-
      You grew up where nobody is supposed to be able to live, and you have one friend, who has fleas. You only came
      in to trade. Play the Stray to be at home in the places that frighten everyone else, and to be slowly, unwillingly
      tamed.
    names: [Burr, Hey You, Tick, Fennec, Mud, Sorrel, Whistle, Kip, Scrub, Nine Toes, Anka]
    stat_lines:
      - {cool: 2, hard: 0, hot: -1, sharp: 1, weird: 1}
      - {cool: 2, hard: 1, hot: -2, sharp: 2, weird: 0}
      - {cool: 1, hard: 1, hot: -1, sharp: 2, weird: 0}
    numbers: {barter: 1}
    gear: [{name: layers of hide, armor: 1}, {name: snares and a water skin}]
    gear_choices:
      - text: Your weapon
        options:
          - {name: bow, harm: 2, tags: [far]}
          - {name: rebar spear, harm: 3, tags: [hand]}
          - {name: bolas, harm: 0, tags: [close, s-harm]}
    moves: [walk-out, instinct, share-a-fire, go-get-them]
    later_moves: [lick-your-wounds, buried-it-here, step-where-i-step, cornered]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - pelts / a tent with a hole for your head / a child's backpack that you have outgrown
          - matted hair / clay on your skin / sun-bleached all over
          - you eat fast / you sleep under the bed / you know about two hundred words
    tie_questions:
      - {text: "Which of you does my animal like, for no reason that I can see?", mine: 1, theirs: 1}
      - {text: "Which of you did I watch for a month before we met?", mine: 3, theirs: -1}
      - {text: "Which of you kept leaving food out for me?", mine: 1, theirs: 2}
    improvements:
      - *cool
      - *sharp
      - *hard
      - *own-move
      - *other-move
      - *agreed
      - {text: Another option for your animal, stacks: 3, effects: [{do: tick, section: beast}]}
      - text: Come in from the cold. Say whose house is now your home, and take +2 Hot
        when: improvements >= 5
        effects:
          - {do: adjust, field: hot, by: 2}
          - {do: ask, who: mover, text: "Whose house is {mover}’s home now?"}
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: molt
    name: The Molt
    text: >-
      Something is going to inherit this world, and it has started with you. Each time that you shed your skin you are
      better at living here, and harder to sit next to. Play the Molt to grow strange and powerful, and to find out who
      will still call you by your name.
    names: [Imago, Wren, Peel, Cricket, Dorothy, Husk, Newt, Samuel-Still, Velour, Instar, Mayfly]
    stat_lines:
      - {cool: 1, hard: 1, hot: -1, sharp: 0, weird: 2}
      - {cool: 1, hard: -1, hot: 1, sharp: 0, weird: 2}
      - {cool: 0, hard: 1, hot: -1, sharp: 1, weird: 2}
    numbers: {barter: 2}
    gear: [{name: yards of bandage}]
    gear_choices:
      - text: What you have kept from before
        options:
          - {name: your mother’s kitchen knife, harm: 2, tags: [hand]}
          - {name: a pistol that you meant for yourself, harm: 2, tags: [close, loud]}
          - {name: a wedding ring that no longer fits}
    moves: [let-it-out, pass-for-human]
    later_moves: [look-at-me, it-grows-back, taste, little-cousins, wrong-angles]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a beekeeper's veil / gloves in all weathers / a coat three sizes too big
          - skin like wet paper / skin with a green shine / skin that is too new
          - you smell of rain / you click when you are happy / you keep very still
      - id: origin
        name: How it began
        suggestions: [you drank from the wrong well / you slept in a crater / you were born so / you asked for it]
    tie_questions:
      - {text: "Which of you sat up with me the first time that I shed?", mine: 2, theirs: 3}
      - {text: "Which of you has promised to kill me if I stop being me?", mine: 1, theirs: 1}
      - {text: "Which of you has begun to smell like food?", mine: 2, theirs: -1}
    improvements:
      - *weird
      - *cool
      - *hard
      - *own-move
      - *other-move
      - *agreed
      - {text: "Gain a change quietly, without shedding", stacks: 2, effects: [{do: tick, section: changes}]}
      - text: Find another like you, who is younger
        when: improvements >= 5
        effects: [{do: ask, text: "Who else has started to itch, and who is hunting them?"}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

reference:
  - title: Prices
    text: |
      Barter is whatever people here will take: shells, fuel, batteries, seed. These are the usual prices where the
      thing is for sale at all. If it may not be, go to market.

      | Barter | Buys |
      |---|---|
      | 1 | A month of plain food and a dry place to sleep |
      | 1 | A knife, a club or a worn pistol (2 harm) |
      | 1 | Leathers or a padded vest (1 armor) |
      | 1 | A tank of fuel, or a roadside repair |
      | 1 | A guide or a guard for a week, or a message carried to the next town |
      | 1 | 2 stock for a healer's bag, or 2 scrap for a workshop |
      | 2 | A month of living well, with meat, soap and a lock on the door |
      | 2 | A shotgun, a rifle or a good axe (3 harm) |
      | 2 | A healer's care for a wound past 9 o'clock |
      | 2 | A goat, a mule or a trained dog |
      | 3 | Riot gear or forged plate (2 armor) |
      | 3 | A garage's work on a vehicle that has broken down |
      | 3 | A small gang for one fight, or the ransom of somebody ordinary |
      | 4 | A motorbike that runs, or a weapon that pierces armor |
      | 4 | A working piece of the old world: a radio, a solar panel, a course of antibiotics |
      | 6 | A car that runs, or a machine gun (4 harm) |
      | 10 | A truck, a year's peace from a warlord, or the ransom of somebody who matters |

      A gig pays 1 barter if it is dull, 2 or 3 if it is dangerous, and 4 or more if it will make you enemies.
  - title: Gear
    text: |
      A weapon has a harm rating and tags. Of the armor that you wear, only the best piece counts.

      - **Intimate, hand, close, far:** it works within an embrace, at arm's length, across a street, or across a field.
      - **Loud:** everyone nearby hears it.
      - **Messy:** it hits more than you aimed at, and leaves a sight.
      - **Reload:** after one use you need a moment before the next.
  - title: Improvements
    text: >-
      Every fifth XP earns an improvement from your playbook's list. After five improvements you can take advanced
      moves, each of which adds something to a basic move when you roll 12 or more. After eight you can change your
      playbook, or retire.
  - title: Gangs
    text: >-
      When you fight with a gang, it inflicts and suffers the harm in your place. The sizes are one person, small,
      medium and large. For each size between them, the larger side gains 1 harm and 1 armor. How much harm a gang can
      bear without breaking depends on its leader: 4 for a strong one who is there, 3 for one who is weak or away, 2 for
      one who is both, and 1 for none. A PC who leads it or stands out in it can suffer its harm, and any other PC in
      it 1 less.
  - title: Vehicles as weapons
    text: >-
      The vehicle deals and takes the harm in your place. On a person, a glancing hit is 2 ap and a direct hit is
      3 + massive, ap. On a vehicle, a glancing hit is v-harm, and a direct hit is 3 + massive, less their massive and
      armor, or v-harm where that leaves nothing. A ram is a direct hit for which you take v-harm. On a building, a
      glancing hit is 2 and a direct hit 3 + massive, less armor. Buildings keep no running total of harm.
  - title: Deprivation
    text: >-
      D-harm is for a sudden lack of air, warmth, cool, water, food or sleep. Want that drags on is better made a
      threat. An NPC simply suffers what the card describes. Tell a PC what is happening to them. If they do nothing
      about it, inflict harm (ap), point by point.

rulings:
  - You mark 1 XP whenever you roll a highlighted stat. Every fifth XP earns an improvement.
  - In a chase the difference in speed has a sign, so being faster helps.
  - On a 7–9 to go aggro, the target may also take either of the 10+ options.
  - The sheet names suckering someone without giving it. Here it is going aggro if it might fail, or else plain harm.
  - One hit of 5 harm or more kills an NPC. The MC judges lesser hits, and what they add up to.
  - A gang that its leader must hold together breaks if they miss that move, or pass on it.
  - Armor counts against harm that blows through a vehicle or a building.
  - Making a thing has no roll. The MC says what it takes, and can track a long job on a clock.
  - V-harm takes off the higher of the defender's massive and handling, and is never below 0.
  - Whoever comes back from untenable life has 3 harm, which is 9 o'clock.
  - The harm move's later +1 or −1 leaves Hx alone.
  - Harm dealt by a PC's gang or vehicle gives the victim no Hx.
  - The armor that a gang gets for its size is armor like any other, so ap ignores it.
  - Size counts for nothing between a gang and a vehicle or a building.
  - A gang's harm adds up from fight to fight until it is healed, and that total decides whether it holds together.
  - The extra choice, +1 harm and −1 harm from keeping an eye out each count once.
  - Whatever keeping an eye out gives ends with the scene.
  - The bait's +1 harm lasts for the scene when the prey is named, and for the next hit when it is not.
  - On a miss in a chase, the other driver picks from the list of the opposite move.
  - Someone who returns with a new playbook keeps what they have, and gains its opening moves and any gang or vehicle.
