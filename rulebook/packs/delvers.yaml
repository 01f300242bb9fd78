format: 1
id: delvers
name: Delvers
text: Steel, spells and talking your way out, in places where the light gives out.
credit: >-
  For a fantasy hack of Dungeon World, by Sage LaTorra and Adam Koebel. The mechanics follow one table's rules.
  The wording and the playbooks are Postapoc's own.
licence: MIT
theme: vellum

gm:
  name: GM
  principles:
    - Someone built this place, for a reason. Let that show.
    - Give every monster something that it wants more than a fight.
    - Show the danger before it strikes, and then let it strike.
    - Count the torches. The way back is part of the delve.
    - Make treasure heavy, famous or somebody else's.
    - Ask the players what their people know, and treat the answer as true.
    - Let the town change while they are underground.
    - Want them to win, and don't hand it to them.
    - End each post with something that a named character must answer.
  moves:
    - Deal an enemy's damage.
    - Mark a debility that fits what happened.
    - Grab someone, and call for them to endure.
    - Put out a light, or spoil some supplies.
    - Close the way that they came in by.
    - Drop a wall, a floor or a crowd between them.
    - Let something hear them, and start towards them.
    - Show that an enemy has learned from the last fight.
    - Let a spell go on working after it should have stopped.
    - Put the treasure in plain sight, on the far side of a risk.
    - Bring in rival delvers, a step ahead or badly hurt.
    - Make them choose between a friend and what they came for.
    - Call in a debt, a vow or a warrant.

threat_kinds:
  - id: horde
    name: Horde
    impulse: To spill over into the next valley
    moves:
      - Send refugees ahead of it.
      - Test a wall by night.
      - Raise up a new chief.
      - Come up from below, behind the lines.
  - id: cult
    name: Cult
    impulse: To wake what it worships
    moves:
      - Steal the next thing that the rite needs.
      - Unmask a friend as one of the faithful.
      - Work a true miracle.
      - Begin early.
  - id: sorcerer
    name: Sorcerer
    impulse: To know, whoever pays for it
    moves:
      - Watch them through a beast’s eyes.
      - Let an experiment loose.
      - Hire them through a go-between.
      - Turn their own spell to a new use.
  - id: great-beast
    name: Great beast
    impulse: To be fed and left alone
    moves:
      - Leave tracks, and half a horse.
      - Widen its hunting ground.
      - Guard its young.
      - Smash the way out.
  - id: restless-dead
    name: Restless dead
    impulse: To finish what death interrupted
    moves:
      - Put out the lights.
      - Call someone by an ancestor’s name.
      - Raise the newly fallen.
      - Come for what was taken from the tomb.
  - id: crown-or-guild
    name: Crown or guild
    impulse: To have its share of everything
    moves:
      - Levy a toll on what they carry.
      - Post a warrant.
      - Send a rival company.
      - Offer a title, with duties.
  - id: cursed-place
    name: Cursed place
    impulse: To draw the living further in
    moves:
      - Move a door.
      - Spoil the food and the oil.
      - Show each of them what they came for.
      - Creep a mile nearer the village.

name_lists:
  - id: villagers-and-nobles
    name: Villagers and nobles
    names: [
      Aldith, Bram, Cecily, Dunstan, Edda, Fulke, Gisela, Hamon, Isolt, Jocelin, Kenelm, Lettice, Maud, Noll, Osric,
      Petronel, Rafe, Sibyl, Tancred, Wymond, Ysanne, Goody Thatch
    ]
  - id: elves-and-dwarves
    name: Elves and dwarves
    names: [
      Aelwen, Brokka, Caerith, Dagrun, Eluvane, Faelith, Gorm, Hildrun, Ilsevel, Korvak, Lirrow, Morgrim, Naeris,
      Orsik, Saelith, Thrudda, Ulfgar, Vaelora
    ]
  - id: goblins-and-worse
    name: Goblins and worse
    names: [
      Blister, Crake, Dreg, Fang-Mother, Gristle, Hobnail, Itch, Knuckle, Mulch, Nib, Old Sorrow, Rattle, Scab,
      Skulk, Toadflax, Wart, Yelp, The Pale Abbot
    ]

move_groups:
  - {id: fighting, name: Fighting}
  - {id: delving, name: Delving}
  - {id: magic, name: Magic}
  - {id: social, name: Talking}
  - {id: together, name: Working together}
  - {id: downtime, name: Camp and town}

stats:
  - {id: might, name: Might, text: Strength and stamina.}
  - {id: speed, name: Speed, text: Quickness and a light touch.}
  - {id: wits, name: Wits, text: Learning and a keen eye.}
  - {id: charm, name: Charm, text: A way with people.}

tracks:
  - {id: gold, name: Gold}

conditions:
  - id: hidden
    name: Hidden
    text: Nobody can see you. Hurting someone, casting or any other move gives you away, unless the GM rules otherwise.
    ends_on_action: true
  - {id: stunned, name: Stunned, text: Reeling and unable to act for the moment.}
  - {id: down, name: Down, pickable: false,
     text: "At 0 health and helpless. Any healing gets you up. If none comes, the GM says what becomes of you."}
  - {id: sapped, name: Sapped, text: −1 when you roll Might., modifiers: [{amount: -1, stat: might}]}
  - {id: shaky, name: Shaky, text: −1 when you roll Speed., modifiers: [{amount: -1, stat: speed}]}
  - {id: addled, name: Addled, text: −1 when you roll Wits., modifiers: [{amount: -1, stat: wits}]}
  - {id: haggard, name: Haggard, text: −1 when you roll Charm., modifiers: [{amount: -1, stat: charm}]}
  - {id: limping, name: Limping, text: −2 to flee or sneak., modifiers: [{amount: -2, moves: [flee, sneak]}]}
  - {id: bleeding, name: Bleeding, text: Every hit does you 1 more damage., modifiers: [{alters: suffered, amount: 1}]}
  - {id: hexed, name: Hexed, text: −1 to cast or enscroll., modifiers: [{amount: -1, moves: [cast, enscroll]}]}

texts:
  - {id: debilities, name: Other debilities, text: Any that has no box. Agree with the GM what it does.}
  - {id: perks, name: Perks of your own, text: Any that you have made up with the GM.}
  - {id: look, name: Look, kinds: [pc, npc]}

sections:
  - id: ancestry
    name: Ancestry
    kind: list
    pick: 1
    options:
      - id: human
        text: Human. You have a cousin in every town. +1 to hustle.
        modifiers: [{amount: 1, moves: [hustle]}]
      - id: dwarf
        text: Dwarf. You have been under heavier things than this. +1 to endure.
        modifiers: [{amount: 1, moves: [endure]}]
      - id: elf
        text: Elf. You may have been there when it happened. +1 to spout lore.
        modifiers: [{amount: 1, moves: [spout-lore]}]
      - id: halfling
        text: Halfling. People look over your head. +1 to sneak.
        modifiers: [{amount: 1, moves: [sneak]}]
      - id: goblin
        text: Goblin. You were born down here, and know when to leave. You see in the dark, and take +1 to flee.
        modifiers: [{amount: 1, moves: [flee]}]
      - id: orc
        text: Orc. Arguments tend to end when you stand up. +1 to overpower or overwhelm.
        modifiers: [{amount: 1, moves: [overpower, overwhelm]}]

  - id: bonds
    name: Bonds
    kind: entries
    names_someone: true
    text: Unfinished business between you and another delver. Start with two. Settling one earns XP.
    suggestions:
      - ___ came back for me, and I still don't know why.
      - ___ is going to get killed unless I teach them better.
      - ___ took more than their share, and thinks that I didn't see.
      - I told ___ a lie, and it is getting heavier.
      - I want ___ to admit that I was right.
      - I promised someone that I would bring ___ home.

  - id: perk_list
    name: Perks
    kind: list
    text: A perk makes you better at one basic move. You can swap up to three when you rest.
    pick: 1
    options:
      - id: hunters-eye
        text: Hunter's eye. +1 to find weakness.
        modifiers: [{amount: 1, moves: [find-weakness]}]
      - id: heavy-hitter
        text: Heavy hitter. +1 damage when you attack with Might.
        modifiers: [{alters: inflicted, amount: 1, moves: [attack], stat: might}]
      - id: dead-eye
        text: Dead eye. +1 damage when you volley.
        modifiers: [{alters: inflicted, amount: 1, moves: [volley]}]
      - id: planted-feet
        text: Planted feet. When you defend and roll 7–9, hold 2.
        modifiers: [{alters: choices, amount: 1, moves: [defend]}]
      - id: sure-footed
        text: Sure-footed. +1 to defy danger with Speed.
        modifiers: [{amount: 1, moves: [defy-danger], stat: speed}]
      - id: first-out
        text: First out. To flee, roll three dice and keep the best two.
        modifiers: [{alters: advantage, moves: [flee]}]
      - id: searing
        text: Searing. Your spells deal +2 damage.
        modifiers: [{alters: inflicted, amount: 2, moves: [cast]}]
      - id: quick-quill
        text: Quick quill. +1 to enscroll.
        modifiers: [{amount: 1, moves: [enscroll]}]
      - id: nosy
        text: Nosy. Ask one more question when you discern realities.
        modifiers: [{alters: choices, amount: 1, moves: [discern-realities]}]
      - id: patient
        text: Patient. You may roll Wits to sneak.
        modifiers: [{alters: stat, stat: wits, moves: [sneak]}]
      - id: sound-sleeper
        text: Sound sleeper. Choose one more when you rest.
        modifiers: [{alters: choices, amount: 1, moves: [rest]}]
      - id: honest-face
        text: Honest face. +1 to parley.
        modifiers: [{amount: 1, moves: [parley]}]
      - id: looming
        text: Looming. You may roll Might to negotiate.
        modifiers: [{alters: stat, stat: might, moves: [negotiate]}]
      - id: slippery
        text: Slippery. You may roll Speed to endure.
        modifiers: [{alters: stat, stat: speed, moves: [endure]}]

  - id: debility_list
    name: Debilities
    kind: list
    kinds: [pc, npc]
    text: A rest on a 10+ clears one. So does a dose of salve. A week at an inn clears them all.
    options:
      - {condition: sapped}
      - {condition: shaky}
      - {condition: addled}
      - {condition: haggard}
      - {condition: limping}
      - {condition: bleeding}
      - {condition: hexed}

  - id: rumours
    name: Rumours
    kind: entries
    shared: true
    text: Leads that the party has heard and not yet followed.

tags:
  - {id: fast, name: fast, kind: weight, text: You attack with Speed.}
  - {id: medium, name: medium, kind: weight, text: You attack with Might.}
  - {id: slow, name: slow, kind: weight, text: You attack with Might.}
  - {id: ranged, name: ranged, kind: mechanical, text: For volleys.}
  - {id: magical, name: magical, kind: mechanical, text: It can carry an enscrolled spell.}
  - {id: piercing, name: piercing, kind: mechanical, text: It ignores armor., effect: ap}
  - {id: extra, name: extra, kind: mechanical, text: Its armor adds to that of what you wear.}
  - {id: supply, name: supply, kind: mechanical, text: Use Supplies spends one of its uses.}
  - {id: food, name: food, kind: mechanical, text: A use gives +1 to your next rest.}
  - {id: healing, name: healing, kind: mechanical, text: A use gives back 2d4 health.}
  - {id: cure, name: cure, kind: mechanical, text: A use clears a debility.}
  - {id: tool, name: tool, kind: mechanical, text: A use gives +1 the next time that you defy danger in this scene.}

schools: [common, technical, creation, destruction, natural]

harm:
  word: damage
  text: Damage, less armor, comes off health.
  unarmed: 1
  health: {}

advancement:
  every: 10
  improvements:
    - &stat {text: +1 to a stat, stacks: 3, effects: [{do: pick-stat}]}
    - &health
      text: +3 health
      stacks: 3
      effects: [{do: adjust, field: health_max, by: 3}, {do: adjust, field: health, by: 3}]
    - &own-move {text: A move from your playbook, stacks: 2, effects: [{do: learn}]}
    - &any-move {text: A move from any playbook, stacks: 2, effects: [{do: learn, source: any}]}
    - &own-perk
      text: A perk, agreed with the GM
      stacks: 20
      effects: [{do: ask, who: mover, store: perks, text: "What is {mover}’s new perk?"}]
    - &listed-perk {text: Another perk from the list, stacks: 5, effects: [{do: tick, section: perk_list}]}
    - &retire
      text: Come up for good, and leave the dark to someone younger
      when: improvements >= 10
      effects:
        - {do: ask, who: mover, store: rumours, text: "What did {mover} leave down there, for others to find?"}
        - {do: remind, text: "{mover} retires. Give them a last scene, and their player a new character."}

session:
  start: [{move: trim-the-wick}]
  end: [{move: award}]

