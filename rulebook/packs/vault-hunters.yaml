format: 1
id: vault-hunters
name: Vault Hunters
text: Loud guns, cheap resurrection and treasure on a planet that hates you.
credit: >-
  For a fan-made hack of Apocalypse World and Dungeon World in the style of Gearbox Software's Borderlands.
  The mechanics follow one table's rules. The wording and the playbooks are Postapoc's own.
licence: MIT
theme: orbit

gm:
  principles:
    - Make everything on this planet loud, hungry or for sale.
    - Give every boss a name, a title card and one ridiculous habit.
    - Death is cheap, so threaten what can't respawn. Go for their loot, their friends and their pride.
    - Put something shiny in plain sight, in the worst possible place.
    - Let the hunters be as good as they think they are.
    - Dangle each hunter's Vice in front of them at least once a mission.
    - Play the jokes straight. Everyone here means it.
    - Behind each bandit problem, put a company that is making money from it.
    - Ask the players what they have heard about a place, and make most of it true.
  moves:
    - Deal damage, as the enemy's weapon says.
    - Run a gun out of ammo.
    - Send in another wave, with a bigger one at the back.
    - Have something burst out of the ground.
    - Blow up their cover, their ride or the floor.
    - Split them up, just as someone goes down.
    - Let a rival get to the loot first.
    - Have the villain call up to gloat.
    - Let the robot help.
    - Knock out the nearest respawn station or vending machine.
    - Offer just what their Vice wants, at a price.
    - Change the job halfway through, but not the pay.

threat_kinds:
  - id: corporation
    name: Corporation
    impulse: To turn the planet into a quarterly figure
    moves:
      - Put a price on their heads, with a loyalty scheme.
      - Drop fresh troops from orbit.
      - Field-test something on a town.
      - Change the terms of their respawn plan.
  - id: bandit-clan
    name: Bandit clan
    impulse: To be the loudest thing for miles
    moves:
      - Arrive in something that should not drive.
      - Steal the thing that they need, and worship it.
      - Throw a bigger cousin at them.
      - Set fire to everything, themselves included.
  - id: rival-hunter
    name: Rival hunter
    impulse: To get there first and be seen to
    moves:
      - Leave an empty chest with a note in it.
      - Take the credit on every channel.
      - Propose an even split.
      - Lead something huge towards them.
  - id: wildlife
    name: Wildlife
    impulse: To eat it, or nest in it
    moves:
      - Burst out of the ground.
      - Swallow the objective.
      - Moult into something worse.
      - Call its mother.
  - id: rogue-machine
    name: Rogue machine
    impulse: To be helpful, at any cost in lives
    moves:
      - Lock the doors for their safety.
      - Build more of itself.
      - Take over a shield or a gun.
      - Ask them to rate the experience.
  - id: vault
    name: Vault
    impulse: To be opened
    moves:
      - Light up another piece of the key.
      - Wake a guardian.
      - Bend gravity, time or someone’s mind.
      - Tell everyone on the planet where it is.

name_lists:
  - id: locals
    name: Locals
    names: [
      Arlo Dune, Bonnie Sprocket, Cactus Pete, Doc Maybe, Elbows, Fern Ratchet, Gus Lugnut, Honest Lil, Jubal,
      Ma Voltage, Nine-Toe Nell, Otis Crater, Pickle, Sheriff Dot, Tumbleweed, Uncle Refund
    ]
  - id: bandits
    name: Bandits
    names: [
      Baron Kneecap, Captain Tetanus, Chewtoy, Dave the Unwashed, Facepunch, Gravy, Hot Mess, King Muffler,
      Little Arson, Meat Piano, Nosebleed, Queen Shrapnel, Screaming Todd, Spleen, Two Hats, Wet Dynamite
    ]
  - id: suits-and-machines
    name: Suits and machines
    names: [
      Auditor Voss, Brand Manager Kell, Chairwoman Sloane, Director Pryce, HELP-R, Intern Twelve, Legal, MOP-9,
      Officer Friendly, Regional Greg, SMIL-E, Unit Patience, Vice President Hale, Warranty
    ]

move_groups:
  - {id: basic, name: Basic moves}
  - {id: special, name: Special moves}
  - {id: loot, name: Loot and money}
  - {id: class, name: Starting moves, text: Each playbook begins with its own.}
  - {id: advanced, name: Advanced moves, text: "From level 2. Pick among your playbook's and those for any hunter."}
  - {id: class-mod, name: Class mods, text: "Hardware that suits how you fight, on offer at levels 3, 5, 7 and 9."}
  - {id: true-hunter, name: True Vault Hunter moves, text: From level 6.}

stats:
  - {id: cool, name: Cool, max: 6, text: Calm in a crisis.}
  - {id: hard, name: Hard, max: 6, text: Strong and tough.}
  - {id: hot, name: Hot, max: 6, text: Loved or at least listened to.}
  - {id: sharp, name: Sharp, max: 6, text: Clever and a good shot.}
  - {id: weird, name: Weird, max: 6, text: In tune with this absurd planet.}

tracks:
  - {id: ammo, name: Ammo, reloads: true, text: Buying any makes an emptied gun usable again.}
  - {id: cash, name: Cash, text: Counted in greasy wads. Go Shopping lists what it buys.}

ties:
  - id: hx
    name: History
    text: What you have been through with another PC. It stops at 4, which pays 1 XP when the mission ends.
    min: -3
    max: 4
    at_session_end: {at: 4, to: 1}
    asked_on_joining: true