moves:
  - id: find-weakness
    name: Find Weakness
    trigger: When you study an enemy that you can see, for a flaw that all its kind share.
    groups: [fighting]
    text: >-
      Roll Charm for an edge that helps only when you talk to them, or Wits for one that helps with every other move.
      You can have one edge over each type of enemy, and they can have any number over you. The GM says what counts as
      one type: a guard who casts spells may differ from a guard with a sword.
    target: {need: required}
    roll: {stats: [charm, wits]}
    options:
      - text: +1 on your next two rolls against the type
        effects:
          - {do: bonus, when: "stat:charm", moves: [social], amount: 1, uses: 2, against: target-type, replaces: edge}
          - {do: bonus, unless: "stat:charm", except_moves: [social], amount: 1, uses: 2,
             against: target-type, replaces: edge}
      - text: You ignore the type's armor and other defences
        effects:
          - {do: bonus, when: "stat:charm", moves: [social], alters: ignore-armor, uses: ongoing,
             against: target-type, replaces: edge}
          - {do: bonus, unless: "stat:charm", except_moves: [social], alters: ignore-armor, uses: ongoing,
             against: target-type, replaces: edge}
      - text: Your next two damage rolls against each enemy of the type are made twice, and you keep the better
        effects:
          - {do: bonus, when: "stat:charm", moves: [social], alters: damage-twice, uses: 2, each_enemy: true,
             against: target-type, replaces: edge}
          - {do: bonus, unless: "stat:charm", except_moves: [social], alters: damage-twice, uses: 2, each_enemy: true,
             against: target-type, replaces: edge}
    lists:
      theirs:
        - text: The type does +3 damage to {mover}, ignoring armor
          effects: [{do: bonus, alters: suffered, amount: 3, ap: true, uses: ongoing, against: target-type,
                     label: for a weakness}]
        - text: "{mover} takes −1 on their next two rolls against {target}"
          effects: [{do: bonus, amount: -1, uses: 2, against: target}]
        - text: "{mover} makes their next roll twice, and keeps the worse"
          effects: [{do: bonus, alters: roll-twice-worse}]
    results:
      strong:
        text: You see it at once. Choose 1, and you can act again straight away.
        effects: [{do: turn, how: keep}, {do: choose}]
      weak: {text: "You see it. Choose 1, and that is your turn.", effects: [{do: turn, how: end}, {do: choose}]}
      miss:
        text: They find your weakness instead. The GM chooses 1, and that is your turn.
        effects: [{do: turn, how: end}, {do: choose, who: gm, list: theirs}]

  - id: attack
    name: Attack
    trigger: When you attack one or more enemies in reach, with a weapon or bare-handed.
    groups: [fighting]
    text: >-
      A fast weapon rolls Speed, and a medium or slow one rolls Might. You can always fight bare-handed, with either
      stat. Each enemy that you name takes the same damage, and if you are exposed, each can hit back.
    target: {need: required, many: true}
    weapon: {without: [ranged]}
    roll:
      stats: [might, speed]
      cases:
        - {when: "weapon:fast", stats: [speed]}
        - {when: "weapon:medium", stats: [might]}
        - {when: "weapon:slow", stats: [might]}
    options:
      - text: You leave them no opening to hit back.
      - &all-in
        text: "You put everything into it: +50% damage, and you are exposed."
        effects: [{do: tally, label: all in, percent: 50}, {do: exposed}]
    results:
      strong: &clean-hit {text: "You deal your damage, and choose 1.", effects: [{do: choose}, {do: harm}]}
      weak: &messy-hit
        text: You deal your damage, and are exposed to a counterattack.
        effects: [{do: harm}, {do: exposed}]

  - id: volley
    name: Volley
    trigger: When you aim a ranged weapon at someone and shoot.
    groups: [fighting]
    text: Bonuses and rules for attacking count for a volley too.
    counts_as: [attack]
    target: {need: required}
    weapon: {tags: [ranged]}
    inputs: [{id: range, label: How far off they are, type: choice, choices: [far, near, melee]}]
    roll: {stats: [speed]}
    options:
      - {unless: "input:range=melee", text: You leave them no opening to hit back.}
      - *all-in
    results: {strong: *clean-hit, weak: *messy-hit}

  - id: defend
    name: Defend
    trigger: When you stand guard over a person, place or thing that is under attack.
    groups: [fighting]
    text: The hold lasts until you stop guarding, or make this move again.
    target: {role: ally}
    roll: {stats: [might]}
    options:
      - text: An attack on what you guard comes at you instead.
        needs: [{role: ally, optional: true}]
        effects: [{do: bonus, on: ally, alters: redirect, until: scene}]
      - text: The attack's damage or effect is halved.
        needs: [{role: ally, optional: true}]
        effects: [{do: bonus, alters: halve, until: scene}]
      - text: An ally takes +1 forward against the attacker.
        needs: [{role: ally}, {role: target, optional: true}]
        effects: [{do: bonus, on: ally, amount: 1, against: target}]
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3, single: true}]}
      weak: {text: Hold 1., effects: [{do: hold, amount: 1, single: true}]}

  - id: defy-danger
    name: Defy Danger
    trigger: When you act despite a clear danger, or try something that no other move covers, say how.
    groups: [delving]
    text: Roll Might for force, Speed for skill or stealth, Wits for thinking or noticing, or Charm for social grace.
    target: {need: none}
    roll:
      stats: [any]
      # A character with no playbook has no limit to be over.
      add: &overloaded [{label: overloaded, amount: -1, when: "min(load - load_max, load_max) > 0"}]
    options:
      - text: The GM says what you got wrong.
      - text: The GM puts a hard choice to you.
      - text: It costs you something small.
      - text: It lands you in another danger.
      - text: Something else that the GM has in mind.
    results:
      strong: {text: You do it.}
      weak: {text: "You do it, but clumsily. The GM chooses 1.", effects: [{do: choose, who: gm}]}

  - id: flee
    name: Flee
    trigger: When you need to get out of trouble, say which way you run.
    groups: [fighting]
    text: If there turns out to be no way out, trying costs you no turn.
    inputs: [{id: trapped, label: There is no way out, type: flag}]
    roll: {stats: [speed], add: *overloaded, skip: "input:trapped"}
    options:
      - text: You drop something, such as gold or supplies. The GM will say what before you choose.
        effects:
          - do: ask
            optional: true
            text: How much gold does {mover} drop, if it is gold?
            number: {min: 0, max: 9999}
            effects: [{do: adjust, field: gold, by: -answer}]
      - text: They come after you.
      - text: An enemy gets a hit in as you pass.
        needs: [{role: target, optional: true}]
        effects:
          - {do: harm, on: mover, by: target}
          - do: choose
            unless: "has:target"
            who: gm
            standing: true
            text: Who hits {mover} on the way out?
            options: [{text: This enemy, needs: [{role: target}], effects: [{do: harm, on: mover, by: target}]}]
      - text: You get out with a debility.
        effects:
          # The GM picks a box for a character with a playbook, who has a load, and describes it for anyone else.
          - &debility-box
            do: choose
            when: load_max > 0
            who: gm
            text: What debility does {mover} suffer?
            options:
              - {text: Sapped, unless: "is:sapped", effects: [{do: condition, condition: sapped}]}
              - {text: Shaky, unless: "is:shaky", effects: [{do: condition, condition: shaky}]}
              - {text: Addled, unless: "is:addled", effects: [{do: condition, condition: addled}]}
              - {text: Haggard, unless: "is:haggard", effects: [{do: condition, condition: haggard}]}
              - {text: Limping, unless: "is:limping", effects: [{do: condition, condition: limping}]}
              - {text: Bleeding, unless: "is:bleeding", effects: [{do: condition, condition: bleeding}]}
              - {text: Hexed, unless: "is:hexed", effects: [{do: condition, condition: hexed}]}
          - &debility-words {do: ask, when: load_max == 0, store: debilities,
                             text: "What debility does {mover} suffer?"}
    results:
      strong: {text: You get away.}
      weak:
        text: You can get away or stay. Either way, choose 1.
        effects: [{do: ask, aside: true, text: "What would {mover} leave behind, if they chose that?"}, {do: choose}]
    outcome: {text: "There is nowhere to run, and you still have your turn.", effects: [{do: turn, how: keep}]}

  - id: cast
    name: Cast
    trigger: When you cast a spell, from memory or from the weapon that it is enscrolled on.
    groups: [magic]
    text: Roll with no stat, and take off the spell's grade. If the spell does damage, name whom it hits.
    target: {many: true}
    weapon: {tags: [magical], need: named, carries_spell: true}
    inputs:
      - &spell {id: spell, label: Spell, type: spell}
      - {id: grade, label: The spell’s grade, max: 20, required: true}
    costs: [{track: ink, when: "knows:spell-it-out", max: 3, roll: 1}]
    roll: {add: [{label: grade, amount: -grade}]}
    always: [&named {do: note, when: "input:spell", text: "The spell is {spell}."}]
    results:
      strong:
        text: The spell works, and takes nothing out of you.
        effects:
          - &spell-works
            do: group
            when: "input:spell"
            effects:
              - {do: harm}
              - {do: bonus, when: "input:spell=Second Skin", alters: armor, amount: 1, uses: ongoing, until: scene,
                 replaces: second-skin, label: Second Skin}
              - {do: condition, when: "input:spell=Blur", condition: hidden}
              - {do: condition, when: "input:spell=Seize Up", on: target, condition: stunned}
              - {do: bonus, when: "input:spell=Clockwork Hour", amount: 1, uses: 3, replaces: hour,
                 label: Clockwork Hour}
              - do: group
                when: "input:spell=Knit"
                effects:
                  - {do: heal, when: "has:target", on: target, amount: 1d8}
                  - {do: heal, unless: "has:target", amount: 1d8}
              - {do: heal, when: "input:spell=Second Dawn", on: party, amount: 2d6}
              - {do: bonus, when: "input:spell=Rust", on: target, alters: armor, amount: -2, uses: ongoing,
                 until: scene, replaces: rust, label: Rust}
      weak:
        text: The spell works, and you can't cast for the next two turns.
        effects:
          - *spell-works
          - &drained {do: bonus, alters: lock, moves: [cast], turns: 2, label: too drained to cast}
      miss: {text: "The spell fails, and you can't cast for the next two turns.", effects: [*drained]}

  - id: enscroll
    name: Enscroll
    trigger: When you write one of your spells onto a magical weapon.
    groups: [magic]
    text: >-
      In combat, roll Wits, Speed or Charm for a common spell, Speed for a technical one, Charm for creation, and Wits
      for destruction or natural. Out of combat there is no roll.
    target: {need: none}
    weapon: {tags: [magical], need: required}
    inputs:
      - *spell
      - {id: school, label: The spell’s school, type: choice,
         choices: [common, technical, creation, destruction, natural]}
      - {id: combat, label: In combat, type: choice, choices: ["yes", "no"], default: "yes"}
    roll:
      stats: [wits, speed, charm]
      cases:
        - {when: "input:school=technical", stats: [speed]}
        - {when: "input:school=creation", stats: [charm]}
        - {when: "input:school=destruction", stats: [wits]}
        - {when: "input:school=natural", stats: [wits]}
      skip: "input:combat=no"
    always: [*named]
    results:
      strong:
        text: The spell is on the weapon, and you can cast at once.
        effects: [&written {do: weapon, how: enscroll}, {do: turn, how: keep}]
      weak: {text: "The spell is on the weapon, and that is your turn.", effects: [*written, {do: turn, how: end}]}
      miss:
        text: That is your turn. The weapon keeps its old spell, and can't cast next turn.
        effects:
          - {do: turn, how: end}
          - {do: bonus, alters: lock, moves: [cast], this_weapon: true, turns: 1, label: the weapon is still unsettled}
    outcome:
      text: >-
        The spell is on the weapon. It takes two minutes of light and noise, which breaks your cover and leaves you open
        to attack. If you are disturbed, you must begin again.
      effects: [*written]

  - id: discern-realities
    name: Discern Realities
    trigger: When you look hard at a person or a situation, say which.
    groups: [delving]
    roll: {stats: [wits]}
    options:
      - {asks: gm, text: What has been going on here lately?}
      - {asks: gm, text: What is going to happen next?}
      - {asks: gm, text: What ought I to watch for?}
      - {asks: gm, text: "What here could I use, or would be worth taking?"}
      - {asks: gm, text: Who is truly running things?}
      - {asks: gm, text: What here is something other than it seems?}
    results:
      strong:
        text: Ask 3. Take +1 on one roll that acts on the answers.
        effects:
          - &on-the-answers {do: bonus, amount: 1, conditional: true, until: scene, label: acting on the answers}
          - {do: choose, count: 3}
      weak:
        text: Ask 2. Take +1 on one roll that acts on the answers.
        effects: [*on-the-answers, {do: choose, count: 2}]

  - id: sneak
    name: Sneak
    trigger: When you move quietly, keeping to cover.
    groups: [delving]
    text: >-
      Hurting someone, casting or any other move gives you away, though the GM may let you stay hidden, or ask you to
      roll again. Once your cover is blown, you can't sneak to hide from those who are alert or suspicious.
    roll: {stats: [speed], add: *overloaded}
    always: [{do: note, gm_only: true, text: The GM voids a roll to hide from those who are alert.}]
    results:
      strong: {text: "You are hidden, and nobody is the wiser.", effects: [&hide {do: condition, condition: hidden}]}
      weak: {text: "You are hidden, but they may grow suspicious or start to search.", effects: [*hide]}

  - id: spout-lore
    name: Spout Lore
    trigger: When you search your memory for what you know about something.
    groups: [delving]
    text: The GM may ask where you learned it, and your answer has to make sense.
    roll: {stats: [wits]}
    results:
      strong:
        text: The GM tells you something about it that is both interesting and useful to you now.
        effects:
          - {do: ask, text: "What curious and useful thing does {mover} know?"}
          - &how-they-know
            do: choose
            who: gm
            standing: true
            aside: true
            text: You may ask {mover} how they know this.
            options: [{text: Ask them, effects: [{do: ask, who: mover, text: "How does {mover} know this?"}]}]
      weak:
        text: The GM tells you something interesting about it. Finding a use for that is up to you.
        effects: [{do: ask, text: "What curious thing does {mover} know?"}, *how-they-know]
      miss:
        text: Nothing comes to mind. You can't spout lore again until you have made another move.
        effects: [{do: bonus, alters: lock, moves: [spout-lore], until: next-move, label: drawing a blank}]

  - id: rest
    name: Rest
    trigger: When you settle down for several hours, and the GM agrees that you have the time and are out of danger.
    groups: [downtime]
    target: {need: none}
    roll: {stats: [any]}
    options:
      - {text: Swap one move for another., effects: [{do: learn, source: any, swap: true}]}
      - text: Swap up to three perks.
        effects: [{do: note, text: "{mover} can change up to three perks on the sheet."}]
      - {text: Get back half of your full health., stacks: 2, effects: [{do: heal, amount: half(health_max)}]}
    always:
      - {do: adjust, when: dents > 0, field: dents, to: 0}
      - {do: adjust, when: roar > 0, field: roar, to: 0}
      - {do: adjust, when: "knows:spell-it-out", field: ink, to: ink_max}
      - {do: adjust, when: "knows:draw-the-line", field: ink, to: ink_max}
    results:
      strong:
        text: You sleep well. Choose 2, and clear a debility if you have one.
        effects: [{do: choose, count: 2}, {do: tick, when: debility_list > 0, section: debility_list, clear: true}]
      weak: {text: You doze. Choose 1., effects: [{do: choose}]}

  - id: aid
    name: Aid
    aliases: [Help]
    trigger: When you say how you help another PC, before they roll.
    groups: [together]
    target: &another-pc {need: required, pc: true}
    outcome:
      text: They add 1 to their roll, however many help. Any danger or cost that comes of it falls on you too.
      effects: [{do: assist, amount: 1, before_only: true}]

  - id: interfere
    name: Interfere
    trigger: When you say how you hinder another PC, before or after they roll.
    groups: [together]
    target: *another-pc
    outcome:
      text: They take −2 on their roll. The GM says who suffers for it.
      effects:
        - {do: assist, amount: -2}
        - {do: ask, text: "Who suffers for {mover}’s interference with {target}, and how?"}

  - id: hustle
    name: Hustle and Bustle
    trigger: When you ask round a town or a crowd for goods, people, work or news.
    groups: [social]
    roll: {stats: [charm]}
    options:
      - text: It will cost more, in coin, favours or labour.
      - text: It won't be quite what you asked for.
      - text: It means a wait or a journey.
      - text: The wrong people hear that you are asking.
    results:
      strong:
        text: You find a fine source, with one drawback. Then the GM names the price.
        effects: [{do: choose}, &price {do: ask, text: "What is the price for {mover}?"}]
      weak:
        text: You find a fair source, with two drawbacks. Then the GM names the price.
        effects: [{do: choose, count: 2}, *price]

  - id: negotiate
    name: Negotiate
    trigger: When you ask something large of someone who can understand you, such as a truce, a betrayal or a treasure.
    text: >-
      The GM says whether they will listen. If not, you lose nothing and can do something else. If so, talk it through,
      with any aid from your allies, and the GM sets a modifier by how it went.
    groups: [social]
    roll:
      stats: [charm]
      gm_modifier: {min: -10, max: 10, may_refuse: true, instead: parley,
                    text: "Will they hear {mover} out, and with what modifier?"}
    options:
      - {id: gold, text: Some gold}
      - text: The loan of an item, weapon or armor, until the session ends or they are beaten
      - {id: blood, text: Some health}
      - text: A favour owed by you or an ally
      - {id: debility, text: That you take a debility}
      - text: Something else
    lists:
      reply:
        - &yield
          text: Yield, and get what you asked for
          effects:
            - do: ask
              when: "picked:gold"
              text: How much gold does {mover} pay?
              number: {min: 0, max: 9999}
              effects: [{do: adjust, field: gold, by: -answer, pay: true}]
            - do: ask
              when: "picked:blood"
              text: How much health does {mover} give?
              number: {min: 0, max: 999}
              effects: [{do: harm, on: mover, by: nobody, amount: answer, ap: true, label: given}]
            - {do: group, when: "picked:debility", effects: [*debility-box, *debility-words]}
        - text: Make a counter-offer
          effects:
            - do: ask
              who: mover
              text: What does {mover} offer instead?
              effects:
                - do: ask
                  text: Do they accept?
                  yes_or_no: true
                  effects:
                    - {do: note, when: answer == 1,
                       text: "{mover} gets what they asked for, at the price they offered."}
                    - do: choose
                      when: answer == 0
                      text: Their demand stands.
                      options:
                        - *yield
                        - &refuse
                          text: Refuse
                          effects: [{do: remind, text: "{mover} refused the demand. Say what comes of that."}]
        - *refuse
    results:
      strong: {text: They give you what you ask.}
      weak:
        text: They will do it, but the GM chooses a demand. You can yield to it, make a counter-offer or refuse.
        effects: [{do: choose, who: gm, text: What do they demand?}, {do: choose, list: reply}]

  - id: parley
    name: Parley
    trigger: When you ask something small of someone, such as a trade, a favour or a way through.
    groups: [social]
    roll: {stats: [charm]}
    results:
      strong: {text: "They say yes, and might want a little something back."}
      weak: {text: "They say yes, and may want paying now, or the better end of the deal."}

  - id: endure
    name: Endure
    trigger: When an enemy has you in its grip and is about to hurt you.
    groups: [fighting]
    inputs: [{id: damage, label: The damage that is coming, max: 999, required: true}]
    roll: {stats: [might, charm]}
    options:
      - {id: unhurt, text: You take no damage.}
      - {id: sound, text: You take no debility.}
      - text: Half of the damage goes back on them.
        needs: [{role: target}]
        effects: [{do: harm, amount: half(damage), label: turned back}]
      - text: You break free.
    results:
      strong:
        text: Choose 2. Whatever you don't prevent, you suffer.
        effects:
          - {do: choose, count: 2}
          - &squeezed {do: harm, unless: "picked:unhurt", on: mover, by: nobody, amount: damage}
          - &wrenched
            do: group
            unless: "picked:sound"
            effects:
              - {<<: *debility-box, may: true, text: "What debility, if any, does {mover} suffer?"}
              - {<<: *debility-words, optional: true, text: "What debility, if any, does {mover} suffer?"}
      weak:
        text: Choose 1. Whatever you don't prevent, you suffer.
        effects: [{do: choose}, *squeezed, *wrenched]
      miss:
        text: You are at their mercy. The GM says whether the damage lands.
        effects:
          - {do: remind}
          - do: choose
            who: gm
            standing: true
            text: "{mover} is still in their grip."
            options: [{text: "The {damage} damage lands", effects: [*squeezed, *wrenched]}]

  - id: overpower
    name: Overpower
    trigger: When you set out to beat an enemy down without killing them.
    groups: [fighting]
    target: {need: required}
    roll: {stats: [any]}
    options:
      - text: Deal half your damage, ignoring armor. It never takes their last point.
        stacks: 2
        effects: [{do: harm, half: true, ap: true, fatal: false}]
      - &stun
        text: They are stunned.
        needs: [{role: target}]
        effects: [{do: condition, on: target, condition: stunned}]
    results:
      strong: {text: Choose 3., effects: [{do: choose, count: 3}]}
      weak: {text: "Choose 2, and you are exposed.", effects: [{do: exposed}, {do: choose, count: 2}]}

  - id: overwhelm
    name: Overwhelm
    trigger: When you bear down on an enemy until they have no fight left.
    groups: [fighting]
    text: The GM first sets a modifier from −2 to +2.
    roll:
      gm_modifier: {min: -2, max: 2, text: "What is {mover}’s modifier to overwhelm {target}?"}
    options:
      - text: They give in, and agree to what you say.
      - *stun
      - text: Deal your damage, ignoring armor. It never takes their last point.
        needs: [{role: target}]
        effects: [&batter {do: harm, ap: true, fatal: false}]
      - text: Deal that same damage without spending the hold, and take their damage in return.
        needs: [{role: target}]
        effects: [{do: change-hold, how: keep}, *batter, {do: harm, on: mover, by: target}]
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Hold 2., effects: [{do: hold, amount: 2}]}

  - id: award
    name: Session Award
    trigger: When a session ends, the GM awards each PC some XP.
    text: >-
      About 4 is usual: 1 for playing, and 1 each for going somewhere new, beating something dangerous and bringing
      treasure home.
    groups: [downtime]
    by: server
    outcome:
      effects:
        - do: ask
          text: How much XP does {mover} earn this session? About 4 is usual.
          number: {min: 0, max: 100}
          effects: [{do: adjust, field: xp, by: answer}]

  - id: settle-a-bond
    name: Settle a Bond
    trigger: When you and another player agree that your bond with their character has been put to the test and settled.
    text: You can settle one bond a session.
    groups: [together]
    target: *another-pc
    requires: [{when: bonds > 0, otherwise: "You have no bond with {target}. Write one on your sheet first."}]
    outcome:
      text: Strike it out and mark 2 XP. They take +1 forward. You may write a new bond with them.
      effects:
        - {do: entry, section: bonds, about: target, strike: true}
        - {do: adjust, field: xp, by: 2}
        - {do: bonus, on: target, amount: 1}
        - {do: bonus, alters: lock, moves: [settle-a-bond], until: session, label: one bond a session}
        - {do: ask, who: mover, optional: true, store: bonds, text: "What lies between {mover} and {target} now?"}

  - id: use-supplies
    name: Use Supplies
    trigger: When you dig something out of your pack and use it, on yourself or on someone that you name.
    text: >-
      Spend one use. Food gives +1 to the next rest. Bandages give back 2d4 health. Salve clears a debility. Tools give
      +1 the next time that you defy danger in this scene.
    groups: [delving]
    weapon: {tags: [supply], need: required}
    outcome:
      effects:
        - {do: weapon, how: use}
        - do: group
          unless: "has:target"
          effects:
            - &fed {do: bonus, when: "weapon:food", amount: 1, moves: [rest], replaces: meal, label: well fed}
            - &bandaged {do: heal, when: "weapon:healing", amount: 2d4}
            - &salved {do: tick, when: "weapon:cure", section: debility_list, clear: true}
            - &equipped {do: bonus, when: "weapon:tool", amount: 1, moves: [defy-danger], until: scene, replaces: tool}
        - do: group
          when: "has:target"
          effects:
            - {<<: *fed, on: target}
            - {<<: *bandaged, on: target}
            - {<<: *salved, on: target}
            - {<<: *equipped, on: target}

  - id: buy
    name: Go Shopping
    aliases: [Shop]
    trigger: When you are in a town, and spend gold on something that is commonly for sale.
    text: Buying supplies that you already carry fills them up. For anything rare, hustle and bustle.
    groups: [downtime]
    target: {need: none}
    inputs:
      - {id: goods, label: What you are after, type: choice, choices: [supplies, arms, services], default: supplies}
    lists:
      supplies:
        - text: Rations, 5 uses (2 gold)
          cost: {gold: 2}
          effects: [{do: gear, gear: &rations {name: rations, uses: 5, weight: 1, tags: [supply, food]}}]
        - text: Torches, 5 uses of an hour each (1 gold)
          cost: {gold: 1}
          effects: [{do: gear, gear: &torches {name: torches, uses: 5, weight: 1, tags: [supply]}}]
        - text: Bandages, 3 uses (6 gold)
          cost: {gold: 6}
          effects: [{do: gear, gear: &bandages {name: bandages, uses: 3, tags: [supply, healing]}}]
        - text: Salve, 2 uses (12 gold)
          cost: {gold: 12}
          effects: [{do: gear, gear: &salve {name: salve, uses: 2, tags: [supply, cure]}}]
        - text: Rope and spikes, 3 uses (5 gold)
          cost: {gold: 5}
          effects: [{do: gear, gear: &rope {name: rope and spikes, uses: 3, weight: 2, tags: [supply, tool]}}]
      arms:
        - text: "Dagger: d6, fast (4 gold)"
          cost: {gold: 4}
          effects: [{do: gear, gear: &dagger {name: dagger, damage: d6, weight: 1, tags: [fast]}}]
        - text: "Rapier: d8, fast (40 gold)"
          cost: {gold: 40}
          effects: [{do: gear, gear: {name: rapier, damage: d8, weight: 1, tags: [fast]}}]
        - text: "Longsword: d8, medium (15 gold)"
          cost: {gold: 15}
          effects: [{do: gear, gear: &longsword {name: longsword, damage: d8, weight: 2, tags: [medium]}}]
        - text: "Maul: d10, slow (25 gold)"
          cost: {gold: 25}
          effects: [{do: gear, gear: &maul {name: maul, damage: d10, weight: 4, tags: [slow]}}]
        - text: "Short bow: d6, ranged (12 gold)"
          cost: {gold: 12}
          effects: [{do: gear, gear: &short-bow {name: short bow, damage: d6, weight: 1, tags: [ranged]}}]
        - text: "Crossbow: d8, ranged, piercing (70 gold)"
          cost: {gold: 70}
          effects: [{do: gear, gear: {name: crossbow, damage: d8, weight: 3, tags: [ranged, piercing]}}]
        - text: "Wand: d4, fast, magical (30 gold)"
          cost: {gold: 30}
          effects: [{do: gear, gear: &wand {name: wand, damage: d4, tags: [fast, magical]}}]
        - text: "Runed sword: d10, medium, magical (200 gold)"
          cost: {gold: 200}
          effects: [{do: gear, gear: {name: runed sword, damage: d10, weight: 2, tags: [medium, magical]}}]
        - text: "Leathers: 1 armor (10 gold)"
          cost: {gold: 10}
          effects: [{do: gear, gear: &leathers {name: leathers, armor: 1, weight: 1}}]
        - text: "Scale coat: 2 armor (80 gold)"
          cost: {gold: 80}
          effects: [{do: gear, gear: {name: scale coat, armor: 2, weight: 4}}]
        - text: "Plate: 3 armor (300 gold)"
          cost: {gold: 300}
          effects: [{do: gear, gear: &plate {name: plate, armor: 3, weight: 6}}]
        - text: "Shield: +1 armor (15 gold)"
          cost: {gold: 15}
          effects: [{do: gear, gear: &shield {name: shield, armor: 1, weight: 2, tags: [extra]}}]
      services:
        - text: A round for the house, and a rumour in return (3 gold)
          cost: {gold: 3}
          effects: [{do: ask, store: rumours, text: "What rumour does {mover} hear?"}]
        - text: A week at an inn, which gives back all your health and clears your debilities (20 gold)
          cost: {gold: 20}
          effects:
            - {do: heal, amount: health_max}
            - {do: condition, condition: sapped, clear: true}
            - {do: condition, condition: shaky, clear: true}
            - {do: condition, condition: addled, clear: true}
            - {do: condition, condition: haggard, clear: true}
            - {do: condition, condition: limping, clear: true}
            - {do: condition, condition: bleeding, clear: true}
            - {do: condition, condition: hexed, clear: true}
        - text: A map of where you are going, for +1 the next three times that you discern realities (15 gold)
          cost: {gold: 15}
          effects: [{do: bonus, amount: 1, uses: 3, moves: [discern-realities], replaces: map, label: your map}]
        - text: A spellbook, and lessons in reading it (60 gold)
          unless: "knows:spellbook"
          cost: {gold: 60}
          effects: [{do: learn, move: spellbook}]
        - text: Another spell for your spellbook (50 gold)
          when: "knows:spellbook"
          cost: {gold: 50}
          effects: [{do: tick, section: grimoire}]
        - text: A feast that the town will talk about for years, and 3 XP (100 gold)
          cost: {gold: 100}
          effects: [{do: adjust, field: xp, by: 3}]
    outcome:
      effects:
        - {do: choose, when: "input:goods=supplies", count: any, list: supplies}
        - {do: choose, when: "input:goods=arms", count: any, list: arms}
        - {do: choose, when: "input:goods=services", count: any, list: services}

  - id: spellbook
    name: Spellbook
    text: >-
      You keep a book of spells. It starts with as many as your Wits, and at least one. Spells of grade 3 open after
      your third improvement, and those of grade 4 after your sixth.
    basic: false
    groups: [magic]
    listed: false
    sections:
      - id: grimoire
        name: Your spellbook
        kind: list
        pick: max(1, wits)
        options:
          - id: sting
            text: Sting (common, grade 0, d4 damage). A snap of force, like a thrown stone.
            spells: [{name: Sting, grade: 0, school: common, damage: d4, note: "A snap of force, like a thrown stone."}]
          - id: far-whisper
            text: Far Whisper (common, grade 0). One person that you know hears a sentence, up to a mile off.
            spells: [{name: Far Whisper, grade: 0, school: common,
                      note: "One person that you know hears a sentence, up to a mile off."}]
          - id: second-skin
            text: Second Skin (common, grade 1). You have +1 armor for the rest of the scene.
            spells: [{name: Second Skin, grade: 1, school: common, note: You have +1 armor for the rest of the scene.}]
          - id: blur
            text: Blur (common, grade 2). Eyes slide off you, and you are hidden.
            spells: [{name: Blur, grade: 2, school: common, note: "Eyes slide off you, and you are hidden."}]
          - id: unsay
            text: Unsay (common, grade 3). One spell or curse that you can see comes to an end.
            when: improvements >= 3
            spells: [{name: Unsay, grade: 3, school: common,
                      note: One spell or curse that you can see comes to an end.}]
          - id: plumb-line
            text: Plumb Line (technical, grade 0). You know how deep you are, and which way is out.
            spells: [{name: Plumb Line, grade: 0, school: technical,
                      note: "You know how deep you are, and which way is out."}]
          - id: needle-storm
            text: Needle Storm (technical, grade 1, d6 damage). Every loose nail and pin flies at one enemy.
            spells: [{name: Needle Storm, grade: 1, school: technical, damage: d6,
                      note: Every loose nail and pin flies at one enemy.}]
          - id: seize-up
            text: Seize Up (technical, grade 2). A machine stops, or one enemy is stunned.
            spells: [{name: Seize Up, grade: 2, school: technical, note: "A machine stops, or one enemy is stunned."}]
          - id: clockwork-hour
            text: Clockwork Hour (technical, grade 3). You move faster than the world. Take +1 on your next three rolls.
            when: improvements >= 3
            spells: [{name: Clockwork Hour, grade: 3, school: technical,
                      note: You move faster than the world. Take +1 on your next three rolls.}]
          - id: elsewhere-door
            text: Elsewhere Door (technical, grade 4). For a minute, this door opens onto any other that you have used.
            when: improvements >= 6
            spells: [{name: Elsewhere Door, grade: 4, school: technical,
                      note: "For a minute, this door opens onto any other that you have used."}]
          - id: loaf
            text: Loaf (creation, grade 0). A plain meal for one appears.
            spells: [{name: Loaf, grade: 0, school: creation, note: A plain meal for one appears.}]
          - id: knit
            text: Knit (creation, grade 1). Someone that you name, or you, gets back 1d8 health.
            spells: [{name: Knit, grade: 1, school: creation,
                      note: "Someone that you name, or you, gets back 1d8 health."}]
          - id: glass-spear
            text: Glass Spear (creation, grade 2, d10 damage). A spear forms in the air and flies at one enemy.
            spells: [{name: Glass Spear, grade: 2, school: creation, damage: d10,
                      note: A spear forms in the air and flies at one enemy.}]
          - id: sudden-wall
            text: Sudden Wall (creation, grade 3). Ten paces of wall or bridge stand for an hour.
            when: improvements >= 3
            spells: [{name: Sudden Wall, grade: 3, school: creation,
                      note: Ten paces of wall or bridge stand for an hour.}]
          - id: second-dawn
            text: Second Dawn (creation, grade 4). Every delver gets back 2d6 health.
            when: improvements >= 6
            spells: [{name: Second Dawn, grade: 4, school: creation, note: Every delver gets back 2d6 health.}]
          - id: spark
            text: Spark (destruction, grade 0, d4 damage). It burns one enemy, or lights what will burn.
            spells: [{name: Spark, grade: 0, school: destruction, damage: d4,
                      note: "It burns one enemy, or lights what will burn."}]
          - id: rust
            text: Rust (destruction, grade 1). One enemy has 2 less armor for the rest of the scene.
            spells: [{name: Rust, grade: 1, school: destruction,
                      note: One enemy has 2 less armor for the rest of the scene.}]
          - id: shatter
            text: Shatter (destruction, grade 2, d8 damage). A shriek that hits up to three enemies who stand together.
            spells: [{name: Shatter, grade: 2, school: destruction, damage: d8,
                      note: A shriek that hits up to three enemies who stand together.}]
          - id: furnace-breath
            text: Furnace Breath (destruction, grade 3, 3d6 damage). Fire hits everyone that you name in a corridor.
            when: improvements >= 3
            spells: [{name: Furnace Breath, grade: 3, school: destruction, damage: 3d6,
                      note: Fire hits everyone that you name in a corridor.}]
          - id: unmake
            text: Unmake (destruction, grade 4, 5d6 damage). One creature or thing starts to come apart into dust.
            when: improvements >= 6
            spells: [{name: Unmake, grade: 4, school: destruction, damage: 5d6,
                      note: One creature or thing starts to come apart into dust.}]
          - id: ask-the-moss
            text: Ask the Moss (natural, grade 0). Something that grows here tells you who last went by.
            spells: [{name: Ask the Moss, grade: 0, school: natural,
                      note: Something that grows here tells you who last went by.}]
          - id: thorn-lash
            text: Thorn Lash (natural, grade 1, d8 damage). A briar whips out of the ground at one enemy.
            spells: [{name: Thorn Lash, grade: 1, school: natural, damage: d8,
                      note: A briar whips out of the ground at one enemy.}]
          - id: borrowed-shape
            text: Borrowed Shape (natural, grade 2). You are a bat, a rat or an eel until you choose to speak.
            spells: [{name: Borrowed Shape, grade: 2, school: natural,
                      note: "You are a bat, a rat or an eel until you choose to speak."}]
          - id: forked-lightning
            text: Forked Lightning (natural, grade 3, 2d10 damage). It leaps between two enemies.
            when: improvements >= 3
            spells: [{name: Forked Lightning, grade: 3, school: natural, damage: 2d10,
                      note: It leaps between two enemies.}]
          - id: wake-the-mountain
            text: >-
              Wake the Mountain (natural, grade 4, 4d6 damage). The roof falls on everyone that you name.
            when: improvements >= 6
            spells: [{name: Wake the Mountain, grade: 4, school: natural, damage: 4d6,
                      note: "The roof falls on everyone that you name."}]

  # The Warden

  - id: shield-wall
    name: Shield Wall
    text: +1 to defend.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{amount: 1, moves: [defend]}]

  - id: follow-the-blade
    name: Follow the Blade
    text: +1 damage when you attack.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{alters: inflicted, amount: 1, moves: [attack]}]

  - id: second-wind
    name: Second Wind
    trigger: When you catch your breath in the middle of a fight.
    basic: false
    groups: [fighting]
    target: {need: none}
    roll: {stats: [might]}
    results:
      strong: {text: Get back 1d8 health., effects: [{do: heal, amount: 1d8}]}
      weak:
        text: Get back 1d4 health, and that is your turn.
        effects: [{do: heal, amount: 1d4}, {do: turn, how: end}]

  - id: take-it-on-the-shield
    name: Take It on the Shield
    trigger: When a blow is coming at you, or at someone beside you, and you get your shield in its way.
    basic: false
    groups: [fighting]
    target: {role: ally}
    sections: &dents
      - id: dents
        name: Dents
        kind: counter
        text: What your shield has stopped. At four it buckles. You hammer them out when you rest.
        max: 4
        style: boxes
        when_full: the-shield-buckles
    outcome:
      text: The next hit does half damage. Mark a dent.
      effects: [{do: bonus, alters: halve, until: scene}, &dent {do: adjust, field: dents, by: 1}]

  - id: the-shield-buckles
    name: The Shield Buckles
    trigger: When you mark your fourth dent.
    basic: false
    groups: [fighting]
    by: server
    roll: {stats: [might]}
    results:
      strong: {text: It holds a little longer. Clear one dent., effects: [{do: adjust, field: dents, by: -1}]}
      weak:
        text: Your arm takes what the shield can't. Clear your dents, and you are sapped.
        effects: [&undent {do: adjust, field: dents, to: 0}, {do: condition, condition: sapped}]
      miss:
        text: It is torn from your arm. Clear your dents. You are stunned, and the GM makes a move.
        effects: [*undent, {do: condition, condition: stunned}, {do: remind}]

  - id: every-dent-a-story
    name: Every Dent a Story
    trigger: When you show an enemy your shield, and tell them what became of the last one who hit it.
    text: Roll plus your dents.
    basic: false
    groups: [social]
    target: {need: required}
    sections: *dents
    roll: {add: [{label: dents, amount: dents}]}
    results:
      strong: {text: "They back off, or stand aside."}
      weak:
        text: They come on, but they flinch. Take +1 forward against them.
        effects: [{do: bonus, amount: 1, against: target}]

  - id: hold-the-door
    name: Hold the Door
    trigger: When you fill a narrow place and tell the others to go on.
    basic: false
    groups: [fighting]
    target: {need: none}
    roll: {stats: [might]}
    options:
      - text: One enemy who tries to pass is stopped, and takes your damage.
        needs: [{role: target}]
        effects: [{do: harm}]
      - text: An ally gets a head start, and takes +2 to flee.
        needs: [{role: ally}]
        effects: [{do: bonus, on: ally, amount: 2, moves: [flee], until: scene}]
      - text: The doorpost takes part of a blow. You have +2 armor against the next hit.
        effects: [{do: bonus, alters: armor, amount: 2, until: scene}]
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Hold 2., effects: [{do: hold, amount: 2}]}
      miss: {text: "Hold 1, and they find another way round.", effects: [{do: hold, amount: 1}, {do: remind}]}

  - id: give-it-back
    name: Give It Back
    trigger: When you drive your battered shield into an enemy.
    basic: false
    groups: [fighting]
    counts_as: [attack]
    target: {need: required}
    sections: *dents
    roll: {stats: [might]}
    results:
      strong:
        text: Deal your damage die, plus 2 for each dent. They are stunned.
        effects:
          - &bash {do: harm, amount: damage_die + 2 * dents, label: shield}
          - &stun-them {do: condition, on: target, condition: stunned}
      weak: {text: "Deal your damage die, plus 2 for each dent. Then mark a dent.", effects: [*bash, *dent]}

  - id: not-this-one
    name: Not This One
    trigger: When you stand over a friend who is down, and take what was meant to finish them.
    basic: false
    groups: [together]
    target: {need: required, pc: true}
    requires: &they-are-down [{when: "target-is:down", otherwise: "{target} is not down."}]
    outcome:
      text: They get up with half their health. You take 1d8 damage, ignoring armor.
      effects: [{do: revive, on: target}, {do: harm, on: mover, by: nobody, amount: 1d8, ap: true}]

  - id: old-iron
    name: Old Iron
    text: You have learned where to take a blow. +1 armor.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{alters: armor, amount: 1}]

  # The Cutpurse

  - id: soft-boots
    name: Soft Boots
    text: +1 to sneak.
    basic: false
    groups: [delving]
    listed: false
    passive: [{amount: 1, moves: [sneak]}]

  - id: planned-for-this
    name: I Planned for This
    trigger: When you are in a fix, and tell us what crime you committed last week to get ready for it.
    basic: false
    groups: [delving]
    target: {need: none}
    sections: &heat
      - id: heat
        name: Heat
        kind: counter
        text: How badly the people that you have robbed want to find you. At six, one of them does.
        max: 6
        style: clock
        when_full: a-knock-at-the-door
    options:
      - text: You stole just the thing for this. Take +2 forward.
        effects: [{do: bonus, amount: 2}]
      - text: You paid someone here 5 gold, and they remember it.
        cost: {gold: 5}
        effects: [{do: ask, text: "Who here is in {mover}’s pay, and how far will they go?"}]
      - text: You copied the plans. Everyone takes +1 the next time that they flee in this scene.
        effects: [{do: bonus, on: party, amount: 1, moves: [flee], until: scene}]
    outcome: {text: "Choose 1, and mark 1 heat.", effects: [{do: choose}, &warmer {do: adjust, field: heat, by: 1}]}

  - id: a-knock-at-the-door
    name: A Knock at the Door
    trigger: When your heat reaches six.
    basic: false
    groups: [downtime]
    by: server
    options:
      - text: Pay them off with half your gold, and at least 10.
        when: gold >= 10
        effects: [{do: adjust, field: gold, by: "-max(10, half(gold))"}]
      - text: Agree to do a job for them.
        effects: [{do: ask, store: rumours, text: "Who has caught up with {mover}, and what must be stolen for them?"}]
      - text: Leave by the window. You are limping, and they go after your friends.
        effects:
          - {do: condition, condition: limping}
          - {do: remind, text: "Those who hunt {mover} turn to the rest of the party."}
    outcome:
      text: Someone that you robbed has found you. Clear your heat, and choose 1.
      effects: [{do: adjust, field: heat, to: 0}, {do: choose}]

  - id: light-fingers
    name: Light Fingers
    trigger: When you lift a purse.
    basic: false
    groups: [delving]
    sections: *heat
    roll: {stats: [speed]}
    results:
      strong: {text: "You gain 2d6 gold, unseen.", effects: [&purse {do: adjust, field: gold, by: 2d6}]}
      weak:
        text: You gain 2d6 gold, and it will soon be missed. Mark 1 heat.
        effects: [*purse, {do: remind, text: "Someone misses what {mover} took."}, *warmer]

  - id: street-smart
    name: Street Smart
    text: You may roll Speed to hustle.
    basic: false
    groups: [social]
    listed: false
    passive: [{alters: stat, stat: speed, moves: [hustle]}]

  - id: out-of-the-dark
    name: Out of the Dark
    trigger: When you strike from hiding at someone in reach.
    basic: false
    groups: [fighting]
    counts_as: [attack]
    target: {need: required}
    weapon: {without: [ranged]}
    requires: [{when: "is:hidden", otherwise: You must be hidden. Sneak first.}]
    roll: {stats: [speed]}
    results:
      strong:
        text: Deal your damage plus your damage die, ignoring armor.
        effects: [&unseen {do: tally, label: from hiding, inflict: damage_die}, {do: harm, ap: true}]
      weak:
        text: Deal your damage plus your damage die, and you are exposed.
        effects: [*unseen, {do: harm}, {do: exposed}]

  - id: a-word-with-the-lock
    name: A Word with the Lock
    trigger: When you put your picks into a lock or a trap.
    basic: false
    groups: [delving]
    target: {need: none}
    roll: {stats: [speed]}
    options:
      - text: It takes long enough for something to come by.
        effects: [{do: remind, text: "Something comes by while {mover} works."}]
      - text: It bites. Take 1d4 damage, ignoring armor.
        effects: [{do: harm, on: mover, by: nobody, amount: 1d4, ap: true}]
      - text: It will never shut again.
    results:
      strong:
        text: It gives, and you learn something about who set it.
        effects: [{do: ask, text: "What does the mechanism tell {mover} about what it guards?"}]
      weak: {text: "It gives, at a price. Choose 1.", effects: [{do: choose}]}

  - id: never-here
    name: I Was Never Here
    trigger: When everyone looks away for a moment, even in the middle of a fight.
    basic: false
    groups: [delving]
    target: {need: none}
    sections: *heat
    outcome: {text: "You are hidden. The story gets about, so mark 1 heat.", effects: [*hide, *warmer]}

  - id: seen-the-posters
    name: You've Seen the Posters
    trigger: When you tell a criminal or a coward who you are, and what you want.
    text: Roll plus half your heat, rounded up.
    basic: false
    groups: [social]
    sections: *heat
    roll: {add: [{label: half your heat, amount: half(heat)}]}
    results:
      strong: {text: "They do it, and are proud to have been asked."}
      weak: {text: "They do it, and then they talk. Mark 1 heat.", effects: [*warmer]}

  - id: the-big-score
    name: The Big Score
    trigger: When you spend a week in town on one great theft, say whose house it is.
    basic: false
    groups: [downtime]
    target: {need: none}
    sections: *heat
    roll: {stats: [wits]}
    results:
      strong:
        text: Gain 3d6 × 10 gold, and mark 3 heat.
        effects: [{do: adjust, field: gold, by: 3d6 * 10}, &hot {do: adjust, field: heat, by: 3}]
      weak: {text: "Gain 1d6 × 10 gold, and mark 3 heat.", effects: [{do: adjust, field: gold, by: 1d6 * 10}, *hot]}
      miss: {text: They were waiting for you. Fill your heat., effects: [{do: adjust, field: heat, to: heat_max}]}

  # The Runewright

  - id: well-read
    name: Well Read
    text: +1 to spout lore.
    basic: false
    groups: [delving]
    listed: false
    passive: [{amount: 1, moves: [spout-lore]}]

  - id: steady-voice
    name: Steady Voice
    text: +1 to cast.
    basic: false
    groups: [magic]
    listed: false
    passive: [{amount: 1, moves: [cast]}]

  - id: spell-it-out
    name: Spell It Out
    text: When you cast, you may spend up to 3 ink to write the spell in the air first. Each adds 1 to the roll.
    basic: false
    groups: [magic]
    listed: false
    sections: &ink
      - id: ink
        name: Ink
        kind: counter
        text: Ground from things that you would rather not list. You mix more when you rest.
        max: max(2, 2 + wits)
        start: max(2, 2 + wits)
        style: boxes

  - id: mend
    name: Mend
    trigger: When you trace a closing rune over someone's wound.
    basic: false
    groups: [magic]
    target: {need: required}
    roll: {stats: [wits]}
    results:
      strong: {text: They get back 1d8 health., effects: [{do: heal, on: target, amount: 1d8}]}
      weak: {text: They get back 1d4 health., effects: [{do: heal, on: target, amount: 1d4}]}

  - id: draw-the-line
    name: Draw the Line
    trigger: When you spend 1 ink to rule a line across the floor, and write what may not cross it.
    basic: false
    groups: [magic]
    target: {need: none}
    sections: *ink
    costs: &one-ink [{track: ink, min: 1, max: 1}]
    roll: {stats: [wits]}
    results:
      strong:
        text: It can't cross in this scene, and every delver has +2 armor against the next hit.
        effects: [{do: bonus, on: party, alters: armor, amount: 2, until: scene, replaces: line}]
      weak:
        text: It can't cross yet, but your wording has a gap in it.
        effects: [{do: remind, text: "Something finds the gap in {mover}’s wording."}]

  - id: read-the-makers-hand
    name: Read the Maker's Hand
    trigger: When you study an enchanted thing or an old inscription.
    basic: false
    groups: [delving]
    target: {need: none}
    roll: {stats: [wits]}
    options:
      - {asks: gm, text: "What does it do, and what sets it off?"}
      - {asks: gm, text: "Who made it, and what were they afraid of?"}
      - {asks: gm, text: What mistake did they make?}
    results:
      strong: {text: Ask 2., effects: [{do: choose, count: 2}]}
      weak: {text: Ask 1., effects: [{do: choose}]}
      miss: {text: It reads you back. You are hexed., effects: [{do: condition, condition: hexed}]}

  - id: red-ink
    name: Red Ink
    trigger: When you run dry, and open a vein to go on writing.
    basic: false
    groups: [magic]
    target: {need: none}
    sections: *ink
    outcome:
      text: Take 1d6 damage, ignoring armor, and gain 3 ink.
      effects: [{do: harm, on: mover, by: nobody, amount: 1d6, ap: true}, {do: adjust, field: ink, by: 3}]

  - id: strike-out-a-name
    name: Strike Out a Name
    trigger: When you spend 1 ink to write down an enemy's name, and put a line through it.
    basic: false
    groups: [magic]
    target: {need: required}
    sections: *ink
    costs: *one-ink
    roll: {stats: [wits]}
    results:
      strong:
        text: Every hit does them 2 more damage for the rest of the scene.
        effects:
          - &struck {do: bonus, on: target, alters: suffered, amount: 2, uses: ongoing, until: scene, replaces: struck}
      weak: {text: The next hit does them 2 more damage., effects: [{<<: *struck, uses: 1}]}

  - id: fine-print
    name: Fine Print
    text: Your spells ignore armor.
    basic: false
    groups: [magic]
    listed: false
    passive: [{alters: ignore-armor, moves: [cast]}]

  # The Beastkeeper

  - id: set-on
    name: Set On
    trigger: When you point at an enemy and let your beast go.
    text: Roll plus its trust. This never takes its last point of health, but with only 1 it is too hurt to help you.
    basic: false
    groups: [fighting]
    target: {need: required}
    requires: &beast-is-up [&on-its-feet {when: companion.health > 1, otherwise: "You need your beast, on its feet."}]
    sections:
      - id: beast
        name: Your beast
        kind: list
        pick: 1
        options:
          - id: hound
            text: A wolfhound, grey at the muzzle. With its nose, you take +1 to discern realities.
            modifiers: [{amount: 1, moves: [discern-realities]}]
            asset: {kind: npc, name: Bishop, numbers: {health_max: 14}, gear: [{name: teeth, damage: d8}]}
          - id: boar
            text: A boar that you were meant to fatten. It has the most health, and 1 armor.
            asset: {kind: npc, name: Duchess, numbers: {health_max: 18, armor: 1}, gear: [{name: tusks, damage: d8}]}
          - id: owl
            text: A cave owl as tall as a child. It is frail, it flies, and it gives you +1 to find weakness.
            modifiers: [{amount: 1, moves: [find-weakness]}]
            asset: {kind: npc, name: Vesper, numbers: {health_max: 10}, gear: [{name: talons, damage: d8}]}
      - &trust {id: trust, name: Trust, kind: counter, max: 3, start: 1, style: boxes,
                text: How far your beast will go for you. Care raises it. Getting the beast hurt lowers it.}
      - id: tricks
        name: What you have taught it
        kind: list
        pick: 1
        options:
          - id: throat
            text: Go for the throat. +2 damage when you set it on.
            modifiers: [{alters: inflicted, amount: 2, moves: [set-on]}]
          - {id: duck, text: Keep low. It has +1 armor., numbers: {companion.armor: 1}}
          - {id: watch, text: Keep watch. You take +1 to rest., modifiers: [{amount: 1, moves: [rest]}]}
          - {id: snarl, text: Show your teeth. You take +1 to parley., modifiers: [{amount: 1, moves: [parley]}]}
    roll: {add: &plus-trust [{label: trust, amount: trust}]}
    results:
      strong:
        text: It deals 1d8 damage, and you take +1 forward against that enemy.
        effects: [&bite {do: harm, amount: 1d8, label: your beast}, {do: bonus, amount: 1, against: target}]
      weak:
        text: It deals 1d8 damage, and takes theirs.
        effects: [*bite, &bitten {do: harm, on: companion, by: target, fatal: false}]
      miss:
        text: It takes their damage, and loses 1 trust.
        effects: [*bitten, &let-down {do: adjust, field: trust, by: -1}]

  - id: half-your-supper
    name: Half Your Supper
    trigger: When you have a quiet hour, and see to your beast before yourself.
    text: You can do this once a scene.
    basic: false
    groups: [downtime]
    target: {need: none}
    requires: [{when: "has:companion", otherwise: You have no beast.}]
    sections: [*trust]
    outcome:
      text: It gets back 2d6 health, and gains 1 trust.
      effects:
        - {do: heal, on: companion, amount: 2d6}
        - {do: adjust, field: trust, by: 1}
        - {do: bonus, alters: lock, moves: [half-your-supper], until: scene, label: your beast has eaten}

  - id: go-and-see
    name: Go and See
    trigger: When you send your beast ahead into the dark.
    text: Roll plus its trust.
    basic: false
    groups: [delving]
    target: {need: none}
    requires: *beast-is-up
    sections: [*trust]
    roll: {add: *plus-trust}
    options:
      - {asks: gm, text: "What is alive up there, and how many?"}
      - {asks: gm, text: Which way is safest?}
      - {asks: gm, text: What does it bring back to me?}
    results:
      strong: {text: Ask 2., effects: [{do: choose, count: 2}]}
      weak: {text: Ask 1., effects: [{do: choose}]}
      miss: {text: "It comes back running, with something behind it. Lose 1 trust.", effects: [*let-down, {do: remind}]}

  - id: two-sides-at-once
    name: Two Sides at Once
    text: +2 damage when you attack an enemy that your beast is fighting.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{alters: inflicted, amount: 2, moves: [attack], conditional: true, label: your beast is on them}]

  - id: know-it-by-its-leavings
    name: Know It by Its Leavings
    text: When you find weakness in an animal or a monster, roll three dice and keep the best two.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{alters: advantage, moves: [find-weakness], conditional: true, label: an animal or a monster}]

  - id: easy-now
    name: Easy, Now
    trigger: When you walk up to a wild or frightened creature with your hands empty.
    basic: false
    groups: [delving]
    target: {need: required}
    roll: {stats: [wits]}
    results:
      strong:
        text: It lets you all by, and shows you what is troubling it.
        effects: [{do: ask, text: "What is troubling {target}?"}]
      weak: {text: "It lets you by, and nobody else."}
      miss: {text: Take its damage., effects: [&take-theirs {do: harm, on: mover, by: target}]}

  - id: faithful
    name: Faithful
    trigger: When you are down, and your beast can reach you.
    basic: false
    groups: [fighting]
    target: {need: none}
    sections: [*trust]
    requires:
      - &you-are-down {when: "is:down", otherwise: You are not down.}
      - *on-its-feet
    costs: [{track: trust, min: 2, max: 2}]
    outcome: {text: "Spend 2 trust. It drags you clear, and you get up with half your health.", effects: [{do: revive}]}

  - id: one-pack
    name: One Pack
    trigger: When your beast gives voice, and your friends charge with it.
    basic: false
    groups: [together]
    target: {need: required}
    requires: *beast-is-up
    sections: [*trust]
    costs: [{track: trust, min: 1, max: 1}]
    outcome:
      text: Spend 1 trust. Every delver deals +3 damage with their next hit on that enemy.
      effects: [{do: bonus, on: party, alters: inflicted, amount: 3, against: target, until: scene, replaces: pack}]

  - id: one-mind
    name: One Mind
    text: You see through your beast's eyes. +1 to set it on or to send it ahead.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{amount: 1, moves: [set-on, go-and-see]}]

  # The Lamplighter

  - id: trim-the-wick
    name: Trim the Wick
    trigger: When a session starts, you tend the lamp and your god wakes up.
    basic: false
    groups: [magic]
    by: server
    sections: &oil
      - id: oil
        name: Oil
        kind: counter
        text: What your god has to give. Trimming the wick brings more, as each session starts.
        max: 6
        start: 3
        style: boxes
    roll: {stats: [charm]}
    results:
      strong: {text: It is pleased with you. Gain 4 oil., effects: [{do: adjust, field: oil, by: 4}]}
      weak:
        text: Gain 3 oil. It wants a small favour.
        effects: [{do: adjust, field: oil, by: 3}, {do: ask, text: "What small favour does {mover}’s god want?"}]
      miss:
        text: Gain 2 oil. It is sulking, and wants something awkward.
        effects: [{do: adjust, field: oil, by: 2}, {do: ask, text: "What awkward thing does {mover}’s god demand?"}]

  - id: warm-hands
    name: Warm Hands
    trigger: When you spend 1 to 3 oil, and hold the lamp close to someone's wounds.
    basic: false
    groups: [magic]
    target: {need: required}
    sections: *oil
    costs: [{track: oil, min: 1, max: 3}]
    outcome:
      text: They get back 1d4 health, plus 3 for each oil.
      effects: [{do: heal, on: target, amount: 1d4 + 3 * spend}]

  - id: lift-the-lamp
    name: Lift the Lamp
    trigger: When you raise your lamp against something that belongs to the dark.
    text: You may spend up to 2 oil. Each adds 1 to the roll.
    basic: false
    groups: [magic]
    target: {need: required}
    sections: *oil
    costs: [{track: oil, max: 2, roll: 1}]
    roll: {stats: [charm]}
    options:
      - text: It burns. Deal your damage die, ignoring armor.
        effects: [{do: harm, amount: damage_die, ap: true, label: lamplight}]
      - {text: It is dazzled and stunned., effects: [*stun-them]}
      - text: It comes no closer while you stand still.
    results:
      strong: {text: Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: Choose 1., effects: [{do: choose}]}

  - id: burn-it-clean
    name: Burn It Clean
    trigger: When you spend 1 oil to pass the flame over someone who has a debility.
    basic: false
    groups: [magic]
    target: {need: required}
    sections: *oil
    requires: [{when: target.debility_list > 0, otherwise: "{target} has no debility marked."}]
    costs: &one-oil [{track: oil, min: 1, max: 1}]
    outcome: {text: They clear one., effects: [{do: tick, on: target, section: debility_list, clear: true}]}

  - id: light-them-home
    name: Light Them Home
    trigger: When you stop to give the forgotten dead a proper farewell.
    basic: false
    groups: [delving]
    target: {need: none}
    sections: *oil
    roll: {stats: [charm]}
    results:
      strong:
        text: Gain 2 oil. They leave you a warning.
        effects: [{do: adjust, field: oil, by: 2}, {do: ask, text: "What do the dead warn {mover} of?"}]
      weak:
        text: Gain 1 oil. They leave you an errand.
        effects: [{do: adjust, field: oil, by: 1}, {do: ask, store: rumours, text: "What do the dead ask of {mover}?"}]

  - id: a-lick-of-flame
    name: A Lick of Flame
    trigger: When you spend 1 oil to set a friend's weapon alight.
    basic: false
    groups: [magic]
    target: {need: required, pc: true}
    sections: *oil
    costs: *one-oil
    outcome:
      text: Their next three hits in this scene deal +2 damage.
      effects: [{do: bonus, on: target, alters: inflicted, amount: 2, uses: 3, until: scene, replaces: flame}]

  - id: it-gutters-at-lies
    name: It Gutters at Lies
    text: The flame dips when someone lies to you. +1 to parley or negotiate where the lamp is lit.
    basic: false
    groups: [social]
    listed: false
    passive: [{amount: 1, moves: [parley, negotiate], conditional: true, label: by lamplight}]

  - id: relight
    name: Relight
    trigger: When you spend 4 oil, and call a friend who is down by their whole name.
    basic: false
    groups: [magic]
    target: {need: required, pc: true}
    sections: *oil
    requires: *they-are-down
    costs: [{track: oil, min: 4, max: 4}]
    outcome: {text: They get up with all their health., effects: [{do: revive, on: target, full: true}]}

  - id: noon-underground
    name: Noon Underground
    trigger: When you spend 3 oil and open the lamp all the way, name every enemy that the light falls on.
    basic: false
    groups: [magic]
    target: {need: required, many: true}
    sections: *oil
    costs: [{track: oil, min: 3, max: 3}]
    roll: {stats: [charm]}
    results:
      strong:
        text: Each takes 2d8 damage, ignoring armor.
        effects: [&noon {do: harm, amount: 2d8, ap: true, label: daylight}]
      weak:
        text: Each takes 2d8 damage, ignoring armor. You looked too, and are addled.
        effects: [*noon, {do: condition, condition: addled}]

  - id: a-growing-faith
    name: A Growing Faith
    text: Strangers have begun to pray to your god. When you trim the wick, roll three dice and keep the best two.
    basic: false
    groups: [magic]
    listed: false
    passive: [{alters: advantage, moves: [trim-the-wick]}]

  # The Balladeer

  - id: get-it-down
    name: Get It Down
    trigger: When another delver does something brave or spectacularly stupid, and you make a verse of it.
    text: You can carry two verses about each of them.
    basic: false
    groups: [together]
    target: {need: required, pc: true}
    sections: &verses
      - id: verses
        name: Verses
        kind: entries
        names_someone: true
        text: What your friends have done, as you intend it to be remembered. Start with one.
        suggestions:
          - ___ went back for the mule.
          - Nine there were upon the stair, and ___ was in a mood.
          - "“It's only a statue,” said ___."
    requires: [{when: verses < 2, otherwise: "You already have two verses about {target}. Sing one first."}]
    outcome: {effects: [{do: ask, who: mover, store: verses, text: "What is {mover}’s verse about {target}?"}]}

  - id: remind-them-who-they-are
    name: Remind Them Who They Are
    trigger: When you sing a friend one of your verses about them, just when they need it.
    text: Strike the verse out, whatever you roll.
    basic: false
    groups: [together]
    target: {need: required, pc: true}
    sections: *verses
    requires: &has-a-verse [{when: verses > 0, otherwise: "You have no verse about {target}. Get one down first."}]
    roll: {stats: [charm]}
    options:
      - {text: They take +2 forward., effects: [{do: bonus, on: target, amount: 2}]}
      - {text: They get back 1d8 health., effects: [{do: heal, on: target, amount: 1d8}]}
      - text: Their next hit deals +4 damage.
        effects: [{do: bonus, on: target, alters: inflicted, amount: 4}]
    results:
      strong:
        text: Choose 2.
        effects: [{do: choose, count: 2}, &sung {do: entry, section: verses, about: target, strike: true}]
      weak: {text: Choose 1., effects: [{do: choose}, *sung]}
      miss: {text: Something else was listening., effects: [{do: remind}, *sung]}

  - id: pass-the-hat
    name: Pass the Hat
    trigger: When you give a tavern an evening of the party's doings.
    text: Roll plus the number of your verses, up to 3. You keep them.
    basic: false
    groups: [social]
    target: {need: none}
    sections: *verses
    roll: {add: [{label: verses, amount: "min(3, verses)"}]}
    results:
      strong:
        text: Gain 3d6 gold, and someone stays behind to tell you a rumour.
        effects: [{do: adjust, field: gold, by: 3d6}, {do: ask, store: rumours, text: "What rumour does {mover} hear?"}]
      weak: {text: Gain 1d6 gold., effects: [{do: adjust, field: gold, by: 1d6}]}

  - id: a-rhyme-for-your-face
    name: A Rhyme for Your Face
    trigger: When you insult an enemy so well that their own side laughs.
    basic: false
    groups: [social]
    target: {need: required}
    roll: {stats: [charm]}
    results:
      strong:
        text: They lose their head. Every delver takes +1 forward against them.
        effects: [&goaded {do: bonus, on: party, amount: 1, against: target, until: scene, replaces: rhyme}]
      weak:
        text: Every delver takes +1 forward against them, and they come for you. You are exposed.
        effects: [*goaded, {do: exposed}]

  - id: theres-a-song-about-that
    name: There's a Song About That
    text: You may roll Charm to spout lore.
    basic: false
    groups: [delving]
    listed: false
    passive: [{alters: stat, stat: charm, moves: [spout-lore]}]

  - id: something-slow
    name: Something Slow
    trigger: When the party makes camp, and you play the one about home.
    basic: false
    groups: [downtime]
    target: {need: none}
    outcome:
      text: Every delver takes +1 to their next rest. Tell us one true thing about where you come from.
      effects:
        - {do: bonus, on: party, amount: 1, moves: [rest], replaces: lullaby}
        - {do: ask, who: mover, text: "What does the song give away about {mover}?"}

  - id: not-how-it-ends
    name: That's Not How It Ends
    trigger: When a friend is down, and you sing a verse about them as if there were more to come.
    basic: false
    groups: [together]
    target: {need: required, pc: true}
    sections: *verses
    requires:
      - {when: "target-is:down", otherwise: "{target} is not down."}
      - {when: verses > 0, otherwise: "You have no verse about {target}."}
    outcome:
      text: They get up with half their health. Strike the verse out.
      effects: [{do: revive, on: target}, *sung]

  - id: all-join-in
    name: All Join In
    text: Choose one more when you remind someone who they are.
    basic: false
    groups: [together]
    listed: false
    passive: [{alters: choices, amount: 1, moves: [remind-them-who-they-are]}]

  - id: they-sing-it-here-too
    name: They Sing It Here Too
    text: Your songs have got there before you, even underground. +1 to every social move.
    basic: false
    groups: [social]
    listed: false
    passive: [{amount: 1, moves: [social]}]

  # The Prizefighter

  - id: work-the-crowd
    name: Work the Crowd
    trigger: When you show off in the middle of a fight, for whoever is watching.
    basic: false
    groups: [fighting]
    target: {need: required}
    sections: &roar
      - id: roar
        name: Roar
        kind: counter
        text: The crowd, which you hear even where there isn't one. It falls silent when you rest.
        max: 5
        style: boxes
    roll: {stats: [might, charm]}
    results:
      strong:
        text: Gain 2 roar, and you still have your turn.
        effects: [&cheer {do: adjust, field: roar, by: 2}, {do: turn, how: keep}]
      weak: {text: "Gain 2 roar, and you are exposed.", effects: [*cheer, {do: exposed}]}

  - id: the-one-they-came-to-see
    name: The One They Came to See
    trigger: When you spend 1 to 5 roar and throw your famous blow, tell us what it is called.
    text: It deals your damage die, plus 3 for each roar.
    basic: false
    groups: [fighting]
    counts_as: [attack]
    target: {need: required}
    sections: *roar
    costs: [{track: roar, min: 1, max: 5, damage: 3}]
    roll: {stats: [might, speed]}
    results:
      strong:
        text: It lands, and they are stunned.
        effects: [&fist {do: harm, amount: damage_die, label: your famous blow}, *stun-them]
      weak: {text: "It lands, and you are exposed.", effects: [*fist, {do: exposed}]}

  - id: is-that-all
    name: Is That All?
    trigger: When you drop your hands and let an enemy hit you.
    basic: false
    groups: [fighting]
    target: {need: required}
    sections: *roar
    outcome: {text: "Take their damage, and gain 3 roar.", effects: [*take-theirs, {do: adjust, field: roar, by: 3}]}

  - id: over-the-ropes
    name: Over the Ropes
    trigger: When you pick up one enemy and throw them at another, name both.
    basic: false
    groups: [fighting]
    counts_as: [attack]
    target: {need: required, many: true}
    sections: *roar
    roll: {stats: [might]}
    results:
      strong:
        text: Each takes your damage die, ignoring armor. Gain 1 roar.
        effects: [&thrown {do: harm, amount: damage_die, ap: true, label: thrown}, {do: adjust, field: roar, by: 1}]
      weak:
        text: Each takes your damage die, ignoring armor. Your back goes, and you are sapped.
        effects: [*thrown, {do: condition, condition: sapped}]

  - id: mostly-scar
    name: Mostly Scar
    text: Every hit does you 1 less damage, even one that ignores armor.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{alters: suffered, amount: -1}]

  - id: ringcraft
    name: Ringcraft
    text: You may roll Might to find weakness. It gives the edge that Wits would.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{alters: stat, stat: might, moves: [find-weakness]}]

  - id: beat-the-count
    name: Beat the Count
    trigger: When you are down, and spend 3 roar.
    basic: false
    groups: [fighting]
    target: {need: none}
    sections: *roar
    requires: [*you-are-down]
    costs: [{track: roar, min: 3, max: 3}]
    outcome: {text: "You get up on nine, with half your health.", effects: [{do: revive}]}

  - id: title-bout
    name: Title Bout
    trigger: When you call out the enemy's champion to settle it, one against one.
    basic: false
    groups: [social]
    target: {need: required}
    sections: *roar
    roll: {stats: [charm]}
    results:
      strong:
        text: They accept, and their side will abide by it. Fill your roar.
        effects: [{do: adjust, field: roar, to: roar_max}]
      weak:
        text: They accept, and mean to cheat. Gain 2 roar.
        effects: [*cheer, {do: remind, text: "{target} cheats in the bout with {mover}."}]

  - id: stone-hands
    name: Stone Hands
    text: When you attack bare-handed, roll your damage twice and keep the better.
    basic: false
    groups: [fighting]
    listed: false
    passive: [{alters: damage-twice, moves: [attack], conditional: true, label: bare-handed}]

  # The Returned

  - id: borrow
    name: Borrow
    trigger: When you ask the Lender for a little more.
    basic: false
    groups: [magic]
    target: {need: none}
    sections: &debt
      - id: debt
        name: Debt
        kind: counter
        text: What you owe the thing that sent you back. At six, it collects.
        max: 6
        style: clock
        when_full: the-lender-collects
      - id: forfeits
        name: What the Lender has taken
        kind: list
        text: Each loss has its uses. Once all five are gone, the Lender comes for the rest of you.
        pick: 0
        options:
          - id: warmth
            text: Your warmth. You have +1 armor, and take −1 to rest.
            modifiers: [{alters: armor, amount: 1}, {amount: -1, moves: [rest]}]
          - id: shadow
            text: Your shadow. +1 to sneak, and −1 to hustle.
            modifiers: [{amount: 1, moves: [sneak]}, {amount: -1, moves: [hustle]}]
          - id: fear
            text: Your fear. +1 to endure, and −1 to flee.
            modifiers: [{amount: 1, moves: [endure]}, {amount: -1, moves: [flee]}]
          - id: childhood
            text: Your childhood. Spells fit in the space. +1 to cast, and −1 to spout lore.
            modifiers: [{amount: 1, moves: [cast]}, {amount: -1, moves: [spout-lore]}]
          - id: pity
            text: Your pity. +2 damage when you attack, and −1 to defend.
            modifiers: [{alters: inflicted, amount: 2, moves: [attack]}, {amount: -1, moves: [defend]}]
    options:
      - text: Luck. On your next roll, roll three dice and keep the best two.
        effects: [{do: bonus, alters: advantage}]
      - {text: Time. Get back 1d8 health., effects: [{do: heal, amount: 1d8}]}
      - text: Strength. Your next hit deals +4 damage.
        effects: [{do: bonus, alters: inflicted, amount: 4}]
    outcome: {text: "Choose 1, and mark 1 debt.", effects: [{do: choose}, &owe {do: adjust, field: debt, by: 1}]}

  - id: the-lender-collects
    name: The Lender Collects
    trigger: When your debt reaches six.
    basic: false
    groups: [magic]
    by: server
    options:
      - text: Give up a part of yourself.
        when: forfeits < 5
        effects: [{do: tick, section: forfeits}]
      - text: Take on an errand. You are haggard, and can't borrow again this session.
        when: forfeits < 5
        effects:
          - {do: condition, condition: haggard}
          - {do: bonus, alters: lock, moves: [borrow], until: session, label: the Lender is waiting}
          - {do: ask, store: rumours, text: "What must {mover} do for the Lender?"}
      - text: Go and meet the Lender, with whoever will come.
        effects: [{do: remind, text: "{mover} is going to face the Lender. Make it the next delve."}]
    outcome: {text: "Clear your debt, and choose how you pay.", effects: [{do: adjust, field: debt, to: 0},
              {do: choose}]}

  - id: cold-hand
    name: Cold Hand
    trigger: When you take off your glove and touch something living.
    basic: false
    groups: [magic]
    target: {need: required}
    sections: *debt
    roll: {stats: [wits]}
    results:
      strong:
        text: Deal your damage die, ignoring armor, and get back 2 health.
        effects: [&chill {do: harm, amount: damage_die, ap: true, label: cold hand}, {do: heal, amount: 2}]
      weak: {text: "Deal your damage die, ignoring armor. Mark 1 debt.", effects: [*chill, *owe]}

  - id: shop-talk
    name: Shop Talk
    trigger: When you sit down by a corpse and compare notes.
    basic: false
    groups: [delving]
    target: {need: none}
    sections: *debt
    roll: {stats: [charm]}
    options:
      - {asks: gm, text: "What killed you, and where is it now?"}
      - {asks: gm, text: What did you hide?}
      - {asks: gm, text: What would you do differently?}
    results:
      strong: {text: Ask 2., effects: [{do: choose, count: 2}]}
      weak: {text: "Ask 1, and mark 1 debt.", effects: [{do: choose}, *owe]}

  - id: lie-very-still
    name: Lie Very Still
    trigger: When you lie down and stop pretending to breathe, before anyone has seen you move.
    basic: false
    groups: [delving]
    target: {need: none}
    outcome: {text: Anyone takes you for a corpse. You are hidden., effects: [*hide]}

  - id: done-this-before
    name: Done This Before
    trigger: When you are down, and would rather not be.
    basic: false
    groups: [magic]
    target: {need: none}
    sections: *debt
    requires: [*you-are-down]
    outcome:
      text: Get up with half your health, and mark 4 debt.
      effects: [{do: revive}, {do: adjust, field: debt, by: 4}]

  - id: coins-for-the-ferry
    name: Coins for the Ferry
    trigger: When you drop 15 gold down a shaft that has no bottom.
    basic: false
    groups: [magic]
    target: {need: none}
    sections: *debt
    costs: [{track: gold, min: 15, max: 15}]
    outcome: {text: Clear 2 debt., effects: [{do: adjust, field: debt, by: -2}]}

  - id: the-short-way
    name: The Short Way
    trigger: When you step out of life on one side of a wall, and back into it on the other.
    basic: false
    groups: [magic]
    target: {need: none}
    sections: *debt
    roll: {stats: [wits]}
    results:
      strong: {text: "You are through, and hidden.", effects: [*hide]}
      weak: {text: "You are through, and there was a toll. Mark 2 debt.", effects: [{do: adjust, field: debt, by: 2}]}

  - id: put-it-on-their-account
    name: Put It on Their Account
    trigger: When you whisper an enemy's name to the Lender.
    basic: false
    groups: [magic]
    target: {need: required}
    sections: *debt
    roll: {stats: [charm]}
    results:
      strong:
        text: They take 3 damage for each of your debt, ignoring armor. Then clear 2 debt.
        effects: [&billed {do: harm, amount: 3 * debt, ap: true, label: your debt}, {do: adjust, field: debt, by: -2}]
      weak: {text: "They take 3 damage for each of your debt, ignoring armor. Then mark 1.", effects: [*billed, *owe]}

  - id: read-the-terms
    name: Read the Terms
    trigger: When you find a flaw in your bargain, and argue it with the Lender.
    text: You can try once a session.
    basic: false
    groups: [magic]
    target: {need: none}
    sections: *debt
    requires: [{when: forfeits > 0, otherwise: The Lender has taken nothing from you yet.}]
    roll: {stats: [wits]}
    always: [{do: bonus, alters: lock, moves: [read-the-terms], until: session, label: the Lender has heard enough}]
    results:
      strong: {text: Take back one thing., effects: [&won-back {do: tick, section: forfeits, clear: true}]}
      weak: {text: "Take back one thing, and mark 3 debt.", effects: [*won-back, {do: adjust, field: debt, by: 3}]}
      miss: {text: The flaw is in its favour. Fill your debt., effects: [{do: adjust, field: debt, to: debt_max}]}

playbooks:
  - id: warden
    name: The Warden
    text: >-
      You go through the door first, and come out last. Once there was a gate, and people behind it, and you don't talk
      about that. Your shield can halve any blow, at you or a friend, but each leaves a dent, and one day it buckles.
    names: [Brannoch, Hild, Osric, Maud, Tolliver, Gudrun, Ansel, Ketta, Dunstan, Old Marrow]
    stat_lines:
      - {might: 2, speed: 0, wits: -1, charm: 1}
      - {might: 2, speed: 1, wits: 0, charm: -1}
      - {might: 2, speed: -1, wits: 1, charm: 0}
    health: 20 + 2 * might
    damage_die: d6
    load: 10 + might
    numbers: {gold: 10}
    gear_choices:
      - {text: Your weapon, options: [*longsword, *maul]}
      - {text: In your pack, options: [*bandages, *rope]}
    gear: [{name: patched mail, armor: 1, weight: 2}, *shield, *rations]
    moves: [shield-wall, take-it-on-the-shield]
    later_moves: [follow-the-blade, second-wind, every-dent-a-story, hold-the-door]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a broken nose / a grey braid / a face too young for the armor
          - a dead lord's colours / a city watch coat / rust and mending
          - sleeps sitting up / counts heads at every door / hums before a fight
      - id: device
        name: Painted on your shield
        kind: list
        pick: 1
        options:
          - id: tower
            text: A tower that has since fallen. +1 to defy danger with Might.
            modifiers: [{amount: 1, moves: [defy-danger], stat: might}]
          - id: open-hand
            text: An open hand, which even raiders know. +1 to negotiate.
            modifiers: [{amount: 1, moves: [negotiate]}]
          - id: names
            text: The names of those that you lost. +1 when the shield buckles.
            modifiers: [{amount: 1, moves: [the-shield-buckles]}]
      - id: warden_deep
        name: Deep moves
        kind: list
        text: After your fifth improvement, an improvement can buy one of these.
        when: improvements >= 5
        pick: 0
        options:
          - {moves: [give-it-back]}
          - {moves: [not-this-one]}
          - {moves: [old-iron]}
    tie_questions:
      - text: Which of you did I carry out of somewhere, and what did I leave behind to do it?
      - text: Which of you keeps running ahead of my shield, and why?
      - text: Which of you knows what happened at the gate?
    improvements:
      - *stat
      - *health
      - *own-move
      - *any-move
      - *own-perk
      - *listed-perk
      - {text: Paint something more on your shield, effects: [{do: tick, section: device}]}
      - text: A suit of plate, from someone that you saved
        when: improvements >= 3
        effects: [{do: gear, gear: *plate}]
      - text: A deep move
        when: improvements >= 5
        stacks: 3
        effects: [{do: tick, section: warden_deep}]
      - *retire

  - id: cutpurse
    name: The Cutpurse
    text: >-
      You have never met a lock or a guard that you took personally. Whatever goes wrong, it turns out that you planned
      for it last week. Every plan was a crime, though, and the heat is building.
    names: [Wren, Tuppence, Sabine, Jory, Nix, Marlo, Fenn, Odile, Quick Col, The Widow]
    stat_lines:
      - {might: -1, speed: 2, wits: 0, charm: 1}
      - {might: 0, speed: 2, wits: 1, charm: -1}
      - {might: -1, speed: 2, wits: 1, charm: 0}
    health: 16 + speed
    damage_die: d6
    load: 8 + might
    numbers: {gold: 20}
    gear: [*dagger, *short-bow, *leathers, *rations]
    gear_choices: [{text: In your pack, options: [*rope, *bandages]}]
    moves: [soft-boots, planned-for-this]
    later_moves: [light-fingers, street-smart, out-of-the-dark, a-word-with-the-lock]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a forgettable face / a lovely smile / a notched ear
          - somebody else's good coat / soot and wool / all pockets
          - sits facing the door / can't keep still / gives things back with a wink
      - id: contacts
        name: People who owe you
        kind: list
        pick: 1
        options:
          - id: fence
            text: ___, a fence who asks nothing. +1 to hustle.
            modifiers: [{amount: 1, moves: [hustle]}]
          - id: clerk
            text: ___, a clerk who has the old surveys. +1 to discern realities.
            modifiers: [{amount: 1, moves: [discern-realities]}]
          - id: herbalist
            text: ___, a herbalist with a back room. Your poisons add 1 damage when you attack with Speed.
            modifiers: [{alters: inflicted, amount: 1, moves: [attack], stat: speed}]
      - id: cutpurse_deep
        name: Deep moves
        kind: list
        text: After your fifth improvement, an improvement can buy one of these.
        when: improvements >= 5
        pick: 0
        options:
          - {moves: [never-here]}
          - {moves: [seen-the-posters]}
          - {moves: [the-big-score]}
    tie_questions:
      - text: Which of you caught my hand in your purse, and what did you do about it?
      - text: Which of you swore to a magistrate that I was with you all night?
      - text: Which of you owns something that I have promised to a buyer?
    improvements:
      - *stat
      - *health
      - *own-move
      - *any-move
      - *own-perk
      - *listed-perk
      - {text: Someone else who owes you, stacks: 2, effects: [{do: tick, section: contacts}]}
      - text: An old job pays out. Gain 80 gold and clear your heat
        effects: [{do: adjust, field: gold, by: 80}, {do: adjust, field: heat, to: 0}]
      - text: A deep move
        when: improvements >= 5
        stacks: 3
        effects: [{do: tick, section: cutpurse_deep}]
      - *retire

  - id: runewright
    name: The Runewright
    text: >-
      You write on things, and they do as they are told. Anyone can mumble a spell, but you have the book, the ink to
      make the hard ones safe, and a suspicion that the oldest writing down here is addressed to you.
    names: [Isaude, Corvin, Pell, Thessaly, Ambrose, Nuala, Erasmus, Yevane, Blot, Doctor Orrery]
    stat_lines:
      - {might: -1, speed: 0, wits: 2, charm: 1}
      - {might: -1, speed: 1, wits: 2, charm: 0}
      - {might: 0, speed: 1, wits: 2, charm: -1}
    health: 17 + might
    damage_die: d4
    load: 7 + might
    numbers: {gold: 15}
    gear: [{name: ash staff, damage: d4, weight: 1, tags: [medium, magical]}, *rations]
    gear_choices: [{text: In your satchel, options: [*wand, *salve, *bandages]}]
    spells:
      - {name: Candle, grade: 0, school: common, note: A light that follows your hand.}
      - {name: Unlatch, grade: 1, school: technical, note: A lock or knot comes undone.}
      - {name: Cinder Lance, grade: 2, school: destruction, damage: 2d6, note: A rod of fire strikes one enemy.}
    moves: [well-read, spell-it-out, spellbook]
    later_moves: [steady-voice, mend, draw-the-line, read-the-makers-hand]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - black fingertips / no eyebrows / three pairs of spectacles
          - a college gown with the badge cut off / a scorched apron / notes up both arms
          - corrects inscriptions / reads while walking / talks to the staff
      - id: runewright_deep
        name: Deep moves
        kind: list
        text: After your fifth improvement, an improvement can buy one of these.
        when: improvements >= 5
        pick: 0
        options:
          - {moves: [red-ink]}
          - {moves: [strike-out-a-name]}
          - {moves: [fine-print]}
    tie_questions:
      - text: Which of you has a rune of mine on your skin, and what did I tell you that it does?
      - text: Which of you was there when I got a word wrong?
      - text: Which of you have I found named in a very old book?
    improvements:
      - *stat
      - *health
      - *own-move
      - *any-move
      - *own-perk
      - *listed-perk
      - {text: Two more spells for your spellbook, stacks: 4,
         effects: [{do: tick, section: grimoire}, {do: tick, section: grimoire}]}
      - text: "A staff of your own writing: d8, medium, magical"
        effects: [{do: gear, gear: {name: graven staff, damage: d8, weight: 1, tags: [medium, magical]}}]
      - text: A deep move
        when: improvements >= 5
        stacks: 3
        effects: [{do: tick, section: runewright_deep}]
      - *retire

  - id: beastkeeper
    name: The Beastkeeper
    text: >-
      No sensible animal would follow you down a hole, and one does. It fights for you and scouts for you as far as it
      trusts you, and it remembers every time that you got it hurt.
    names: [Tamsin, Rook, Eskil, Briar, Halla, Joss, Mabry, Ulla, Teague, Burr]
    stat_array: [2, 1, 0, -1]
    health: 19 + might
    damage_die: d6
    load: 9 + might
    numbers: {gold: 8}
    gear: [*leathers, *rations, *torches]
    gear_choices:
      - text: Your weapon
        options:
          - {name: yew bow, damage: d8, weight: 2, tags: [ranged]}
          - {name: boar spear, damage: d8, weight: 2, tags: [medium]}
    spells: [{name: Whistle, grade: 0, school: natural, note: Your beast hears you through any depth of rock.}]
    moves: [set-on, half-your-supper]
    later_moves: [go-and-see, two-sides-at-once, know-it-by-its-leavings, easy-now]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - weathered / freckled / bitten more than once
          - a coat covered in hair / a poacher's cloak / a royal kennel's livery
          - looks at nobody / sniffs the air / says “we” for “I”
      - id: beastkeeper_deep
        name: Deep moves
        kind: list
        text: After your fifth improvement, an improvement can buy one of these.
        when: improvements >= 5
        pick: 0
        options:
          - {moves: [faithful]}
          - {moves: [one-pack]}
          - {moves: [one-mind]}
    tie_questions:
      - text: Which of you does my beast like better than me, and what have you been feeding it?
      - text: Which of you does it growl at, and do you know why?
      - text: Which of you helped me to steal it?
    improvements:
      - *stat
      - *health
      - *own-move
      - *any-move
      - *own-perk
      - *listed-perk
      - {text: Teach your beast another trick, stacks: 3, effects: [{do: tick, section: tricks}]}
      - text: Your beast grows, and has +5 health
        stacks: 2
        effects:
          - {do: adjust, on: companion, field: health_max, by: 5}
          - {do: adjust, on: companion, field: health, by: 5}
      - {text: Barding gives your beast +1 armor, effects: [{do: improve, numbers: {companion.armor: 1}}]}
      - text: A deep move
        when: improvements >= 5
        stacks: 3
        effects: [{do: tick, section: beastkeeper_deep}]
      - *retire

  - id: lamplighter
    name: The Lamplighter
    text: >-
      Your god is very small, and lives in your lantern. You are its whole church. It heals your friends and burns what
      hunts them for as long as the oil lasts, and it has opinions about everything.
    names: [Sister Ember, Tobit, Clemency, Anselm, Mirren, Brother Wick, Perpetua, Lorne, Idony, Gale]
    stat_array: [2, 1, 0, -1]
    health: 18 + might
    damage_die: d6
    load: 9 + might
    numbers: {gold: 6}
    gear: [{name: the lamp, weight: 1, note: It has never gone out.}, *leathers, *rations]
    gear_choices:
      - text: Your weapon
        options:
          - {name: lamp pole, damage: d6, weight: 2, tags: [medium, magical]}
          - {name: bell hammer, damage: d8, weight: 2, tags: [slow]}
    spells: [{name: Hearth, grade: 0, school: creation, note: A small fire burns all night on bare stone.}]
    moves: [trim-the-wick, warm-hands, lift-the-lamp]
    later_moves: [burn-it-clean, light-them-home, a-lick-of-flame, it-gutters-at-lies]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - singed / serene / short of sleep
          - home-made vestments / a miner's jacket / a greater god's robes, dyed
          - a brass ship's lantern / a turnip with a face / a jar on a string
      - id: small_god
        name: Your god
        kind: list
        pick: 1
        options:
          - id: thresholds
            text: ___, god of doorsteps, who forbids you to enter without knocking. +1 to defend.
            modifiers: [{amount: 1, moves: [defend]}]
          - id: lost-things
            text: ___, god of lost things, who forbids you to keep what has an owner. +1 to discern realities.
            modifiers: [{amount: 1, moves: [discern-realities]}]
          - id: last-embers
            text: ___, god of last embers, who forbids you to leave anyone behind. +1 to endure.
            modifiers: [{amount: 1, moves: [endure]}]
          - id: grudges
            text: ___, god of small grudges, who forbids you to forgive. +2 damage when you lift the lamp.
            modifiers: [{alters: inflicted, amount: 2, moves: [lift-the-lamp]}]
      - id: lamplighter_deep
        name: Deep moves
        kind: list
        text: After your fifth improvement, an improvement can buy one of these.
        when: improvements >= 5
        pick: 0
        options:
          - {moves: [relight]}
          - {moves: [noon-underground]}
          - {moves: [a-growing-faith]}
    tie_questions:
      - text: Which of you has my god taken a liking to, and how does it show?
      - text: Which of you once prayed to it, when you thought that I was asleep?
      - text: Which of you thinks that it is only a lamp?
    improvements:
      - *stat
      - *health
      - *own-move
      - *any-move
      - *own-perk
      - *listed-perk
      - {text: "Your god takes on another duty, and another rule", stacks: 2, effects: [{do: tick, section: small_god}]}
      - &a-spellbook {text: A spellbook, unless: "knows:spellbook", effects: [{do: learn, move: spellbook}]}
      - text: A deep move
        when: improvements >= 5
        stacks: 3
        effects: [{do: tick, section: lamplighter_deep}]
      - *retire

  - id: balladeer
    name: The Balladeer
    text: >-
      Somebody has to get this down. You follow dangerous people into terrible places and turn what they do into verses.
      Sung back at the right moment, a verse makes them as good as you said they were.
    names: [Florian, Merrily, Dace, Oriel, Pip, Lisandre, Hob, Calloway, Linnet, Anonymous]
    stat_array: [2, 1, 0, -1]
    health: 17 + might
    damage_die: d4
    load: 8 + might
    numbers: {gold: 12}
    gear: [*dagger, *leathers, *rations]
    gear_choices:
      - text: Your instrument
        options:
          - {name: iron-backed lute, damage: d6, weight: 2, tags: [medium, magical]}
          - {name: bone flute, damage: d4, tags: [fast, magical]}
    spells: [{name: Sour Note, grade: 1, school: common, damage: d6, note: One enemy's teeth ring.}]
    moves: [get-it-down, remind-them-who-they-are]
    later_moves: [pass-the-hat, a-rhyme-for-your-face, theres-a-song-about-that, something-slow]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - handsome and aware of it / owlish / a ruin with a wonderful voice
          - last year's court fashion / patches of every colour / an enormous hat
          - counts syllables on their fingers / takes notes in a fight / cries easily
      - id: balladeer_deep
        name: Deep moves
        kind: list
        text: After your fifth improvement, an improvement can buy one of these.
        when: improvements >= 5
        pick: 0
        options:
          - {moves: [not-how-it-ends]}
          - {moves: [all-join-in]}
          - {moves: [they-sing-it-here-too]}
    tie_questions:
      - text: Which of you is famous for something that I made up?
      - text: Which of you has made me swear to leave one thing out of the song?
      - text: Which of you got me out of town after my last performance?
    improvements:
      - *stat
      - *health
      - *own-move
      - *any-move
      - *own-perk
      - *listed-perk
      - *a-spellbook
      - text: A patron, who pays 80 gold and wants a song about one particular place
        stacks: 2
        effects:
          - {do: adjust, field: gold, by: 80}
          - {do: ask, store: rumours, text: "Who is {mover}’s patron, and where must the song be set?"}
      - text: A deep move
        when: improvements >= 5
        stacks: 3
        effects: [{do: tick, section: balladeer_deep}]
      - *retire

  - id: prizefighter
    name: The Prizefighter
    text: >-
      Forty bouts, and you lost only the one that you were paid to. Now you punch things that have no name for it. You
      need no weapon, just an audience: build up the roar, and spend it all on one famous blow.
    names: [Big Agnes, Mallet, Dov, The Countess, Ferro, Knuckle Tom, Zenobia, Ox, Little Sorrow, Bex]
    stat_array: [2, 1, 0, -1]
    health: 22 + 2 * might
    damage_die: d10
    load: 8 + might
    numbers: {gold: 5}
    gear: [{name: champion's belt, weight: 1, note: The jewels are glass.}, *rations]
    gear_choices: [{text: From your old corner, options: [*bandages, *salve]}]
    moves: [work-the-crowd, the-one-they-came-to-see]
    later_moves: [is-that-all, over-the-ropes, mostly-scar, ringcraft]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - huge / small and all wire / gone a little soft
          - a silk robe with your name on it / a mask / tattoos of everyone that you beat
          - gold teeth / few teeth / a gentle voice
      - id: ring_style
        name: How you fight
        kind: list
        pick: 1
        options:
          - id: wrestler
            text: You wrestle. +1 to overpower or endure.
            modifiers: [{amount: 1, moves: [overpower, endure]}]
          - {id: dancer, text: You are hard to hit. You have +1 armor., modifiers: [{alters: armor, amount: 1}]}
          - id: villain
            text: You play the villain, and love to be booed. +1 to work the crowd.
            modifiers: [{amount: 1, moves: [work-the-crowd]}]
      - id: prizefighter_deep
        name: Deep moves
        kind: list
        text: After your fifth improvement, an improvement can buy one of these.
        when: improvements >= 5
        pick: 0
        options:
          - {moves: [beat-the-count]}
          - {moves: [title-bout]}
          - {moves: [stone-hands]}
    tie_questions:
      - text: Which of you lost everything on the fight that I threw?
      - text: Which of you stitches me up, and what do you say while you do it?
      - text: Which of you once knocked me down?
    improvements:
      - *stat
      - *health
      - *own-move
      - *any-move
      - *own-perk
      - *listed-perk
      - {text: Another way to fight, stacks: 2, effects: [{do: tick, section: ring_style}]}
      - text: "Iron knuckles: d10, fast, piercing"
        when: improvements >= 3
        effects: [{do: gear, gear: {name: iron knuckles, damage: d10, weight: 1, tags: [fast, piercing]}}]
      - text: A deep move
        when: improvements >= 5
        stacks: 3
        effects: [{do: tick, section: prizefighter_deep}]
      - *retire

  - id: returned
    name: The Returned
    text: >-
      You died on your last delve, and something down there offered you a loan. It will always lend you more. When the
      debt comes due it takes a piece of you, and the worst part is how well you get on without it.
    names: [Late Edric, Morwen, Ash, Lazar, Nobody, Sexton, Ione, Twice, Pale Hanne, Corbel]
    stat_array: [2, 1, 0, -1]
    health: 16 + might
    damage_die: d8
    load: 9 + might
    numbers: {gold: 2}
    gear: [{name: the armor that you died in, armor: 1, weight: 2}, *torches]
    gear_choices:
      - text: Your weapon
        options:
          - {name: gravedigger's spade, damage: d8, weight: 2, tags: [slow]}
          - {name: the knife that did it, damage: d6, weight: 1, tags: [fast, magical]}
    spells: [{name: Snuff, grade: 0, school: destruction, note: Every ordinary flame in the room goes out.}]
    moves: [borrow, cold-hand]
    later_moves: [shop-talk, lie-very-still, done-this-before, coins-for-the-ferry]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - grey / waxen / perfectly healthy, on one side
          - a scarf that never comes off / burial clothes / hair that is always wet
          - forgets to blink / eats to be polite / dogs leave the room
      - id: lender
        name: The Lender
        private: true
        text: Only you and the GM know what it is, and what you promised.
        suggestions:
          - a drowned queen / a polite voice in a well / the dungeon itself
          - I promised to bring it a certain person / to open a certain door / I didn't listen to the terms
      - id: returned_deep
        name: Deep moves
        kind: list
        text: After your fifth improvement, an improvement can buy one of these.
        when: improvements >= 5
        pick: 0
        options:
          - {moves: [the-short-way]}
          - {moves: [put-it-on-their-account]}
          - {moves: [read-the-terms]}
    tie_questions:
      - text: Which of you left me for dead, and were you right to?
      - text: Which of you spoke at my funeral, and what did you say?
      - text: Which of you has heard the Lender talking through me as I sleep?
    improvements:
      - *stat
      - *health
      - *own-move
      - *any-move
      - *own-perk
      - *listed-perk
      - *a-spellbook
      - text: Win back something that the Lender took
        when: forfeits > 0
        stacks: 3
        effects: [{do: tick, section: forfeits, clear: true}]
      - text: A deep move
        when: improvements >= 5
        stacks: 3
        effects: [{do: tick, section: returned_deep}]
      - *retire

reference:
  - title: Turns
    text: >-
      Each time that you post as your character in a scene, you take a turn. A move that keeps your turn doesn't count
      its post. After one that ends your turn, you can make no other in that post.
  - title: Gear and load
    text: >-
      You deal your weapon's damage. Bare-handed, or with something that is not a weapon, you deal your playbook's
      damage die. Your best armor counts, and a shield adds to it. If what you carry weighs more than your load, you
      take −1 to defy danger, flee and sneak.
  - title: Magic
    text: >-
      Anyone can cast a spell that they know, and anyone can buy a spellbook. A spell has a school and a grade from 0 to
      4, which comes off the roll. Common spells are everyday tricks, technical ones move and measure things, creation
      makes and mends, destruction burns and breaks, and natural ones call on what lives or lies underground. To make up
      a spell, agree its grade with the GM and add it to your sheet. Damage of d4 is grade 0, d8 is grade 1, 2d6 is
      grade 2, 3d6 is grade 3 and 5d6 is grade 4.
  - title: Enemies and treasure
    text: >-
      Give each enemy a type, so that a weakness found in one applies to the rest. Vermin have about 4 health and deal
      d4. A soldier has 8 health and 1 armor, and deals d6. A brute has 16 health and 1 armor, and deals d10. The thing
      at the bottom has 40 health and 3 armor, and deals 2d8. A delve should pay each delver about 30 gold at first, and
      about 100 once they have deep moves.

rulings:
  - The sheet's headings were lost, so the names of the moves are ours.
  - Turns are counted in posts, for each character and each scene.
  - XP is ours. The GM awards each PC some when a session ends, and every tenth XP earns an improvement.
  - The social moves are hustling, negotiating and parleying.
  - When a type has found your weakness, all of its damage ignores your armor, not only the +3.
  - At a table that plays by post, keeping your turn means that the post doesn't count as one.
  - Overpowering twice rolls the damage twice, and halves each.
  - On a miss to endure, the GM says whether the damage lands.
  - Armor counts against the damage that you endure, and against what you turn back.
  - A PC at 0 health is down, and the GM says what becomes of them.
  - The sheet mentions perks, debilities and spells, and lists none. The lists and the prices are ours.
  - Ancestries, bonds, load and damage dice are ours too, as is clearing a debility when you rest on a 10+.
  - For a character with no playbook, the GM writes a debility down instead of marking a box.