conditions:
  - {id: down, name: Down, pickable: false, text: At 0 health and fighting for your life. You can't spend hold.}

texts:
  - {id: look, name: Look, kinds: [pc, npc]}

sections:
  - &vice
    id: vice
    name: Vice
    text: The habit that gets you into trouble. When it does, you mark 1 XP at the mission's end.
    suggestions: [I take more than my share / I shoot before the talking is over / I bet on everything]
  - &drive
    id: drive
    name: Drive
    text: What you came to this planet for. When you act on it, you mark 1 XP at the mission's end.
    suggestions: [Get rich enough to leave / Become a legend / Ruin the company that ruined my home]

tags:
  - {id: gun, name: gun, kind: mechanical, text: For exchanging fire. Any other weapon is for going in swinging.}
  - {id: spray, name: spray, kind: mechanical, text: +1 damage when you shoot back with covering fire.}
  - {id: vladof, name: Vladof, kind: maker, text: "Spend up to 3 ammo for +1 to the roll each, hit or miss."}
  - {id: tediore, name: Tediore, kind: maker,
     text: "Spend 1 ammo, hit or miss, to throw it for +3 damage. A new one forms in your hand. Always on sale, cheap."}
  - {id: hyperion, name: Hyperion, kind: maker, text: "On a 12+, spend 1 ammo to exchange fire again at once."}
  - {id: corrosive, name: corrosive, kind: element, effect: ap, text: Its damage ignores armor.}
  - {id: incendiary, name: incendiary, kind: element, effect: burn,
     text: "It sets things alight, and deals +1 damage to anyone who is weak to it."}
  - {id: rare, name: rare, kind: rarity, text: It sells for 6 cash.}
  - {id: red-text, name: Red Text, kind: rarity, text: "One of a kind, with a trick of its own. It sells for 15 cash."}
  - {id: silencing, name: silencing, kind: Red Text, text: "Spend 1 ammo as you fire. A hit stuns them."}
  - {id: thirsty, name: thirsty, kind: Red Text, text: "Spend 1 ammo as you fire. A hit heals you 1d6."}
  - {id: lucrative, name: lucrative, kind: Red Text, text: "Spend 1 ammo as you fire. A hit gains you 1d4 cash."}
  - {id: breaching, name: breaching, kind: Red Text, text: "Spend 1 ammo as you fire. A hit empties their shield."}
  - {id: bouncing, name: bouncing, kind: Red Text, text: "Spend 1 ammo as you fire. A hit deals 1d8 to a second enemy."}
  - {id: reckless, name: reckless, kind: Red Text, text: "Spend 1 ammo as you fire, for +8 damage. You take 1d6."}

harm:
  word: damage
  text: Your shield soaks up damage until it is empty. Whatever gets past it, less your armor, comes off your health.
  unarmed: 1
  health: {shields: true, last_stand: {stat: cool, on_failure: respawn}}

advancement:
  levels:
    - {xp: 7, effects: [{do: pick-stat}, &advanced {do: learn, groups: [advanced], own_or_common: true}]}
    - xp: 15
      effects:
        - &mod-or-advanced
          do: choose
          options:
            - &a-mod {text: A class mod, effects: [{do: learn, groups: [class-mod], own_or_common: true}]}
            - &an-advanced {text: An advanced move, effects: [*advanced]}
    - {xp: 24, effects: [*advanced]}
    - {xp: 34, effects: [*mod-or-advanced]}
    - xp: 45
      effects:
        - {do: note, text: True Vault Hunter moves are now open to you.}
        - {do: pick-stat}
        - &advanced-or-true
          do: choose
          options:
            - *an-advanced
            - &a-true
              text: A True Vault Hunter move
              effects: [{do: learn, groups: [true-hunter], own_or_common: true}]
    - {xp: 57, effects: [&any-of-three {do: choose, options: [*a-mod, *an-advanced, *a-true]}]}
    - {xp: 70, effects: [*advanced-or-true]}
    - {xp: 84, effects: [*any-of-three]}
    - {xp: 100, effects: [{do: note, text: That is the highest level.}, {do: pick-stat}, *advanced-or-true]}

session:
  start: [{move: a-word-from-our-sponsor}, {move: fresh-off-the-press}]
  end: [{move: mission-end}, {move: mission-review, run: once}]

moves:
  - id: aid
    name: Aid
    groups: [basic]
    aliases: [Help]
    trigger: When you help another PC who is making a roll.
    target: &another-pc {need: required, pc: true}
    roll: &history {add: [{label: History, amount: hx}]}
    results:
      strong: {text: They take +1 to their roll., effects: [{do: assist, amount: 1}]}
      weak:
        text: They take +1 to their roll, and you face danger, payback or a price.
        effects:
          - {do: assist, amount: 1}
          - &cost {do: remind, text: "Name the danger, payback or price that {mover} faces."}

  - id: interfere
    name: Interfere
    groups: [basic]
    trigger: When you get in the way of another PC's roll.
    target: *another-pc
    roll: *history
    results:
      strong: {text: They take −2 to their roll., effects: [{do: assist, amount: -2}]}
      weak:
        text: They take −2 to their roll, and you face danger, payback or a price.
        effects: [{do: assist, amount: -2}, *cost]

  - id: assess-loot
    name: Assess Loot
    groups: [basic]
    trigger: When you look over something that you have picked up.
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - {asks: gm, text: "Who made it, what is it, and what would it fetch?"}
      - {asks: gm, text: What can it do that isn't obvious?}
      - {text: It suits someone else. You say who., effects: [{do: ask, who: mover, text: Who gets it?}]}
    results:
      strong:
        text: You learn its price and all that it can do.
        effects: [{do: ask, text: "What is {mover}’s find worth, and what can it do?"}]
      weak: {text: You learn one thing about it., effects: [{do: choose}]}
      miss: {text: You have no idea what it is.}

  - id: demand
    name: Demand What You Want
    groups: [basic]
    trigger: When you offer or withhold something that an NPC needs or wants, to make them do as you say.
    roll: {stats: [hot]}
    options:
      - text: They want proof that you are good for it, on the spot.
      - text: They say that they believe you, and bug your comms.
      - text: They have brought in a third party.
    results:
      strong: {text: "They agree, once you give a promise that they name. Nothing makes you keep it."}
      weak: {text: "They agree, once you give a promise that they name, but there is a snag.", effects: [{do: choose}]}

  - id: exchange-fire
    name: Exchange Fire
    groups: [basic]
    aliases: [Shoot]
    trigger: When you open up on someone with a gun.
    text: You need at least 1 ammo. A gun's maker or its Red Text may let you spend ammo for more, as its tags say.
    attack: true
    target: {need: required}
    weapon: {tags: [gun], need: required}
    requires:
      - {when: ammo > 0, otherwise: "{mover} has no ammo. Buy some, or wrangle weirdness to find a vendor in a pinch."}
    costs:
      - {when: "weapon:vladof", id: burst, track: ammo, max: 3, roll: 1}
      - {when: "weapon:tediore", id: thrown, track: ammo, max: 1, damage: 3}
      - {when: "weapon:reckless", id: reckless, track: ammo, damage: 8}
      - {when: "weapon:red-text", id: trick, track: ammo}
    roll: {stats: [sharp]}
    always:
      - {do: group, when: "paid:thrown", effects: [{do: note, text: "{mover} hurls the gun, which explodes."}]}
      - {do: harm, when: "paid:reckless", on: mover, by: nobody, amount: 1d6, label: recoil}
    options:
      - {text: "You break cover for the shot, and they may hit back.", effects: [{do: exposed}]}
      - {text: "You only wing them: −1d4 damage.", effects: [{do: tally, label: winged, inflict: -1d4}]}
      - {text: "It takes a lot of bullets: −1 ammo.", cost: {ammo: 1}}
      - {when: "paid:thrown", text: The gun you threw goes off somewhere you didn't mean it to.}
    lists:
      press:
        - text: "Press the attack: +1d4 damage, and they may hit back."
          effects: [&press {do: tally, label: pressed, inflict: 1d4}, {do: exposed}]
      jam:
        - {text: "The gun runs dry, and is useless until ammo is bought.", effects: [{do: weapon, how: empty}]}
    results:
      strong:
        text: You deal your gun's damage.
        effects:
          - do: group
            when: total >= 12
            effects:
              - do: call
                when: "weapon:hyperion"
                move: exchange-fire
                optional: true
                cost: {ammo: 1}
                text: "{mover} may spend 1 ammo to exchange fire again at once."
          - {do: choose, list: press, may: true}
          - &shot-lands
            do: group
            effects:
              - do: group
                when: "paid:trick"
                effects:
                  - {do: adjust, when: "weapon:breaching", on: target, field: shield, to: 0}
                  - {do: condition, when: "weapon:silencing", on: target, condition: stunned}
                  - {do: heal, when: "weapon:thirsty", amount: 1d6}
                  - {do: adjust, when: "weapon:lucrative", field: cash, by: 1d4}
                  - {do: call, when: "weapon:bouncing", move: bounce, optional: true}
              - {do: harm}
      weak: {text: "You deal your gun's damage, with a snag.", effects: [{do: choose}, *shot-lands]}
      miss:
        text: The GM makes a move, which may be that your gun runs dry.
        effects: [{do: remind}, {do: choose, when: "has:weapon", who: gm, list: jam, may: true}]

  - id: go-in-swinging
    name: Go In Swinging
    groups: [basic]
    aliases: [Melee]
    trigger: When you fight someone at arm's length.
    attack: true
    target: {need: required}
    weapon: {without: [gun]}
    costs: [{when: "knows:see-red", track: fury, max: 3, damage: 2}]
    roll: {stats: [hard]}
    always: [{do: group, when: "knows:see-red", effects: [{do: adjust, when: total <= 9, field: fury, by: 1}]}]
    options:
      - {text: "Press the attack: +1d4 damage, and they may hit back.", effects: [*press, {do: exposed}]}
    results:
      strong: {text: You deal your melee damage., effects: [{do: choose, may: true}, {do: harm}]}
      weak: {text: "You deal your melee damage, and they hit back.", effects: [{do: harm}, {do: exposed}]}

  - id: covering-fire
    name: Provide Covering Fire
    groups: [basic]
    aliases: [Covering Fire]
    trigger: When you shoot to draw the enemy's attack off a friend and onto yourself.
    text: While you keep it up, you can spend hold whenever they are attacked.
    target: {role: ally}
    weapon: {tags: [gun]}
    roll: {stats: [cool]}
    options:
      - text: The attack comes at you instead.
        needs: [{role: ally, optional: true}]
        effects: [{do: bonus, on: ally, alters: redirect, until: scene}]
      - text: The attack's damage or effect is halved.
        needs: [{role: ally, optional: true}]
        effects: [{do: bonus, alters: halve, until: scene}]
      - text: An ally takes +1 forward against the attacker.
        needs: [{role: ally}, {role: target, optional: true}]
        effects: [{do: bonus, on: ally, amount: 1, against: target}]
      - text: The attacker takes the higher of your Hard and Sharp as damage, +1 with a spray gun.
        needs: [{role: target}]
        effects:
          - {do: tally, when: "weapon:spray", label: spray, inflict: 1}
          - {do: harm, amount: "max(hard, sharp)", label: return fire}
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Hold 1., effects: [{do: hold, amount: 1}]}

  - id: read-a-person
    name: Read a Person
    groups: [basic]
    trigger: When you study someone as you deal with them.
    roll: {stats: [cool]}
    options:
      - {asks: target, text: Are they being honest?}
      - {asks: target, text: What do they feel underneath?}
      - {asks: target, text: What do they mean to do?}
      - {asks: target, text: What do they hope that I will do?}
      - {asks: target, text: What would it take to make them do as I want?}
    results:
      strong: {text: "Hold 3, to spend on questions.", effects: [{do: hold, amount: 3}]}
      weak: {text: "Hold 1, to spend on a question.", effects: [{do: hold, amount: 1}]}

  - id: situational-awareness
    name: Situational Awareness
    groups: [basic]
    trigger: When you size up a situation or look a place over.
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - {asks: gm, text: "How do I best get out, in or past?"}
      - {asks: gm, text: Which of my enemies could I most easily hurt?}
      - {asks: gm, text: Which of my enemies is the most dangerous?}
      - {asks: gm, text: What ought I to watch for?}
      - {asks: gm, text: What is my enemy's real position?}
      - {asks: gm, text: Who is truly running things?}
      - {asks: gm, text: What has been going on here lately?}
      - {asks: gm, text: What here is worth taking or using?}
    results:
      strong:
        text: The GM answers your questions. Take +1 each time you act on an answer.
        effects:
          - &on-the-answers {do: bonus, amount: 1, conditional: true, uses: ongoing, until: scene,
                             label: acting on the answers}
          - {do: choose, count: 3}
      weak:
        text: The GM answers your question. Take +1 each time you act on the answer.
        effects: [*on-the-answers, {do: choose}]

  - id: tell-trouble
    name: Tell Trouble to Get Slagged
    groups: [basic]
    trigger: When you push on through pressure or danger, say how.
    text: Roll Cool for nerve, Hard for muscle, Hot for charm, Sharp for brains, or Weird for sheer oddity.
    target: {need: none}
    roll: {stats: [any]}
    results:
      strong: {text: You pull it off.}
      weak:
        text: The GM offers you a poorer result, a steep price or a nasty choice.
        effects: [{do: remind, text: "Offer {mover} a poorer result, a steep price or a nasty choice."}]

  - id: wrangle-weirdness
    name: Wrangle Weirdness
    groups: [basic]
    trigger: When you are in a fix and count on the planet to cough up a helper, a crate or a vending machine.
    target: {need: none}
    roll: {stats: [weird]}
    options:
      - text: The thing is there, though somewhere awkward.
      - text: Your helper does the job just as you asked.
      - text: Nothing else gets broken.
      - text: There is no bill afterwards.
    results:
      strong: {text: "Help turns up, and it is about what you hoped for."}
      weak: {text: "Help turns up, and only what you choose is sure.", effects: [{do: choose, count: 2}]}
      miss:
        text: Help turns up, with all the complications that the GM cares to add.
        effects: [{do: remind, text: "Complicate the help that {mover} found."}]

  - id: got-your-back
    name: Got Your Back
    groups: [special]
    trigger: When you run into the line of fire to pick up an ally who is down.
    text: Whatever you roll, you gain 1 History with them.
    target: *another-pc
    requires:
      - {when: "target-is:down", otherwise: "{target} isn’t down. This move is for an ally at 0 health."}
      - {unless: "is:down", otherwise: "{mover} is down too, and must get up before helping anyone."}
    roll: {stats: [cool]}
    always: [{do: tie, tie: hx}]
    options:
      - {text: They are back up with half their health., effects: [&pick-up {do: revive, on: target}]}
      - {id: unhurt, text: You get away without a scratch.}
    results:
      strong: {text: "They are back up with half their health, and you are unhurt.", effects: [*pick-up]}
      weak:
        text: You either get them up or get away unhurt.
        effects: [{do: choose}, {do: remind, unless: "picked:unhurt", text: "{mover} is hurt in the rescue. Say how."}]
      miss: {text: You are too late. They respawn., effects: [{do: run, move: respawn, on: target}]}

  - id: reputation
    name: Preceded by Reputation
    groups: [special]
    aliases: [Reputation]
    trigger: When you come back to a settled place where you have caused havoc, or where havoc followed you.
    target: {need: none}
    roll: {stats: [hot]}
    options:
      - text: Whatever passes for the law wants you brought in.
      - text: There is a bounty on you.
      - text: What you did has landed someone you care about in trouble.
    results:
      strong: {text: "They all know your face, and the stories have grown."}
      weak: {text: "They all know your face, and the GM picks a complication.", effects: [{do: choose, who: gm}]}

  - id: recharge-shields
    name: Recharge Shields
    groups: [special]
    trigger: When you duck out of the fight to let your shield fill, say how.
    text: You make no other move in that post.
    alone: true
    requires: [{when: "has:shield-die", otherwise: "{mover} has no shield die. Give one under Details on the sheet."}]
    target: {need: none}
    outcome:
      text: You regain a roll of your shield die.
      effects: [{do: adjust, field: shield, by: shield_die}]

  - id: respawn
    name: Respawn
    groups: [special]
    trigger: When you lose the fight for your life. Nothing is added to this roll.
    listed: false
    target: {need: none}
    requires: [{when: health == 0, otherwise: "{mover} still has health. Respawning is for someone at 0."}]
    roll: {bonuses: false}
    always: [{do: revive, full: true}, {do: run, when: "knows:fresh-off-the-press", move: fresh-off-the-press}]
    options:
      - text: The station is close by.
      - text: The way back is quiet.
      - text: You still have all your things.
    results:
      strong: {text: "You step out of a nearby station, and are left in peace to get back."}
      weak: {text: "You step out of a station, and one thing has gone right.", effects: [{do: choose}]}
      miss:
        text: You step out of a station, and the GM says where and into what.
        effects: [{do: remind, text: "Say where {mover} respawns, and into what."}]

  - id: open-the-loot
    name: Open the Loot
    aliases: [Loot]
    groups: [loot]
    trigger: When the GM says that there is loot and you get to it first, say where it comes from.
    text: Add nothing for a body, 1 for a chest, 2 for a boss and 4 for a vault. Each find is rolled once.
    target: {need: none}
    inputs: [{id: source, label: It comes from, type: choice, choices: [body, chest, boss, vault], default: body}]
    roll:
      add:
        - {when: "input:source=chest", label: its source, amount: 1}
        - {when: "input:source=boss", label: its source, amount: 2}
        - {when: "input:source=vault", label: its source, amount: 4}
    bands:
      - {id: miss, name: Junk, max: 6, tone: miss}
      - {id: weak, name: Common, min: 7, max: 9, tone: weak}
      - {id: strong, name: Rare, min: 10, max: 12, tone: strong}
      - {id: jackpot, name: Red Text, min: 13, tone: strong}
    options:
      - {text: A common gun., effects: [&common-gun {do: run, move: common-gun}]}
      - {text: A shield., effects: [&new-shield {do: run, move: new-shield}]}
      - {text: 1d4 cash., effects: [{do: adjust, field: cash, by: 1d4}]}
      - {text: 2 ammo., effects: [{do: adjust, field: ammo, by: 2}]}
    lists:
      rare:
        - {text: A rare gun., effects: [&rare-gun {do: run, move: rare-gun}]}
        - {text: A shield and 1d4 cash., effects: [{do: adjust, field: cash, by: 1d4}, *new-shield]}
        - {text: 2d4 cash., effects: [{do: adjust, field: cash, by: 2d4}]}
    results:
      jackpot:
        text: It glows. You have found a Red Text gun.
        effects: [{do: run, move: red-text-gun}]
      strong: {text: You find something good., effects: [{do: choose, list: rare}]}
      weak: {text: You find something useful., effects: [{do: choose}]}
      miss:
        text: You find 1 cash, and trouble finds you.
        effects: [{do: adjust, field: cash, by: 1}, {do: remind}]

  - id: go-shopping
    name: Go Shopping
    aliases: [Buy]
    groups: [loot]
    trigger: When you have a vending machine or a dealer in front of you, and cash to spend.
    text: To find a machine in a pinch, wrangle weirdness first. Nobody sells Red Text.
    target: {need: none}
    options:
      - {text: 2 ammo (1 cash), stacks: 5, cost: {cash: 1}, effects: [{do: adjust, field: ammo, by: 2}]}
      - {text: A needle that heals 2d6 (2 cash), stacks: 3, cost: {cash: 2}, effects: [{do: heal, amount: 2d6}]}
      - text: A Tediore pistol, d6 (2 cash)
        cost: {cash: 2}
        effects: [{do: gear, gear: {name: disposable pistol, damage: d6, tags: [gun, tediore]}}]
      - {text: Whichever common gun is in stock (6 cash), cost: {cash: 6}, effects: [*common-gun]}
      - {text: Whichever shield is in stock (8 cash), cost: {cash: 8}, effects: [*new-shield]}
      - text: A buzz axe, d10 (10 cash)
        cost: {cash: 10}
        effects: [{do: gear, gear: {name: buzz axe, damage: d10}}]
      - {text: The rare gun of the day (20 cash), cost: {cash: 20}, effects: [*rare-gun]}
    outcome: {effects: [{do: choose, count: any, text: "What does {mover} buy?"}]}

  - id: sell-loot
    name: Sell Loot
    groups: [loot]
    trigger: When you feed a gun or a spare shield to a vending machine.
    text: Take what you sell off your sheet.
    target: {need: none}
    options:
      - {text: A Tediore pistol (1 cash), stacks: 5, effects: [{do: adjust, field: cash, by: 1}]}
      - {text: A common gun or a shield (2 cash), stacks: 5, effects: [{do: adjust, field: cash, by: 2}]}
      - {text: A rare gun (6 cash), stacks: 5, effects: [{do: adjust, field: cash, by: 6}]}
      - {text: A Red Text gun (15 cash), effects: [{do: adjust, field: cash, by: 15}]}
    outcome: {effects: [{do: choose, count: any, text: "What does {mover} sell?"}]}

  - id: common-gun
    name: A Common Gun
    groups: [loot]
    trigger: When you find or buy a common gun, the dice say which. It goes on your sheet.
    by: server
    roll: {bonuses: false}
    bands: &six-finds
      - {id: first, name: Found, max: 4, tone: strong}
      - {id: second, name: Found, min: 5, max: 6, tone: strong}
      - {id: third, name: Found, min: 7, max: 7, tone: strong}
      - {id: fourth, name: Found, min: 8, max: 8, tone: strong}
      - {id: fifth, name: Found, min: 9, max: 9, tone: strong}
      - {id: sixth, name: Found, min: 10, tone: strong}
    results:
      first:
        text: A pipe rifle (d10), with a sight made from a bottle.
        effects: [{do: gear, gear: {name: pipe rifle, damage: d10, tags: [gun]}}]
      second:
        text: A party popper (d8, Tediore, spray), still in its blister pack.
        effects: [{do: gear, gear: {name: party popper, damage: d8, tags: [gun, tediore, spray]}}]
      third:
        text: A chatterbox (d8, Vladof, spray). Somebody has taped the trigger down.
        effects: [{do: gear, gear: {name: chatterbox, damage: d8, tags: [gun, vladof, spray]}}]
      fourth:
        text: A middle manager (2d4, Hyperion), the pistol that comes with the job.
        effects: [{do: gear, gear: {name: middle manager, damage: 2d4, tags: [gun, hyperion]}}]
      fifth:
        text: A drain cleaner (d6, corrosive). Hold it by the dry end.
        effects: [{do: gear, gear: {name: drain cleaner, damage: d6, tags: [gun, corrosive]}}]
      sixth:
        text: A barbecue lighter (d10, incendiary), for large barbecues.
        effects: [{do: gear, gear: {name: barbecue lighter, damage: d10, tags: [gun, incendiary]}}]

  - id: rare-gun
    name: A Rare Gun
    groups: [loot]
    trigger: When you find or buy a rare gun, the dice say which. It goes on your sheet.
    by: server
    roll: {bonuses: false}
    bands: *six-finds
    results:
      first:
        text: A long goodbye (d12+1), a rifle taller than you are.
        effects: [{do: gear, gear: {name: long goodbye, damage: d12+1, tags: [gun, rare]}}]
      second:
        text: A family pack (2d6, Tediore), a shotgun with four barrels and no warranty.
        effects: [{do: gear, gear: {name: family pack, damage: 2d6, tags: [gun, rare, tediore]}}]
      third:
        text: A general strike (d10+1, Vladof, spray). Everything stops when it starts.
        effects: [{do: gear, gear: {name: general strike, damage: d10+1, tags: [gun, rare, vladof, spray]}}]
      fourth:
        text: An exit interview (d12, Hyperion), which thanks each target for their service.
        effects: [{do: gear, gear: {name: exit interview, damage: d12, tags: [gun, rare, hyperion]}}]
      fifth:
        text: A paint stripper (d10, corrosive), which also strips what the paint was on.
        effects: [{do: gear, gear: {name: paint stripper, damage: d10, tags: [gun, rare, corrosive]}}]
      sixth:
        text: A housewarming (2d6, incendiary, spray). It leaves a warm place where the house was.
        effects: [{do: gear, gear: {name: housewarming, damage: 2d6, tags: [gun, rare, incendiary, spray]}}]

  - id: red-text-gun
    name: A Red Text Gun
    groups: [loot]
    trigger: When you find a gun with a line of red writing on it, the dice say which. It goes on your sheet.
    text: Each has a trick of its own, which costs 1 ammo when you exchange fire, hit or miss.
    by: server
    roll: {bonuses: false}
    bands: *six-finds
    results:
      first:
        text: "The Last Word (d12+2), a revolver. “I wasn’t finished.” Its trick stuns whoever it hits."
        effects:
          - do: gear
            gear: {name: The Last Word, damage: d12+2, tags: [gun, red-text, silencing], note: I wasn’t finished.}
      second:
        text: "Mosquito (2d6+1), a machine pistol. “It only wants a little.” Its trick heals you 1d6 on a hit."
        effects:
          - do: gear
            gear: {name: Mosquito, damage: 2d6+1, tags: [gun, red-text, thirsty, spray], note: It only wants a little.}
      third:
        text: "The Rebate (d12+1), a rifle. “You may be owed money.” Its trick knocks 1d4 cash loose on a hit."
        effects:
          - do: gear
            gear: {name: The Rebate, damage: d12+1, tags: [gun, red-text, lucrative], note: You may be owed money.}
      fourth:
        text: "Doorbell (3d4+1), a shotgun. “Anybody home?” Its trick empties their shield before the damage lands."
        effects:
          - {do: gear, gear: {name: Doorbell, damage: 3d4+1, tags: [gun, red-text, breaching], note: "Anybody home?"}}
      fifth:
        text: "Plus One (2d8), a launcher. “Bring a friend.” On a hit, its trick deals 1d8 to a second enemy."
        effects:
          - {do: gear, gear: {name: Plus One, damage: 2d8, tags: [gun, red-text, bouncing], note: Bring a friend.}}
      sixth:
        text: "Bad Advice (2d8), a hand cannon. “Hold it closer.” Its trick adds 8 damage, and deals 1d6 to you."
        effects:
          - {do: gear, gear: {name: Bad Advice, damage: 2d8, tags: [gun, red-text, reckless], note: Hold it closer.}}

  - id: bounce
    name: Bounce
    groups: [loot]
    trigger: When you hit with the trick of a bouncing gun, name a second enemy.
    listed: false
    target: {need: required}
    weapon: {tags: [bouncing], need: required}
    outcome: {text: They take 1d8., effects: [{do: harm, amount: 1d8, label: bounce}]}

  - id: new-shield
    name: A New Shield
    groups: [loot]
    trigger: When you find or buy a shield, the dice say which. You may put it on in place of your own.
    text: It starts full. What it holds is set by your level on the day that you put it on.
    by: server
    roll: {bonuses: false}
    bands:
      - {id: first, name: Found, max: 5, tone: strong}
      - {id: second, name: Found, min: 6, max: 7, tone: strong}
      - {id: third, name: Found, min: 8, max: 10, tone: strong}
      - {id: fourth, name: Found, min: 11, tone: strong}
    results:
      first:
        text: A Hummingbird. It holds 4 + your level, and recharges d12.
        effects:
          - do: choose
            may: true
            options:
              - text: Put on the Hummingbird.
                effects:
                  - {do: adjust, field: shield_max, to: 4 + level}
                  - &fill-shield {do: adjust, field: shield, to: shield_max}
                  - {do: gear, gear: {name: shield, note: A Hummingbird.}, shield_die: d12}
      second:
        text: An Old Reliable. It holds 6 + your level, and recharges d8.
        effects:
          - do: choose
            may: true
            options:
              - text: Put on the Old Reliable.
                effects:
                  - {do: adjust, field: shield_max, to: 6 + level}
                  - *fill-shield
                  - {do: gear, gear: {name: shield, note: An Old Reliable.}, shield_die: d8}
      third:
        text: A Bank Door. It holds 10 + your level, and recharges d4.
        effects:
          - do: choose
            may: true
            options:
              - text: Put on the Bank Door.
                effects:
                  - {do: adjust, field: shield_max, to: 10 + level}
                  - *fill-shield
                  - {do: gear, gear: {name: shield, note: A Bank Door.}, shield_die: d4}
      fourth:
        text: A Golden Parachute. It holds 10 + your level, and recharges d10.
        effects:
          - do: choose
            may: true
            options:
              - text: Put on the Golden Parachute.
                effects:
                  - {do: adjust, field: shield_max, to: 10 + level}
                  - *fill-shield
                  - {do: gear, gear: {name: shield, note: A Golden Parachute.}, shield_die: d10}

  - id: mission-end
    name: Mission End
    groups: [special]
    trigger: When a mission ends, each hunter looks back on it. Having History 4 with anyone is worth 1 XP too.
    by: server
    options:
      - {text: My Vice got the better of me and made trouble (1 XP), effects: [&xp {do: adjust, field: xp, by: 1}]}
      - {text: I was true to my Drive (1 XP), effects: [*xp]}
    outcome: {effects: [{do: choose, count: any, text: "How did the mission go for {mover}?"}]}

  - id: mission-review
    name: Mission Review
    groups: [special]
    trigger: When a mission ends, the GM answers for the group. Each yes is 1 XP for every hunter.
    by: server
    options:
      - {text: They beat a foe worth naming, effects: [&all-xp {do: adjust, on: party, field: xp, by: 1}]}
      - {text: They came away with loot worth remembering, effects: [*all-xp]}
      - {text: Someone landed a good line in the middle of a move, effects: [*all-xp]}
      - {text: The annoying robot spoiled it all, effects: [*all-xp]}
    outcome: {effects: [{do: choose, who: gm, count: any, text: How did the mission go for the group?}]}

  # The Rigger

  - id: set-the-turret
    name: Set the Turret
    groups: [class]
    trigger: When you throw down your turret.
    text: Spend its hold at any time in the fight. Each attachment on your sheet is one more way to spend it.
    basic: false
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - {text: It shoots someone for 1d6., needs: [{role: target}], effects: [{do: harm, amount: 1d6, label: turret}]}
      - {text: It soaks up half of the next hit on you., effects: [{do: bonus, alters: halve, until: scene}]}
      - text: It fires a rocket at someone for 2d6 (1 scrap).
        when: "ticked:turret.rockets"
        cost: {scrap: 1}
        needs: [{role: target}]
        effects: [{do: harm, amount: 2d6, label: rocket}]
      - text: It darts an ally, who heals 1d6.
        when: "ticked:turret.darts"
        needs: [{role: ally}]
        effects: [{do: heal, on: ally, amount: 1d6}]
      - text: It tops up an ally's shield by 1d8.
        when: "ticked:turret.projector"
        needs: [{role: ally}]
        effects: [{do: adjust, on: ally, field: shield, by: 1d8}]
      - text: It coughs up 1 ammo for an ally.
        when: "ticked:turret.hopper"
        needs: [{role: ally}]
        effects: [{do: adjust, on: ally, field: ammo, by: 1}]
      - text: It lights up an enemy. Every hunter takes +1 forward against them.
        when: "ticked:turret.searchlight"
        needs: [{role: target}]
        effects: [{do: bonus, on: party, amount: 1, against: target, until: scene}]
      - text: It blows itself up, dealing 3d6 to someone. You lose the rest of your hold.
        when: "knows:severance-package"
        needs: [{role: target}]
        effects: [{do: harm, amount: 3d6, label: exploding turret}, {do: change-hold, how: drop}]
    results:
      strong: {text: Hold 3., effects: [{do: hold, amount: 3}]}
      weak: {text: Hold 2., effects: [{do: hold, amount: 2}]}

  - id: scrounge
    name: Scrounge
    groups: [class]
    trigger: When you go through the wreckage after a fight.
    basic: false
    target: {need: none}
    sections:
      - {id: scrap, name: Scrap, kind: counter, start: 2, max: 6, style: boxes,
         text: Parts that other people were done with. Scrounge for more.}
    roll: {stats: [sharp]}
    results:
      strong:
        text: You find 2 ammo and 2 scrap.
        effects: [{do: adjust, field: ammo, by: 2}, {do: adjust, field: scrap, by: 2}]
      weak:
        text: You find 1 ammo and 1 scrap.
        effects: [{do: adjust, field: ammo, by: 1}, {do: adjust, field: scrap, by: 1}]

  - id: bodge
    name: Bodge
    groups: [class]
    trigger: When you spend 1 scrap to build just the gadget for the problem in front of you, say what it is.
    basic: false
    target: {need: none}
    costs: [{track: scrap, min: 1}]
    roll: {stats: [sharp]}
    options:
      - text: It works once, and then catches fire.
      - text: Someone has to stand there and hold it together.
      - {text: It needs 1 more scrap., cost: {scrap: 1}}
    results:
      strong: {text: "It works. Take +1 forward to use it.", effects: [{do: bonus, amount: 1}]}
      weak: {text: "It works, with a catch.", effects: [{do: choose}]}

  - {id: severance-package, name: Severance Package, groups: [advanced], basic: false, listed: false,
     text: "You can spend 1 of your turret's hold to blow it up for 3d6 damage, and lose the rest of the hold."}
  - {id: extended-warranty, name: Extended Warranty, groups: [advanced], basic: false, listed: false,
     text: Your turret has 1 more hold whenever you set it on a hit.,
     passive: [{alters: choices, amount: 1, moves: [set-the-turret]}]}

  - id: dig-in
    name: Dig In
    groups: [advanced]
    trigger: When you spend 1 scrap to turn whatever is lying about into a barricade.
    basic: false
    target: {need: none}
    costs: [{track: scrap, min: 1}]
    outcome:
      text: Every hunter has +1 armor until the scene ends.
      effects: [{do: bonus, on: party, alters: armor, amount: 1, uses: ongoing, until: scene, replaces: barricade}]

  - id: aftermarket-parts
    name: Aftermarket Parts
    groups: [advanced]
    trigger: When you spend 2 scrap and a quiet hour on one of your guns.
    basic: false
    target: {need: none}
    weapon: {tags: [gun], need: required}
    costs: [{track: scrap, min: 2, max: 2}]
    outcome:
      text: That gun deals +2 damage until the mission ends, or until you need the parts for another.
      effects:
        - {do: bonus, alters: inflicted, amount: 2, moves: [exchange-fire], this_weapon: true, uses: ongoing,
           until: session, replaces: aftermarket}

  - id: old-passwords
    name: Old Passwords
    groups: [advanced]
    trigger: When you try your army codes on a door, a robot or a gun emplacement.
    basic: false
    roll: {stats: [cool]}
    options:
      - text: It obeys one order.
      - {asks: gm, text: What has it seen lately?}
      - {id: quiet, text: It doesn't report that a deserter has logged in.}
    results:
      strong: {text: Nobody ever changed them., effects: [{do: choose, count: 2}, &reported {do: remind,
               unless: "picked:quiet", text: "The army now knows where {mover} is. Say who it sends."}]}
      weak: {text: Some of them still work., effects: [{do: choose}, *reported]}

  - {id: gunnery-mod, name: Gunnery Mod, groups: [class-mod], basic: false, listed: false,
     text: Your turret deals +2 damage., passive: [{alters: inflicted, amount: 2, moves: [set-the-turret]}]}
  - {id: salvage-mod, name: Salvage Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +2 to scrounge and to bodge., passive: [{amount: 2, moves: [scrounge, bodge]}]}

  - id: the-other-turret
    name: The Other Turret
    groups: [true-hunter]
    trigger: When you whistle for the turret that you lost, and spend 2 scrap on its feelings.
    text: It has been following you for years. It has legs now.
    basic: false
    target: {need: none}
    costs: [{track: scrap, min: 2, max: 2}]
    options:
      - {text: It shoots someone for 1d10., needs: [{role: target}], effects: [{do: harm, amount: 1d10, label: turret}]}
      - text: It drags an ally who is down back to their feet, with half their health.
        needs: [{role: ally, pc: true}]
        effects: [{do: revive, on: ally}]
    outcome: {text: "Hold 2, on top of any that your first turret has.", effects: [{do: hold, amount: 2}]}

  - id: clerical-error
    name: Clerical Error
    groups: [true-hunter]
    trigger: Once a mission, when you give your old unit's orbital gun the wrong coordinates on purpose.
    basic: false
    target: {need: required, many: true}
    roll: {stats: [sharp]}
    always: [{do: bonus, alters: lock, moves: [clerical-error], until: session, label: used for this mission}]
    results:
      strong: {text: Everyone you named takes 4d6., effects: [&orbital {do: harm, amount: 4d6, label: from orbit}]}
      weak:
        text: Everyone you named takes 4d6, and you take 1d6 from the falling masonry.
        effects: [*orbital, {do: harm, on: mover, by: nobody, amount: 1d6, label: masonry}]

  # The Wrecker

  - id: see-red
    name: See Red
    groups: [class]
    trigger: When you stop holding back.
    basic: false
    target: {need: none}
    sections:
      - {id: fury, name: Fury, kind: counter, max: 5, style: boxes,
         text: "Mark 1 whenever you go in swinging and roll 9 or less. Spend up to 3 on a swing, for +2 damage each."}
    roll: {stats: [hard]}
    results:
      strong:
        text: Your next three melee hits do +2 damage.
        effects: [{do: bonus, alters: inflicted, amount: 2, moves: [go-in-swinging], uses: 3, until: scene}]
      weak:
        text: Your next melee hit does +2 damage.
        effects: [{do: bonus, alters: inflicted, amount: 2, moves: [go-in-swinging], until: scene}]
      miss:
        text: Mark 2 fury. You break something that you needed, and the GM says what.
        effects: [{do: adjust, field: fury, by: 2}, {do: remind}]

  - {id: slab-of-meat, name: Slab of Meat, groups: [class], basic: false, listed: false,
     text: You have +1 armor., passive: [{alters: armor, amount: 1}]}

  - id: make-a-door
    name: Make a Door
    groups: [class]
    trigger: When you go through a wall, a gate or a parked truck because it is in your way.
    basic: false
    target: {need: none}
    roll: {stats: [hard]}
    options:
      - {text: "It hurts: take 1d6, and mark 1 fury.", effects: [{do: harm, on: mover, by: nobody, amount: 1d6},
                                                                 &mark-fury {do: adjust, field: fury, by: 1}]}
      - text: It was holding something up.
      - text: It closes behind you, with your friends on the other side.
    results:
      strong: {text: "You are through, and take +1 forward for the surprise.", effects: [{do: bonus, amount: 1}]}
      weak: {text: "You are through, with a catch.", effects: [{do: choose}]}

  - id: is-that-all
    name: Is That All?
    groups: [advanced]
    trigger: When you stand still and let an enemy have a free hit.
    basic: false
    target: {need: required}
    outcome:
      text: You take their damage, mark 3 fury, and take +1 forward against them.
      effects:
        - {do: harm, on: mover, by: target}
        - {do: adjust, field: fury, by: 3}
        - {do: bonus, amount: 1, against: target}

  - id: walk-it-off
    name: Walk It Off
    groups: [advanced]
    trigger: When you push something back in that should not be out, spend 1 to 3 fury.
    basic: false
    target: {need: none}
    costs: [{track: fury, min: 1, max: 3}]
    outcome: {text: You heal 3 for each fury spent., effects: [{do: heal, amount: 3 * spend}]}

  - id: special-delivery
    name: Special Delivery
    groups: [advanced]
    trigger: When you spend 1 fury to throw one enemy at another, name both.
    basic: false
    attack: true
    target: {need: required, many: true}
    costs: [{track: fury, min: 1}]
    roll: {stats: [hard]}
    results:
      strong:
        text: Both take 1d10 and are stunned.
        effects: [&thrown {do: harm, amount: 1d10, label: collision}, {do: condition, on: target, condition: stunned}]
      weak: {text: "Both take 1d10, and they may hit back.", effects: [*thrown, {do: exposed}]}

  - id: get-behind-me
    name: Get Behind Me
    groups: [advanced]
    trigger: When you put your body between a friend and what is coming.
    basic: false
    target: {need: required, role: ally}
    outcome:
      text: The next hit on them lands on you instead. Mark 1 fury.
      effects: [{do: bonus, on: ally, alters: redirect, until: scene, replaces: behind-me}, *mark-fury]

  - id: indoor-voice
    name: Indoor Voice
    groups: [advanced]
    trigger: When you ask an NPC for something very quietly, while shaking with rage.
    text: Roll with your fury in place of a stat.
    basic: false
    roll: {add: [{label: Fury, amount: fury}]}
    results:
      strong: {text: "They do it at once, and apologize."}
      weak:
        text: They do it, but not until you have broken something. You lose all your fury.
        effects: [{do: adjust, field: fury, to: 0}]

  - {id: piston-mod, name: Piston Mod, groups: [class-mod], basic: false, listed: false,
     text: Your melee damage ignores armor., passive: [{alters: ignore-armor, moves: [go-in-swinging]}]}
  - {id: short-fuse-mod, name: Short Fuse Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +2 to see red and to make a door., passive: [{amount: 2, moves: [see-red, make-a-door]}]}

  - id: not-done-yet
    name: Not Done Yet
    groups: [true-hunter]
    trigger: When you are down, and spend 3 fury to refuse. You can do this while fighting for your life.
    basic: false
    target: {need: none}
    requires: [{when: "is:down", otherwise: "{mover} isn’t down. This move is for when you are at 0 health."}]
    costs: [{track: fury, min: 3, max: 3}]
    outcome: {text: You get up with half your health., effects: [{do: revive}]}

  - id: local-earthquake
    name: Local Earthquake
    groups: [true-hunter]
    trigger: When you spend 5 fury to punch the planet, name every enemy who is standing on it nearby.
    basic: false
    attack: true
    target: {need: required, many: true}
    costs: [{track: fury, min: 5, max: 5}]
    outcome:
      text: Each takes 3d6 and is stunned. The map will need redrawing.
      effects: [{do: harm, amount: 3d6, label: earthquake}, {do: condition, on: target, condition: stunned}]

  # The Anomaly

  - id: fold-space
    name: Fold Space
    groups: [class]
    trigger: When you crumple the air around an enemy, mark 1 static.
    basic: false
    attack: true
    target: {need: required}
    sections:
      - {id: static, name: Static, kind: counter, max: 5, style: clock, when_full: the-voice-takes-over,
         text: "Your powers mark it. When it is full, the Voice takes over for a moment and it empties."}
    roll: {stats: [weird]}
    always: [&mark-static {do: adjust, field: static, by: 1}]
    results:
      strong:
        text: They take 1d8 that ignores armor, and are stunned.
        effects:
          - &crumple {do: harm, amount: 1d8, ap: true, label: folded}
          - {do: condition, on: target, condition: stunned}
      weak: {text: "They take 1d8 that ignores armor, and may hit back.", effects: [*crumple, {do: exposed}]}

  - {id: second-sight, name: Second Sight, groups: [class], basic: false, listed: false,
     text: You may roll Weird for situational awareness.,
     passive: [{alters: stat, stat: weird, moves: [situational-awareness]}]}

  - id: ask-the-voice
    name: Ask the Voice
    groups: [class]
    trigger: When you shut your eyes and consult the thing in your head.
    text: Roll with your static in place of a stat. The louder it is, the more it knows.
    basic: false
    target: {need: none}
    roll: {add: [{label: Static, amount: static}]}
    options:
      - {asks: gm, text: What was this place before people came?}
      - {asks: gm, text: Which way is the thing that we are looking for?}
      - {asks: gm, text: What is about to go wrong?}
      - {asks: gm, text: What here frightens even you?}
    results:
      strong: {text: You learn a good deal., effects: [{do: choose, count: 2}]}
      weak: {text: "It answers, and you mark 1 static.", effects: [{do: choose}, *mark-static]}

  - id: the-voice-takes-over
    name: The Voice Takes Over
    groups: [class]
    trigger: When your static is full, it empties, and you choose what the Voice does with you.
    basic: false
    by: server
    options:
      - text: It leaves through your skin. You take 1d8, and your shield is emptied first.
        effects: [{do: adjust, field: shield, to: 0}, {do: harm, on: mover, by: nobody, amount: 1d8, ap: true}]
      - text: It uses your mouth to make a promise, which you will have to keep.
        effects: [{do: ask, store: promises, text: "What does the Voice promise through {mover}, and to whom?"}]
      - text: It calls out, and something answers.
        effects: [{do: remind, text: "Something old has heard {mover}. Show it coming."}]
    outcome: {effects: [{do: adjust, field: static, to: 0}, {do: choose}]}

  - id: shortcut
    name: Shortcut
    groups: [advanced]
    trigger: When you step to a place that you can see without crossing what lies between, mark 1 static.
    basic: false
    target: {need: none}
    roll: {stats: [weird]}
    always: [*mark-static]
    options:
      - text: You arrive just where you meant to.
      - text: You bring one person along.
      - {text: "Nobody sees you arrive: take +1 forward.", effects: [{do: bonus, amount: 1}]}
    results:
      strong: {text: You are there., effects: [{do: choose, count: 2}]}
      weak: {text: You are there or thereabouts., effects: [{do: choose}]}

  - id: earth-yourself
    name: Earth Yourself
    groups: [advanced]
    trigger: When you grab an enemy and let your static out through them.
    basic: false
    attack: true
    target: {need: required}
    requires: [{when: static > 0, otherwise: "{mover} has no static to let out."}]
    roll: {stats: [weird]}
    results:
      strong:
        text: They take 3 damage for each static, which empties.
        effects: [&earthed {do: harm, amount: 3 * static, label: static}, &no-static {do: adjust, field: static, to: 0}]
      weak:
        text: They take 3 damage for each static, which empties, and they may hit back.
        effects: [*earthed, *no-static, {do: exposed}]

  - id: ten-seconds-ago
    name: Ten Seconds Ago
    groups: [advanced]
    trigger: When you put a friend's body back the way it recently was, mark 2 static.
    basic: false
    target: {need: required, role: ally}
    outcome:
      text: They heal 2d6. They remember both versions.
      effects: [{do: heal, on: ally, amount: 2d6}, {do: adjust, field: static, by: 2}]

  - id: soap-bubble
    name: Soap Bubble
    groups: [advanced]
    trigger: When you bend the air around all your friends at once, mark 2 static.
    basic: false
    target: {need: none}
    outcome:
      text: Every hunter regains 1d6 shield.
      effects: [{do: adjust, on: party, field: shield, by: 1d6}, {do: adjust, field: static, by: 2}]

  - {id: heard-it-already, name: Heard It Already, groups: [advanced], basic: false, listed: false,
     text: "You may roll Weird to read a person, and on a hit you hold 1 more.",
     passive: [{alters: stat, stat: weird, moves: [read-a-person]},
               {alters: choices, amount: 1, moves: [read-a-person]}]}
  - {id: lens-mod, name: Lens Mod, groups: [class-mod], basic: false, listed: false,
     text: Folding space deals +3 damage., passive: [{alters: inflicted, amount: 3, moves: [fold-space]}]}
  - {id: antenna-mod, name: Antenna Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +1 to ask the Voice and to wrangle weirdness.,
     passive: [{amount: 1, moves: [ask-the-voice, wrangle-weirdness]}]}

  - id: small-black-hole
    name: Small Black Hole
    groups: [true-hunter]
    trigger: When you fold one spot until it tears, name every enemy near it and mark 3 static.
    basic: false
    attack: true
    target: {need: required, many: true}
    roll: {stats: [weird]}
    always: [{do: adjust, field: static, by: 3}]
    results:
      strong:
        text: Each takes 2d10 that ignores armor.
        effects: [&torn {do: harm, amount: 2d10, ap: true, label: black hole}]
      weak:
        text: Each takes 2d10 that ignores armor, and something that you wanted falls in too.
        effects: [*torn, {do: remind, text: "Say what else {mover}’s black hole swallows."}]

  - id: on-speaking-terms
    name: On Speaking Terms
    groups: [true-hunter]
    trigger: Once a mission, when you tell the Voice that it is your turn to talk.
    basic: false
    target: {need: none}
    outcome:
      text: Your static empties, and you have advantage on your next three Weird rolls.
      effects:
        - *no-static
        - {do: bonus, alters: advantage, stat: weird, uses: 3, until: session}
        - {do: bonus, alters: lock, moves: [on-speaking-terms], until: session, label: used for this mission}

  # The Headliner

  - id: play-to-the-camera
    name: Play to the Camera
    groups: [class]
    trigger: When you do something dangerous the stupid way because it will look better.
    basic: false
    target: {need: none}
    sections:
      - {id: viewers, name: Viewers, kind: counter, start: 2, max: 8, style: boxes,
         text: "In millions. Your moves spend them, and your sponsor pays for those who are left."}
    roll: {stats: [hot]}
    options:
      - {text: "You stick the landing, with your face: take 1d6.",
         effects: [{do: harm, on: mover, by: nobody, amount: 1d6}]}
      - text: Your enemies watch the show too, and now know where you are.
        effects: [{do: remind, text: "{mover} has just broadcast where the hunters are. Say who was watching."}]
    results:
      strong: {text: You pull it off. Gain 2 viewers., effects: [{do: adjust, field: viewers, by: 2}]}
      weak:
        text: You pull it off, at a price. Gain 1 viewer.
        effects: [&a-viewer {do: adjust, field: viewers, by: 1}, {do: choose}]
      miss: {text: "It goes horribly wrong, and the clip is a hit. Gain 1 viewer.", effects: [*a-viewer, {do: remind}]}

  - id: ask-the-audience
    name: Ask the Audience
    groups: [class]
    trigger: When you beg the people at home for help, spend 1 viewer. Begging is bad television.
    basic: false
    target: {need: none}
    costs: [{track: viewers, min: 1}]
    options:
      - {text: A fan sends a drone with 2 ammo., effects: [{do: adjust, field: ammo, by: 2}]}
      - {text: A fan sends a fresh battery. Your shield is full., effects: [*fill-shield]}
      - {asks: gm, text: What did the viewers spot that I missed?}
    outcome: {effects: [{do: choose}]}

  - id: a-word-from-our-sponsor
    name: A Word from Our Sponsor
    groups: [class]
    trigger: When a mission starts, you are paid 1 cash for every 2 viewers, and your sponsor has a request.
    basic: false
    by: server
    outcome:
      effects:
        - {do: adjust, field: cash, by: viewers / 2}
        - {do: ask, text: "What does {mover}’s sponsor want to see on camera this mission?"}

  - id: catchphrase
    name: Catchphrase
    groups: [advanced]
    trigger: When you spend 1 viewer to say the line, the one from the mugs.
    basic: false
    target: {need: none}
    costs: [{track: viewers, min: 1}]
    outcome:
      text: Every hunter takes +1 forward, much as they hate it.
      effects: [{do: bonus, on: party, amount: 1, until: scene, replaces: catchphrase}]

  - id: roast
    name: Roast
    groups: [advanced]
    trigger: When you insult an enemy in front of the whole planet.
    basic: false
    target: {need: required}
    roll: {stats: [hot]}
    results:
      strong:
        text: They are stunned, and you gain 1 viewer.
        effects: [{do: condition, on: target, condition: stunned}, *a-viewer]
      weak: {text: "You gain 1 viewer. They drop everything to attack you.", effects: [*a-viewer, {do: exposed}]}

  - id: special-guest
    name: Special Guest
    groups: [advanced]
    trigger: When you spend 1 viewer to turn the camera on another hunter, and give them a big introduction.
    basic: false
    target: *another-pc
    costs: [{track: viewers, min: 1}]
    outcome:
      text: They have advantage on their next roll, and you gain 1 History with them.
      effects: [{do: bonus, on: target, alters: advantage, until: scene}, {do: tie, tie: hx}]

  - id: biggest-fan
    name: Biggest Fan
    groups: [advanced]
    trigger: When you look among the enemy for someone who watches your show.
    text: Roll with half your viewers, rounded down, in place of a stat.
    basic: false
    target: {need: none}
    roll: {add: [{label: Viewers, amount: viewers / 2}]}
    results:
      strong:
        text: There is one, and they will do you one large favor for an autograph.
        effects: [&the-fan {do: ask, text: "Who here is {mover}’s biggest fan?"}]
      weak: {text: "There is one. They will do you a favor, and then they want to come along.", effects: [*the-fan]}

  - {id: trick-shot, name: Trick Shot, groups: [advanced], basic: false, listed: false,
     text: You may roll Hot to exchange fire., passive: [{alters: stat, stat: hot, moves: [exchange-fire]}]}
  - {id: ring-light-mod, name: Ring Light Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +1 to play to the camera and to demand what you want.,
     passive: [{amount: 1, moves: [play-to-the-camera, demand]}]}
  - {id: unboxing-mod, name: Unboxing Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +1 to open the loot and to assess it., passive: [{amount: 1, moves: [open-the-loot, assess-loot]}]}

  - id: commercial-break
    name: Commercial Break
    groups: [true-hunter]
    trigger: When you spend 4 viewers to announce that you will be right back. Even bandits respect this.
    basic: false
    target: {need: none}
    costs: [{track: viewers, min: 4, max: 4}]
    outcome:
      text: The fight stops for a minute. Every hunter heals 2d6 and gains 1 ammo.
      effects: [{do: heal, on: party, amount: 2d6}, {do: adjust, on: party, field: ammo, by: 1}]

  - id: season-finale
    name: Season Finale
    groups: [true-hunter]
    trigger: When you tell an enemy that this is their last episode, and spend 1 to 8 viewers on one shot.
    text: Each viewer adds 3 damage.
    basic: false
    attack: true
    target: {need: required}
    weapon: {tags: [gun], need: required}
    requires: [&has-ammo {when: ammo > 0, otherwise: "{mover} has no ammo. Buy some first."}]
    costs: [{track: viewers, min: 1, max: 8, damage: 3}]
    roll: {stats: [hot]}
    results:
      strong: {text: "You deal your gun's damage, and gain 1 viewer.", effects: [{do: harm}, *a-viewer]}
      weak: {text: "You deal your gun's damage, and they may hit back.", effects: [{do: harm}, {do: exposed}]}

  # The Repo

  - id: serve-notice
    name: Serve Notice
    groups: [class]
    trigger: When you tell someone to their face what they owe, and that you have come for it.
    basic: false
    target: {need: required}
    sections:
      - id: accounts
        name: Open accounts
        kind: entries
        names_someone: true
        text: Who is in your book, and for what. Each line about someone makes it easier to collect from them.
        suggestions:
          - ___ is nine payments behind on a war truck.
          - ___ rented that arm and never brought it back.
          - ___ borrowed a moon.
    roll: {stats: [cool]}
    results:
      strong:
        text: They go in your book. Take +1 forward against them.
        effects:
          - &booked {do: entry, section: accounts, about: target, text: Served with notice.}
          - {do: bonus, amount: 1, against: target}
      weak: {text: "They go in your book, and may attack you for it.", effects: [*booked, {do: exposed}]}

  - id: collect
    name: Collect
    groups: [class]
    trigger: When you take one careful shot at someone who is in your book.
    text: Add 1 to the roll for each line about them, up to 3. A hit strikes out one of those lines.
    basic: false
    attack: true
    counts_as: [exchange-fire]
    target: {need: required}
    weapon: {tags: [gun], need: required}
    requires:
      - &in-the-book {when: accounts > 0, otherwise: "{target} isn’t in {mover}’s book. Serve notice first."}
      - *has-ammo
    roll: {stats: [cool], add: [{label: Accounts, amount: "min(accounts, 3)"}]}
    results:
      strong:
        text: You deal your gun's damage +1d8, and your commission is 1 cash.
        effects:
          - &interest {do: tally, label: interest, inflict: 1d8}
          - {do: harm}
          - {do: adjust, field: cash, by: 1}
          - &settled {do: entry, section: accounts, about: target, strike: true}
      weak:
        text: You deal your gun's damage +1d8, and they may hit back.
        effects: [*interest, {do: harm}, {do: exposed}, *settled]

  - id: repossess
    name: Repossess
    groups: [advanced]
    trigger: When you walk up to someone in your book and calmly take something off them.
    basic: false
    target: {need: required}
    requires: [*in-the-book]
    roll: {stats: [cool]}
    options:
      - {text: Their shield., effects: [{do: adjust, on: target, field: shield, to: 0}]}
      - {text: "Their wallet, with 1d4 cash in it.", effects: [{do: adjust, field: cash, by: 1d4}]}
      - text: Their keys, or whatever is in their hand.
    results:
      strong: {text: They are too surprised to stop you., effects: [{do: choose, count: 2}]}
      weak: {text: "You get something, and they may hit back.", effects: [{do: choose}, {do: exposed}]}

  - id: skip-trace
    name: Skip Trace
    groups: [advanced]
    trigger: When you go through someone's receipts, rubbish and former friends.
    basic: false
    target: {need: required}
    roll: {stats: [sharp]}
    options:
      - {asks: gm, text: Where are they sleeping tonight?}
      - {asks: gm, text: What would they hate most to lose?}
      - {asks: gm, text: Who would sell them out?}
    results:
      strong:
        text: You learn a good deal, and they go in your book.
        effects: [{do: entry, section: accounts, about: target, text: Found in arrears.}, {do: choose, count: 2}]
      weak: {text: You learn a little., effects: [{do: choose}]}

  - id: payment-plan
    name: Payment Plan
    groups: [advanced]
    trigger: When you offer to strike a line about an NPC from your book, in return for a favor.
    basic: false
    target: {need: required}
    requires: [*in-the-book]
    outcome:
      text: They do the favor, or else tell you whom they fear more than you. Either way the line goes.
      effects: [{do: ask, text: "Does {target} do {mover} the favor? If not, whom do they fear more?"}, *settled]

  - id: out-of-office
    name: Out of Office
    groups: [advanced]
    trigger: When you leave a hologram of yourself holding a clipboard, and slip away.
    basic: false
    target: {need: none}
    roll: {stats: [cool]}
    results:
      strong:
        text: They go on arguing with it. You have advantage on your next attack, and the next hit on you is halved.
        effects:
          - &from-behind {do: bonus, alters: advantage, moves: [exchange-fire, go-in-swinging], until: scene}
          - {do: bonus, alters: halve, until: scene}
      weak: {text: It fools them for a moment. You have advantage on your next attack., effects: [*from-behind]}

  - {id: nothing-personal, name: Nothing Personal, groups: [advanced], basic: false, listed: false,
     text: You may roll Cool to demand what you want and to go in swinging.,
     passive: [{alters: stat, stat: cool, moves: [demand, go-in-swinging]}]}
  - {id: auditor-mod, name: Auditor Mod, groups: [class-mod], basic: false, listed: false,
     text: You ignore armor when you collect., passive: [{alters: ignore-armor, moves: [collect]}]}
  - {id: letterhead-mod, name: Letterhead Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +2 to serve notice., passive: [{amount: 2, moves: [serve-notice]}]}

  - id: class-action
    name: Class Action
    groups: [true-hunter]
    trigger: Once a mission, when you read out the case against one person in your book.
    basic: false
    target: {need: required}
    requires: [*in-the-book]
    outcome:
      text: Every hunter deals +3 damage to them until the scene ends.
      effects:
        - {do: bonus, on: party, alters: inflicted, amount: 3, against: target, uses: ongoing, until: scene}
        - {do: bonus, alters: lock, moves: [class-action], until: session, label: used for this mission}

  - {id: compound-interest, name: Compound Interest, groups: [true-hunter], basic: false, listed: false,
     text: Collecting deals +6 damage., passive: [{alters: inflicted, amount: 6, moves: [collect]}]}

  # The Stray

  - id: sic-em
    name: Sic 'Em
    groups: [class]
    trigger: When you point your beast at an enemy.
    text: >-
      You may spend up to 2 treats first, for +1 each. Its tricks add to the list. It needs 2 health or more to go.
    basic: false
    attack: true
    target: {need: required}
    sections:
      - {id: treats, name: Treats, kind: counter, start: 3, max: 5, style: boxes,
         text: Best not to ask what they were. Feeding Time gets you more.}
    requires:
      - {when: "has:companion", otherwise: "{mover} has no beast."}
      - {when: companion.health > 1, otherwise: The beast is too hurt. Feed it or heal it first.}
    costs: [{track: treats, max: 2, roll: 1}]
    roll: {stats: [weird]}
    options:
      - {id: safe, text: It gets away unhurt.}
      - {text: "It goes for the throat: +1d6 damage.", effects: [{do: tally, label: throat, inflict: 1d6}]}
      - text: It sits on them, and they are stunned.
        when: "ticked:tricks.sit"
        effects: [{do: condition, on: target, condition: stunned}]
      - {text: It brings back 1 ammo., when: "ticked:tricks.fetch", effects: [{do: adjust, field: ammo, by: 1}]}
      - text: It screams, and every hunter takes +1 forward against them.
        when: "ticked:tricks.speak"
        effects: [{do: bonus, on: party, amount: 1, against: target, until: scene}]
      - text: It shakes them until their shield loses 1d8.
        when: "ticked:tricks.shake"
        effects: [{do: adjust, on: target, field: shield, by: -1d8}]
      - text: It comes back to guard you, and the next hit on you is halved.
        when: "ticked:tricks.heel"
        effects: [{do: bonus, alters: halve, until: scene}]
    results:
      strong:
        text: It bites for 1d8. Unless it gets away, it takes 1d4.
        effects:
          - {do: choose, count: 2}
          - &bite {do: harm, amount: 1d8, label: bite}
          - &kicked {do: harm, unless: "picked:safe", on: companion, by: nobody, amount: 1d4, fatal: false}
      weak:
        text: It bites for 1d8. Unless it gets away, it takes 1d4.
        effects: [{do: choose}, *bite, *kicked]

  - id: feeding-time
    name: Feeding Time
    groups: [class]
    trigger: When the fight is over and you let your beast tidy up.
    basic: false
    target: {need: none}
    roll: {stats: [hard]}
    always: [{do: heal, on: companion, amount: 6}]
    results:
      strong: {text: "It heals 6, and you wrestle 3 treats from it.", effects: [{do: adjust, field: treats, by: 3}]}
      weak: {text: "It heals 6, and leaves you 1 treat.", effects: [{do: adjust, field: treats, by: 1}]}
      miss:
        text: It heals 6, by eating something that you needed.
        effects: [{do: remind, text: "Say what {mover}’s beast has swallowed."}]

  - id: follow-that-smell
    name: Follow That Smell
    groups: [advanced]
    trigger: When you give your beast something to sniff.
    basic: false
    target: {need: none}
    roll: {stats: [weird]}
    options:
      - {asks: gm, text: Where did its owner go?}
      - {asks: gm, text: What is lying in wait along the way?}
      - {asks: gm, text: What is buried near here?}
    results:
      strong: {text: You learn a good deal., effects: [{do: choose, count: 2}]}
      weak: {text: You learn a little., effects: [{do: choose}]}

  - id: medicinal-slobber
    name: Medicinal Slobber
    groups: [advanced]
    trigger: When you spend 1 treat to have your beast lick a friend's wounds.
    basic: false
    target: {need: required, role: ally}
    costs: [{track: treats, min: 1}]
    outcome: {text: "They heal 1d8, and smell of it all day.", effects: [{do: heal, on: ally, amount: 1d8}]}

  - id: speak-the-language
    name: Speak the Language
    groups: [advanced]
    trigger: When you get down on all fours and spend 1 treat to reason with the wildlife.
    basic: false
    costs: [{track: treats, min: 1}]
    roll: {stats: [weird]}
    options:
      - text: It lets you and your friends pass.
      - text: It goes and bothers someone of your choosing.
      - text: It doesn't follow you home.
    results:
      strong: {text: It listens., effects: [{do: choose, count: 2}]}
      weak: {text: It half listens., effects: [{do: choose}]}

  - {id: raised-in-a-burrow, name: Raised in a Burrow, groups: [advanced], basic: false, listed: false,
     text: "You may roll Weird to go in swinging, and you deal +1 damage when you do, because you bite.",
     passive: [{alters: stat, stat: weird, moves: [go-in-swinging]},
               {alters: inflicted, amount: 1, stat: weird, moves: [go-in-swinging]}]}
  - {id: who-is-a-clever-monster, name: "Who's a Clever Monster?", groups: [advanced], basic: false, listed: false,
     text: Choose 1 more when you sic your beast on someone and hit.,
     passive: [{alters: choices, amount: 1, moves: [sic-em]}]}
  - {id: steel-teeth-mod, name: Steel Teeth Mod, groups: [class-mod], basic: false, listed: false,
     text: Your beast's bite deals +1 damage and ignores armor.,
     passive: [{alters: inflicted, amount: 1, moves: [sic-em]}, {alters: ignore-armor, moves: [sic-em]}]}
  - {id: lunchbox-mod, name: Lunchbox Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +2 at feeding time., passive: [{amount: 2, moves: [feeding-time]}]}

  - {id: it-was-only-a-pup, name: It Was Only a Pup, groups: [true-hunter], basic: false, listed: false,
     text: "Your beast sheds its skin, and is now big enough for the whole party to ride. Its bite deals +4 damage.",
     passive: [{alters: inflicted, amount: 4, moves: [sic-em]}]}

  - id: meet-the-family
    name: Meet the Family
    groups: [true-hunter]
    trigger: When you howl, and throw down 4 treats for the relatives, name every enemy out in the open.
    basic: false
    attack: true
    target: {need: required, many: true}
    costs: [{track: treats, min: 4, max: 4}]
    roll: {stats: [weird]}
    results:
      strong: {text: "Each takes 3d6, and they move on.", effects: [&stampede {do: harm, amount: 3d6, label: pack}]}
      weak:
        text: Each takes 3d6, and the relatives stay.
        effects: [*stampede, {do: remind, text: "{mover}’s relatives are still hungry. Say what they start on."}]

  # The Misprint

  - id: field-reprint
    name: Field Reprint
    groups: [class]
    trigger: When you spend 1 ink to print a friend a new piece, right there on the ground.
    basic: false
    target: {need: required, role: ally}
    sections:
      - {id: ink, name: Ink, kind: counter, start: 3, max: 3 + level / 2,
         text: What people are made of. It fills when a mission starts and whenever you respawn.}
    costs: [{track: ink, min: 1}]
    roll: {stats: [sharp]}
    results:
      strong: {text: They heal 2d6., effects: [&reprinted {do: heal, on: ally, amount: 2d6}]}
      weak:
        text: They heal 2d6, and the new piece is not quite theirs. They say how.
        effects: [*reprinted, {do: ask, who: ally, text: "What is odd about the piece that {mover} printed?"}]

  - id: fresh-off-the-press
    name: Fresh Off the Press
    groups: [class]
    trigger: When a mission starts, and whenever you respawn, your ink fills and you may change one of your errata.
    text: To change one, untick it on your sheet and tick another.
    basic: false
    by: server
    outcome: {text: Your ink is full. You may change an erratum., effects: [{do: adjust, field: ink, to: ink_max}]}

  - id: died-here-once
    name: Died Here Once
    groups: [class]
    trigger: When you come to a dangerous place and recognize your own boots sticking out of something.
    basic: false
    target: {need: none}
    roll: {stats: [weird]}
    options:
      - {asks: gm, text: What killed me here?}
      - {asks: gm, text: What had I nearly worked out?}
      - {text: "Your old pockets hold 2 cash.", effects: [{do: adjust, field: cash, by: 2}]}
    results:
      strong: {text: It comes back to you., effects: [{do: choose, count: 2}]}
      weak: {text: Some of it comes back to you., effects: [{do: choose}]}

  - id: spare-me
    name: Spare Me
    groups: [advanced]
    trigger: When you spend 2 ink to run off a rough copy of yourself, which lasts a few minutes.
    basic: false
    target: {need: none}
    costs: [{track: ink, min: 2, max: 2}]
    options:
      - {text: It tackles someone for 1d8., needs: [{role: target}], effects: [{do: harm, amount: 1d8, label: copy}]}
      - {text: It takes half of the next hit on you., effects: [{do: bonus, alters: halve, until: scene}]}
      - {asks: gm, text: My copy goes in first. What happens to it?}
    outcome: {text: Hold 3., effects: [{do: hold, amount: 3}]}

  - id: organ-donor
    name: Organ Donor
    groups: [advanced]
    trigger: When you are short of ink and feed the printer something of your own.
    basic: false
    target: {need: none}
    requires: [{when: health > 4, otherwise: "{mover} needs more than 4 health to spare any."}]
    outcome:
      text: You lose 4 health and gain 2 ink.
      effects: [{do: adjust, field: health, by: -4}, {do: adjust, field: ink, by: 2}]

  - id: bold-type
    name: Bold Type
    groups: [advanced]
    trigger: When you spend 1 ink to print a friend a little thicker than before.
    basic: false
    target: {need: required, role: ally}
    costs: [{track: ink, min: 1}]
    outcome:
      text: They have +2 armor against the next three hits in this scene.
      effects: [{do: bonus, on: ally, alters: armor, amount: 2, uses: 3, until: scene, replaces: bold}]

  - id: delete-key
    name: Delete Key
    groups: [advanced]
    trigger: When you press the printer against an enemy and run it backwards.
    basic: false
    attack: true
    target: {need: required}
    roll: {stats: [sharp]}
    results:
      strong:
        text: They take 1d8 that ignores armor, and you gain 1 ink.
        effects: [&deleted {do: harm, amount: 1d8, ap: true, label: deleted}, {do: adjust, field: ink, by: 1}]
      weak: {text: "They take 1d8 that ignores armor, and may hit back.", effects: [*deleted, {do: exposed}]}

  - {id: it-only-stings, name: It Only Stings, groups: [advanced], basic: false, listed: false,
     text: "Death holds no surprises for you. You have advantage on Got Your Back.",
     passive: [{alters: advantage, moves: [got-your-back]}]}
  - {id: proofreader-mod, name: Proofreader Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +2 to a field reprint., passive: [{amount: 2, moves: [field-reprint]}]}
  - {id: shredder-mod, name: Shredder Mod, groups: [class-mod], basic: false, listed: false,
     text: Your copies and your delete key deal +3 damage.,
     passive: [{alters: inflicted, amount: 3, moves: [spare-me, delete-key]}]}

  - id: second-edition
    name: Second Edition
    groups: [true-hunter]
    trigger: When you spend 3 ink to print a hunter who is down all over again, from across the battlefield.
    basic: false
    target: *another-pc
    requires: [{when: "target-is:down", otherwise: "{target} isn’t down. This move is for an ally at 0 health."}]
    costs: [{track: ink, min: 3, max: 3}]
    outcome: {text: They are up with full health and a full shield., effects: [{do: revive, on: target, full: true}]}

  - id: going-out-of-print
    name: Going Out of Print
    groups: [true-hunter]
    trigger: When you walk in among your enemies and set off all your ink at once, name everyone near you.
    basic: false
    target: {need: required, many: true}
    requires: [{when: ink > 0, otherwise: "{mover} has no ink to set off."}]
    outcome:
      text: Each takes 2d6, plus 2 for each ink. You die, and respawn.
      effects:
        - {do: harm, amount: 2d6 + 2 * ink, label: burst cartridge}
        - {do: adjust, field: health, to: 0}
        - {do: run, move: respawn}

  # For any hunter

  - {id: dead-centre, name: Dead Centre, groups: [advanced], basic: false, listed: false,
     text: You deal +1 damage when you exchange fire.,
     passive: [{alters: inflicted, amount: 1, moves: [exchange-fire]}]}
  - {id: knuckles, name: Knuckles, groups: [advanced], basic: false, listed: false,
     text: You deal +2 damage when you go in swinging.,
     passive: [{alters: inflicted, amount: 2, moves: [go-in-swinging]}]}
  - {id: field-medic, name: Field Medic, groups: [advanced], basic: false, listed: false,
     text: Take +1 to Got Your Back., passive: [{amount: 1, moves: [got-your-back]}]}
  - {id: magpie, name: Magpie, groups: [advanced], basic: false, listed: false,
     text: Take +2 to assess loot., passive: [{amount: 2, moves: [assess-loot]}]}
  - {id: big-talk, name: Big Talk, groups: [advanced], basic: false, listed: false,
     text: You may roll Hard to demand what you want., passive: [{alters: stat, stat: hard, moves: [demand]}]}
  - {id: look-at-me, name: Look at Me, groups: [advanced], basic: false, listed: false,
     text: Take +1 to provide covering fire., passive: [{amount: 1, moves: [covering-fire]}]}
  - {id: local-legend, name: Local Legend, groups: [advanced], basic: false, listed: false,
     text: Take +2 when your reputation precedes you., passive: [{amount: 2, moves: [reputation]}]}
  - {id: lucky-star, name: Lucky Star, groups: [advanced], basic: false, listed: false,
     text: Take +1 to wrangle weirdness., passive: [{amount: 1, moves: [wrangle-weirdness]}]}
  - {id: team-player, name: Team Player, groups: [advanced], basic: false, listed: false,
     text: Take +1 to aid., passive: [{amount: 1, moves: [aid]}]}
  - {id: plating-mod, name: Plating Mod, groups: [class-mod], basic: false, listed: false,
     text: You have +1 armor., passive: [{alters: armor, amount: 1}]}
  - {id: targeting-mod, name: Targeting Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +1 to exchange fire., passive: [{amount: 1, moves: [exchange-fire]}]}
  - {id: servo-mod, name: Servo Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +1 to go in swinging., passive: [{amount: 1, moves: [go-in-swinging]}]}
  - {id: scanner-mod, name: Scanner Mod, groups: [class-mod], basic: false, listed: false,
     text: Take +1 to situational awareness., passive: [{amount: 1, moves: [situational-awareness]}]}
  - {id: can-opener, name: Can Opener, groups: [true-hunter], basic: false, listed: false,
     text: Your damage ignores armor., passive: [{alters: ignore-armor}]}
  - {id: overkill, name: Overkill, groups: [true-hunter], basic: false, listed: false,
     text: Roll your damage twice and keep the better., passive: [{alters: damage-twice}]}
  - {id: unbothered, name: Unbothered, groups: [true-hunter], basic: false, listed: false,
     text: You suffer 1 less damage from everything., passive: [{alters: suffered, amount: -1}]}
  - {id: plot-armor, name: Plot Armor, groups: [true-hunter], basic: false, listed: false,
     text: You have advantage when you tell trouble to get slagged.,
     passive: [{alters: advantage, moves: [tell-trouble]}]}
  - {id: household-name, name: Household Name, groups: [true-hunter], basic: false, listed: false,
     text: You have advantage when you demand what you want., passive: [{alters: advantage, moves: [demand]}]}

playbooks:
  - id: rigger
    name: The Rigger
    text: >-
      You deserted with a turret under each arm, and have only one left. You pick the ground, build what the moment
      needs out of rubbish, and keep everyone else in bullets. Play the Rigger to be the one with a plan.
    names: [Sarge, Dace, Okoro, Widget, Marguerite, Tolliver, Ines, Half-Inch, Bexley, Corporal Nobody]
    stat_lines:
      - {cool: 1, hard: 1, hot: 0, sharp: 2, weird: -1}
      - {cool: 2, hard: 0, hot: -1, sharp: 1, weird: 1}
      - {cool: 0, hard: 0, hot: 1, sharp: 2, weird: 0}
    numbers: {health_max: 20, shield_max: 6, armor: 1, ammo: 4, cash: 3}
    shield_die: d6
    gear_choices:
      - text: Your gun
        options:
          - {name: assault rifle, damage: d8, tags: [gun, vladof]}
          - {name: marksman rifle, damage: d10, tags: [gun, hyperion]}
    gear: [{name: wrench, damage: d4}]
    moves: [set-the-turret, scrounge, bodge]
    later_moves: [severance-package, extended-warranty, dig-in, aftermarket-parts, old-passwords, gunnery-mod,
                  salvage-mod, the-other-turret, clerical-error]
    sections:
      - id: look
        name: Look
        suggestions:
          - fatigues with the badges cut off / overalls that are mostly pocket / half a dress uniform
          - a regulation haircut / no eyebrows at present / goggle marks
          - burnt fingers / a home-made hand / a pencil behind each ear
      - <<: *vice
        suggestions: [I take apart things that were working / I give orders to strangers / I can't throw anything away]
      - <<: *drive
        suggestions: [Bring everyone home this time / Make my old commander pay / Build something that lasts]
      - id: turret
        name: Turret attachments
        kind: list
        text: Pick one now, and another at levels 3, 6 and 9. Each is a new way to spend your turret's hold.
        pick: 1 + level / 3
        options:
          - {id: rockets, text: "Rocket pod: 2d6 damage, for 1 scrap."}
          - {id: darts, text: "Medical darts: an ally heals 1d6."}
          - {id: projector, text: "Shield projector: an ally regains 1d8 shield."}
          - {id: hopper, text: "Ammo hopper: an ally gains 1 ammo."}
          - {id: searchlight, text: "Searchlight: every hunter takes +1 forward against one enemy."}
    tie_questions:
      - {text: "Which of you hid me when the army came asking?", mine: 2, theirs: 1}
      - {text: "Which of you has my turret taken a liking to?", mine: 1, theirs: 1}
      - {text: "Which of you was there when I lost the other one, and whose fault was it?", mine: 1, theirs: 2}

  - id: wrecker
    name: The Wrecker
    text: >-
      You regard guns as a way to pass the time until you are close enough. Every swing that goes badly makes the next
      one worse for somebody else. Play the Wrecker to stand in front, get angry and go through the wall.
    names: [Tiny, Mabel, Breezeblock, Ox, Gudrun, Mister Hugs, Dent, Big Agnes, Tuesday, Pudding]
    stat_lines:
      - {cool: 1, hard: 2, hot: 1, sharp: -1, weird: 0}
      - {cool: 0, hard: 2, hot: -1, sharp: 1, weird: 1}
      - {cool: -1, hard: 2, hot: 1, sharp: 0, weird: 1}
    numbers: {health_max: 26, shield_max: 4, ammo: 3, cash: 2}
    shield_die: d4
    gear_choices:
      - text: Your gun
        options:
          - {name: throwaway shotgun, damage: d8, tags: [gun, tediore]}
          - {name: bullet hose, damage: d6, tags: [gun, spray]}
    gear: [{name: girder, damage: d10}]
    moves: [see-red, slab-of-meat, make-a-door]
    later_moves: [is-that-all, walk-it-off, special-delivery, get-behind-me, indoor-voice, piston-mod, short-fuse-mod,
                  not-done-yet, local-earthquake]
    sections:
      - id: look
        name: Look
        suggestions:
          - built like a fridge / built like two fridges / short and very dense
          - a welding mask / a sweet smile with gaps / tiny reading glasses
          - no shirt in living memory / road signs for armor / a cardigan that someone knitted for you
      - <<: *vice
        suggestions: [I accept every dare / I press the button to see what it does / I eat things that I find]
      - <<: *drive
        suggestions: [Find something that can beat me / Protect anything small / Send money home to Mother]
      - id: souvenirs
        name: Things still lodged in you
        kind: list
        text: No surgeon will touch them. Pick one now, and another at levels 4 and 8.
        pick: 1 + level / 4
        options:
          - {id: heart, text: "Somebody else's heart, still going: +5 health.", numbers: {health_max: 5}}
          - {id: hubcap, text: "Most of a hubcap: +1 armor.", numbers: {armor: 1}}
          - id: shell
            text: "An unexploded shell, which ticks: +1 to demand what you want."
            modifiers: [{amount: 1, moves: [demand]}]
          - id: bolts
            text: "A fistful of bolts, in the fist: +1 melee damage."
            modifiers: [{alters: inflicted, amount: 1, moves: [go-in-swinging]}]
          - id: aerial
            text: "A length of aerial, in the skull: +1 to wrangle weirdness."
            modifiers: [{amount: 1, moves: [wrangle-weirdness]}]
    tie_questions:
      - {text: "Which of you did I carry across a desert, and did you ask me to?", mine: 1, theirs: 2}
      - {text: "Which of you can calm me down, and how?", mine: 2, theirs: 2}
      - {text: "Which of you once knocked me out? I have been impressed ever since.", mine: 2}

  - id: anomaly
    name: The Anomaly
    text: >-
      You touched something in a vault, and it has been finishing your sentences since. Space bends when you ask it to,
      and each time the Voice gets louder. Play the Anomaly to have great power and push your luck with it.
    names: [Vesper, Nine, Ilse, Echolalia, Juniper, Oru, Subject C, Halcyon, Tam, We]
    stat_lines:
      - {cool: 1, hard: -1, hot: 1, sharp: 0, weird: 2}
      - {cool: 0, hard: 0, hot: 1, sharp: 0, weird: 2}
      - {cool: 1, hard: 0, hot: -1, sharp: 1, weird: 2}
    numbers: {health_max: 16, shield_max: 8, ammo: 3, cash: 3}
    shield_die: d8
    gear_choices:
      - text: Your gun
        options:
          - {name: machine pistol, damage: d6, tags: [gun, spray, hyperion]}
          - {name: disposable pistol, damage: d6, tags: [gun, tediore]}
    gear: [{name: glass knife, damage: d4}]
    moves: [fold-space, second-sight, ask-the-voice]
    later_moves: [shortcut, earth-yourself, ten-seconds-ago, soap-bubble, heard-it-already, lens-mod, antenna-mod,
                  small-black-hole, on-speaking-terms]
    sections:
      - id: look
        name: Look
        suggestions:
          - hair that floats / a shadow that arrives late / light under the skin
          - a laboratory gown and good boots / a pilgrim's wraps / a tour guide's blazer
          - eyes that don't match today / a polite stare / a blindfold that makes no difference
      - <<: *vice
        suggestions: [I touch whatever glows / I say what the Voice thinks of people / I wander off in mid-sentence]
      - <<: *drive
        suggestions: [Learn what is living in me / Keep the vaults from the corporations / Have one ordinary day]
      - id: voice
        name: The Voice
        text: What it sounds like, and what it keeps asking for.
        suggestions:
          - a bored child / your own voice, older / a choir clearing its throat
          - it wants to go home / it wants every door opened / it wants to try food
      - {id: promises, name: What the Voice has promised, kind: entries, text: People will expect you to deliver.}
    tie_questions:
      - {text: "Which of you pulled me out of that vault?", mine: 2, theirs: 1}
      - {text: "Which of you does the Voice call by a different name, and what is it?", mine: 2}
      - {text: "Which of you has talked with the Voice while I was asleep?", theirs: 2}

  - id: headliner
    name: The Headliner
    text: >-
      Six systems watch you get shot at, live, with breaks for advertising. Danger brings viewers, and viewers bring
      ammo, money and fans in odd places. Play the Headliner to talk, show off and make your friends famous.
    names: [Dash Fandango, Kiki Voltage, Rex Tomorrow, Bijou, Jo Encore, Lux, Marzipan, Lord Gorgeous, Zsa, Primo]
    stat_lines:
      - {cool: 1, hard: -1, hot: 2, sharp: 1, weird: 0}
      - {cool: 0, hard: 1, hot: 2, sharp: 1, weird: -1}
      - {cool: 1, hard: 0, hot: 2, sharp: -1, weird: 1}
    numbers: {health_max: 18, shield_max: 8, ammo: 3, cash: 5}
    shield_die: d6
    gear_choices:
      - text: Your gun
        options:
          - {name: gold-plated pistol, damage: d8, tags: [gun, hyperion]}
          - {name: confetti cannon, damage: d6, tags: [gun, spray, incendiary]}
    gear: [{name: microphone stand, damage: d6}, {name: camera drone, note: It always finds your good side.}]
    moves: [play-to-the-camera, ask-the-audience, a-word-from-our-sponsor]
    later_moves: [catchphrase, roast, special-guest, biggest-fan, trick-shot, ring-light-mod, unboxing-mod,
                  commercial-break, season-finale]
    sections:
      - id: look
        name: Look
        suggestions:
          - a cape with its own fan / sequins over body armor / a suit made of logos
          - insured teeth / a scar drawn on fresh each day / enormous sunglasses
          - hair that survives explosions / a different wig each scene / a mirrored helmet
      - <<: *vice
        suggestions: [I announce our plans on air / I ask for a second take / I read the comments]
      - <<: *drive
        suggestions: [Open a vault live / Get out of my contract / Do one brave thing that nobody sees]
      - id: sponsors
        name: Sponsors
        kind: list
        text: Pick one now, and another at levels 5 and 10. Each has opinions about your work.
        pick: 1 + level / 5
        options:
          - id: drink
            text: "Gulp!, the drink that is legally a fuel: +4 health."
            numbers: {health_max: 4}
          - id: arms
            text: "Tediore, who want it thrown: a signature shotgun (d10)."
            gear: [{name: signature shotgun, damage: d10, tags: [gun, tediore]}]
          - id: tailor
            text: "Drop Dead, outfitters to the shot-at: +1 armor."
            numbers: {armor: 1}
          - id: lawyers
            text: "Grabbe and Runn, attorneys: +2 when your reputation precedes you."
            modifiers: [{amount: 2, moves: [reputation]}]
    tie_with_others: -1
    tie_questions:
      - {text: "Which of you does my audience like better than me?", mine: 3, theirs: 1}
      - {text: "Which of you really did the thing that made me famous?", mine: 2, theirs: 2}
      - {text: "Which of you has seen me with the camera off?", mine: 2, theirs: 3}

  - id: repo
    name: The Repo
    text: >-
      Everything on this planet was bought on credit, and you have the paperwork. You tell people what they owe, wait
      politely, and then collect from a great distance. Play the Repo to pick one enemy and be their whole problem.
    names: [Ms. Pell, Arrears, Mr. Sunday, Quill, Net Thirty, Adeyemi, Tally, The Undersigned, Voss, Prudence]
    stat_lines:
      - {cool: 2, hard: 0, hot: -1, sharp: 1, weird: 1}
      - {cool: 2, hard: 1, hot: 0, sharp: 1, weird: -1}
      - {cool: 2, hard: -1, hot: 1, sharp: 1, weird: 0}
    numbers: {health_max: 18, shield_max: 6, ammo: 4, cash: 4}
    shield_die: d8
    gear_choices:
      - text: Your gun
        options:
          - {name: company long rifle, damage: d10, tags: [gun]}
          - {name: briefcase gun, damage: d8, tags: [gun, hyperion]}
    gear: [{name: letter opener, damage: d6}]
    moves: [serve-notice, collect]
    later_moves: [repossess, skip-trace, payment-plan, out-of-office, nothing-personal, auditor-mod, letterhead-mod,
                  class-action, compound-interest]
    sections:
      - id: look
        name: Look
        suggestions:
          - a spotless grey suit / a raincoat, in the desert / a courier's leathers
          - a visor that shows a running total / a face that nobody remembers / a customer-service smile
          - white gloves / a lanyard / a black umbrella
      - <<: *vice
        suggestions: [I bill my friends / I can't let a small debt go / I give fair warning, even in an ambush]
      - <<: *drive
        suggestions: [Buy back my own contract / Collect from someone untouchable / See that the poor get paid too]
      - id: employer
        name: Who holds the paper
        text: The people you collect for, and what they have on you.
        suggestions:
          - a bank that went bust years ago / a widow with a long memory / a vending machine that got ambitious
          - they own my lungs / they have my sister's loan / nothing, I just like the work
    tie_questions:
      - {text: "Which of you is in my book, and why have I not collected?", mine: 2, theirs: 1}
      - {text: "Which of you lost something dear to me, back when it was only a job?", mine: 1, theirs: 2}
      - {text: "Which of you once paid for my dinner? It still bothers me.", mine: 2, theirs: -1}

  - id: stray
    name: The Stray
    text: >-
      Your ship came down when you were four, and something with too many teeth decided not to eat you. You have been
      family ever since. Play the Stray to fight as a pair, know the wilds, and be baffled by cutlery.
    names: [Burr, Hey You, Moth, Scraps, Nettle, Little Brother, Yip, Passenger Twelve, Gristle, Fern]
    stat_lines:
      - {cool: 0, hard: 1, hot: -1, sharp: 1, weird: 2}
      - {cool: 1, hard: 2, hot: -1, sharp: 0, weird: 1}
      - {cool: -1, hard: 1, hot: 1, sharp: 0, weird: 2}
    numbers: {health_max: 22, shield_max: 4, ammo: 3, cash: 1}
    shield_die: d6
    gear_choices:
      - text: Your gun
        options:
          - {name: chewed carbine, damage: d8, tags: [gun, vladof]}
          - {name: spitting gland on a stick, damage: d6, tags: [gun, corrosive]}
    gear: [{name: jawbone, damage: d6}]
    assets: [{kind: npc, name: Biscuit, numbers: {health_max: 12}, gear: [{name: teeth, damage: d8}]}]
    moves: [sic-em, feeding-time]
    later_moves: [follow-that-smell, medicinal-slobber, speak-the-language, raised-in-a-burrow, who-is-a-clever-monster,
                  steel-teeth-mod, lunchbox-mod, it-was-only-a-pup, meet-the-family]
    sections:
      - id: look
        name: Look
        suggestions:
          - hides and seat belts / a child's life jacket, let out many times / stolen laundry
          - hair with things living in it / tooth marks, all affectionate / mud, applied with care
      - <<: *vice
        suggestions: [I bring home dangerous animals / I settle rank by biting / I bury the party's valuables]
      - <<: *drive
        suggestions: [Keep the wilds wild / Find out who else was on that ship / Make these people my pack]
      - id: beast
        name: Your beast
        suggestions:
          - a dog, if dogs opened sideways / a bat the size of a tent / a crab with a mane
          - jealous / lazy until it isn't / convinced that you are still four
      - id: tricks
        name: Tricks
        kind: list
        text: Pick one now, and another at levels 3, 6 and 9. Each is a new choice when you sic it on someone.
        pick: 1 + level / 3
        options:
          - {id: sit, text: "Sit: on them, so that they are stunned."}
          - {id: fetch, text: "Fetch: you gain 1 ammo."}
          - {id: speak, text: "Speak: every hunter takes +1 forward against them."}
          - {id: shake, text: "Shake: their shield loses 1d8."}
          - {id: heel, text: "Heel: the next hit on you is halved."}
    tie_questions:
      - {text: "Which of you is teaching me manners, and how far have we got?", mine: 2, theirs: 2}
      - {text: "Which of you does my beast sleep on?", mine: 2, theirs: 1}
      - {text: "Which of you shot one of my relatives before we met?", mine: 1, theirs: -1}

  - id: misprint
    name: The Misprint
    text: >-
      You tested respawn stations for a living, eleven thousand times, and left with a portable one. Neither of you
      makes perfect copies any more. Play the Misprint to patch up your friends and treat your own death as a tool.
    names: [Jhon, Draft, Alice Again, Typo, Doctor Ibid, Carbon, Sic, Margaert, Lorem, Final Final]
    stat_lines:
      - {cool: 1, hard: -1, hot: 0, sharp: 2, weird: 1}
      - {cool: 2, hard: 0, hot: -1, sharp: 1, weird: 1}
      - {cool: 0, hard: 0, hot: 0, sharp: 1, weird: 2}
    numbers: {health_max: 18, shield_max: 6, ammo: 3, cash: 3}
    shield_die: d6
    gear_choices:
      - text: Your gun
        options:
          - {name: staple gun, damage: d6, tags: [gun, spray, vladof]}
          - {name: misprinted shotgun, damage: d8, tags: [gun, tediore]}
    gear: [{name: paper guillotine, damage: d6}, {name: portable printer, note: It says that it is low on cyan.}]
    moves: [field-reprint, fresh-off-the-press, died-here-once]
    later_moves: [spare-me, organ-donor, bold-type, delete-key, it-only-stings, proofreader-mod, shredder-mod,
                  second-edition, going-out-of-print]
    sections:
      - id: look
        name: Look
        suggestions:
          - colors slightly outside the lines / faint stripes down one side / SAMPLE across the forehead
          - a technician's smock / a paper gown and a bandolier / whatever the last you was wearing
      - <<: *vice
        suggestions: [I test traps by walking into them / I improve people without asking / I forget that it hurts]
      - <<: *drive
        suggestions: [Find the original me / Let nobody die for good / Show everyone what the stations leave out]
      - id: errata
        name: Errata
        kind: list
        text: What came out wrong this time. Pick one now, and another at levels 4 and 8.
        pick: 1 + level / 4
        options:
          - {id: arm, text: "A third arm, and less face: +1 Hard, −1 Hot.", numbers: {hard: 1, hot: -1}}
          - {id: eyes, text: "Extra eyes, which never close: +1 Sharp, −1 Cool.", numbers: {sharp: 1, cool: -1}}
          - {id: nerves, text: "No nerve endings: +1 Cool, −1 Sharp.", numbers: {cool: 1, sharp: -1}}
          - {id: face, text: "The face from the brochure: +1 Hot, −1 Weird.", numbers: {hot: 1, weird: -1}}
          - {id: mirror, text: "Printed back to front: +1 Weird, −1 Hard.", numbers: {weird: 1, hard: -1}}
          - {id: card, text: "Printed on card: +1 armor, −3 health.", numbers: {armor: 1, health_max: -3}}
    tie_questions:
      - {text: "Which of you knew an earlier me, and what was different?", theirs: 3}
      - {text: "Which of you has a piece that I printed, and which piece?", mine: 2, theirs: 1}
      - {text: "Which of you has killed me? No hard feelings.", mine: 1, theirs: 1}

reference:
  - title: Fight for your life
    text: >-
      At 0 health you are down, and can't spend hold. You get 1 + Cool attacks, never fewer than one, to make a kill.
      A kill gives you back half your health. A miss, or a last attack that kills nobody, sends you to respawn.
  - title: Levels
    text: >-
      XP is never spent. You reach level 2 with 7 XP, 3 with 15, 4 with 24, 5 with 34, 6 with 45, 7 with 57, 8 with 70,
      9 with 84 and 10 with 100. Levels 2, 6 and 10 raise a stat. Each level also brings an advanced move, or a choice
      that may include a class mod and, from level 6, a True Vault Hunter move. You pick among your own playbook's and
      those that any hunter can take.
  - title: Loot and money
    text: >-
      When the GM says that there is loot, one hunter opens it. Guns that you find go straight on your sheet, and you
      choose which to fire each time. You wear one shield at a time. Assess Loot is for anything stranger that the GM
      makes up. A small job pays each hunter about 3 cash, a dangerous one 6, and a suicidal one 12.
  - title: Enemies
    text: >-
      A grunt has 6 health and deals d6. A tough one has 14 health, 1 armor or 6 shield, and deals d8. A brute has 25
      health and 2 armor, and deals d10. A boss has 15 health for each hunter, 15 shield and 2 armor, and deals 2d6.
      From level 6, double their health and add 2 to their damage. Make anything furry or flammable weak to incendiary.
      Someone who is stunned loses their next chance to act, and then the GM clears it.

rulings:
  - You respawn with full health and shield.
  - History can't pass 4. If you end a mission with it at 4, for one hunter or several, mark 1 XP and drop them to 1.
  - In a fight for your life, only a miss with an attack sends you to respawn.
  - The sheet names advanced moves, class mods and True Vault Hunter moves without listing any, so these are ours.
  - It also mentions buying, loot and Red Text without rules for them, so the prices, guns and shields are ours too.
  - A Hyperion's extra shot costs its 1 ammo only when it is taken.
