format: 1
id: wasteland-classic
name: Wasteland Classic
text: The end of the world in its first, leaner form, with optional rules for pitched battles.
credit: >-
  For Apocalypse World, 1st edition, by D. Vincent Baker. The mechanics follow one table's house rules.
  The wording and the playbooks are Postapoc's own, and you will want the book.
licence: MIT
theme: rust

gm:
  name: MC
  principles:
    - Show what the end of the world did to every place, tool and face.
    - Speak to the characters by name, and never say which move you are making.
    - Give everyone a name and one plain thing that they want.
    - Protect nothing of your own. Any NPC can die, and any wall can fall.
    - Ask the players how things are, and make their answers matter.
    - Let a success stand, and then show what it changes.
    - Want the characters to be remarkable, and their lives to be hard.
    - Keep track of what people are doing out of sight.
    - End each post with something that a player has to answer.
  moves:
    - Show trouble coming, here or far away.
    - Split them up, or have someone taken.
    - Leave someone with two bad choices.
    - Inflict harm, or have both sides trade it, as the story has set it up.
    - Let something run out, break down or be stolen.
    - Make them pay barter for what used to be free.
    - Name the price, and ask whether they still want it.
    - Offer a chance, with a catch or without.
    - Do to them what they were trying to do.
    - Have an enemy take the next step in their plan.
    - Let the maelstrom notice them.

threat_kinds:
  - id: tyrant
    name: Tyrant
    impulse: To be obeyed, and to be seen being obeyed
    moves:
      - Demand tribute by a set day.
      - Buy one of their friends.
      - Seize a place and dig in.
      - Punish the wrong person, on purpose.
  - id: mob
    name: Mob
    impulse: To find someone to make pay
    moves:
      - Pass a rumour from door to door.
      - Stop work, all at once.
      - Drag someone into the square.
      - Follow whoever shouts loudest.
  - id: war-band
    name: War band
    impulse: To keep moving and keep fed
    moves:
      - Send in a scout dressed as a trader.
      - Cut the road behind them.
      - Strike at dawn from two sides.
      - Offer to leave, for half of everything.
  - id: predator
    name: Predator
    impulse: To be close to what it hungers for
    moves:
      - Take a straggler.
      - Leave a trophy to be found.
      - Turn up as a guest or a friend.
      - Go to ground among the innocent.
  - id: sickness
    name: Sickness
    impulse: To spread along every kindness
    moves:
      - Start someone coughing.
      - Shut a gate against them.
      - Bring out a seller of cures.
      - Lay low the one person who knows how things work.
  - id: ruin
    name: Ruin
    impulse: To come down on whoever trusts it
    moves:
      - Groan, shift and let fall some dust.
      - Split the party with a collapse.
      - Open a room that was sealed for a reason.
      - Show that someone already lives here.

name_lists:
  - id: holders-and-hands
    name: Holders and hands
    names: [
      Abner, Birdie, Calloway, Dace, Etta, Furlong, Greer, Hollis, Ida, Juniper, Kemp, Lottie, Moss, Nance, Orrin,
      Pruitt, Rue, Sawyer, Thea, Ulm, Verna, Wendell, Yancy, Zeb
    ]
  - id: road-names
    name: Road names
    names: [
      Asphalt, Bald Tire, Clutch, Detour, Exit Nine, Flare, Gravel, Hubcap, Idle, Jerrycan, Kickstand, Low Gear,
      Muffler, Octane, Pothole, Roadkill, Skid, Tollbooth, U-Turn, Wrong Way
    ]

move_groups:
  - {id: basic, name: Basic moves}
  - {id: battle, name: Battle moves, text: These are in play only while the MC has the battle rules switched on.}
  - {id: upkeep, name: Harm and sessions}
  - {id: bruiser, name: The Bruiser}
  - {id: peddler, name: The Peddler}
  - {id: dowser, name: The Dowser}
  - {id: stitcher, name: The Stitcher}
  - {id: shepherd, name: The Shepherd}
  - {id: scrapwright, name: The Scrapwright}
  - {id: host, name: The Host}
  - {id: reckoner, name: The Reckoner}
  - {id: advanced, name: Advanced moves}

stats:
  - {id: cool, name: Cool, text: Steady when things go wrong.}
  - {id: hard, name: Hard, min: -6, text: Willing to hurt people.}
  - {id: hot, name: Hot, text: Hard to say no to.}
  - {id: sharp, name: Sharp, text: Quick to notice and to understand.}
  - {id: weird, name: Weird, text: Open to the maelstrom.}

tracks:
  - {id: barter, name: Barter, text: Whatever passes for money.}

ties:
  - id: hx
    name: Hx
    text: How well you know another PC. At +4 it starts again from +1, and at −3 from 0; either marks 1 XP.
    min: -2
    max: 3
    rollovers: [{at: 4, to: 1}, {at: -3, to: 0}]
    asked_on_joining: true

texts:
  - {id: look, name: Look, kinds: [pc, npc]}

tags:
  - {id: ap, name: ap, kind: mechanical, text: Armor does nothing against it., effect: ap}

harm:
  text: >-
    Harm is the weapon's rating less the victim's armor. Mark one segment of the clock for each point. One or two
    segments heal by themselves in time, three stay as they are, and four or more get worse until stabilized.
  clock:
    segments: [3 o’clock, 6 o’clock, 9 o’clock, 10 o’clock, 11 o’clock, 12 o’clock]
    when_full: untenable
  move: suffer-harm
  tie_when_harmed: {tie: hx, per: hit}
  tie_when_healing: {tie: hx}

optional_rules:
  - id: battle
    name: Battle rules
    text: A battle clock of six ticks, and four moves for fighting under it.

battle: {rule: battle, shelter: hold-position}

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
    # Players and scripts answer by number, so the longer list of moves comes after the older options.
    - {text: "A knack for fighting, trading or dowsing", stacks: 4, effects: [{do: learn, groups: [knack]}]}
    - &agreed
      text: Something else, agreed with the MC
      stacks: 20
      effects: [{do: remind, text: "Agree an improvement with {mover}."}]
    - {text: A move from any playbook, stacks: 4, effects: [{do: learn, source: any}]}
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
  start: [{move: day-rate}, {move: physic-garden}]
  end: [{move: end-of-session}]

moves:
  - id: act-under-fire
    name: Act Under Fire
    groups: [basic]
    aliases: [Do Something Under Fire]
    trigger: When you do something while you are in danger or under pressure.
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
      strong: {text: You manage it.}
      weak: {text: "You lose your nerve or your timing for a moment, and the MC says what comes of that."}

  - id: go-aggro
    name: Go Aggro
    groups: [basic]
    trigger: When you start a fight by threatening someone, make your demand.
    target: {need: required}
    roll: {stats: [hard]}
    options:
      - {text: "Refuse, and suffer {mover}’s harm", effects: [{do: harm}]}
      - text: Give in, and do what {mover} wants
    always:
      - do: group
        when: "knows:the-fear"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: bonus, amount: 1, moves: [go-aggro], against: target, uses: ongoing, replaces: the-fear}
    results:
      strong: {text: "{target} must either give in or suffer your harm.", effects: [{do: choose, who: target}]}
      weak: {text: "{target} is less shaken than you hoped, and doesn’t have to give in."}

  - id: seize-by-force
    name: Seize by Force
    groups: [basic]
    trigger: When you fight someone to take something from them.
    target: {need: required}
    roll: {stats: [hard]}
    options:
      - text: You get a firm hold of what you were after.
      - {text: You suffer little harm (−1)., effects: [{do: tally, label: little, suffer: -1}]}
      - {text: You inflict terrible harm (+1)., effects: [{do: tally, label: terrible, inflict: 1}]}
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
      strong: {text: You and your enemy harm each other., effects: [{do: choose, count: 3}, {do: exchange}]}
      weak: {text: You and your enemy harm each other., effects: [{do: choose, count: 2}, {do: exchange}]}

  - id: manipulate
    name: Seduce or Manipulate
    groups: [basic]
    aliases: [Manipulate, Seduce]
    trigger: When you use charm, promises or lies to get your way, say what you want and give them a reason.
    roll: {stats: [hot]}
    options:
      - {id: carrot, text: "The carrot: going along marks them 1 XP."}
      - {id: stick, text: "The stick: to say no, they must act under fire."}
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
        text: An NPC is convinced. A PC still decides, and faces both the carrot and the stick.
        effects:
          - {do: choose, when: "target:pc", count: all}
          - &their-reply {do: choose, when: "target:pc", who: target, list: reply, text: "{mover} wants something."}
      weak:
        text: An NPC needs more convincing first. A PC still decides, and faces the carrot or the stick.
        effects: [{do: choose, when: "target:pc"}, *their-reply]

  - id: read-a-sitch
    name: Read a Sitch
    groups: [basic]
    trigger: When you look over a scene to understand what is going on.
    target: {need: none}
    roll: {stats: [cool]}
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
      strong: {text: Ask the MC three questions., effects: [{do: choose, count: 3}]}
      weak: {text: Ask the MC one question., effects: [{do: choose}]}

  - id: read-a-person
    name: Read a Person
    groups: [basic]
    trigger: When you study someone as you deal with them.
    roll: {stats: [sharp]}
    options:
      - {asks: target, text: Are they being honest?}
      - {asks: target, text: What do they feel underneath?}
      - {asks: target, text: What do they mean to do?}
      - {asks: target, text: What do they hope that I will do?}
      - {asks: target, text: What would it take to make them do as I want?}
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

  - id: open-your-brain
    name: Open Your Brain
    groups: [basic]
    trigger: When you let the psychic maelstrom in, to learn what it knows.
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
        text: Ask the maelstrom one question, and it answers.
        effects:
          - &your-question
            do: ask
            who: mover
            text: What does {mover} ask the maelstrom?
            effects: [{do: ask, text: "What does the maelstrom answer {mover}?"}]
      weak:
        text: The maelstrom asks you a question first. Answer it, and you may ask one of your own.
        effects:
          - do: ask
            text: What does the maelstrom ask {mover}?
            effects: [{do: ask, who: mover, text: "What does {mover} answer?", effects: [*your-question]}]

  - id: aid
    name: Aid
    groups: [basic]
    aliases: [Help]
    trigger: When you lend a hand with another PC's roll.
    target: &another-pc {need: required, pc: true}
    roll: &hx {add: [{label: Hx, amount: hx}]}
    always:
      - do: group
        when: "knows:shoulder-to-shoulder"
        effects:
          - do: group
            when: total >= 12
            effects:
              - {do: assist, amount: 2}
    results:
      strong: {text: They add 1 to their roll., effects: [{do: assist, amount: 1}]}
      weak:
        text: They add 1 to their roll, and you face danger, payback or a price.
        effects:
          - {do: assist, amount: 1}
          - &cost {do: remind, text: "Name the danger, payback or price that {mover} faces."}

  - id: interfere
    name: Interfere
    groups: [basic]
    aliases: [Hinder]
    trigger: When you get in the way of another PC's roll.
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
      strong: {text: They take −2 on their roll., effects: [{do: assist, amount: -2}]}
      weak:
        text: They take −2 on their roll, and you face danger, payback or a price.
        effects: [{do: assist, amount: -2}, *cost]

  - id: suffer-harm
    name: Suffer Harm
    groups: [upkeep]
    trigger: When a PC suffers harm, this is rolled for them, adding the harm that got past armor. Low is better.
    listed: false
    inputs: [{id: amount, label: Harm after armor, max: 99}]
    roll: {add: [{label: harm, amount: amount}], bonuses: false, high_is_bad: true}
    results:
      strong:
        text: Something serious happens to you besides the harm. The MC says what.
        effects: [{do: remind, text: "Say what serious thing the harm does to {mover}."}]
      weak:
        text: Something else goes wrong for you besides the harm. The MC says what.
        effects: [{do: remind, text: "Say what else goes wrong for {mover}."}]
      miss: {text: "You suffer the harm, and nothing worse."}

  - id: covering-fire
    name: Provide Covering Fire
    groups: [battle]
    aliases: [Covering Fire]
    trigger: When you shoot to keep the enemy's heads down for an ally.
    rule: battle
    target: {need: required, role: ally}
    roll: {stats: [cool]}
    results:
      strong:
        text: No fire reaches {ally} this tick.
        effects: [{do: bonus, on: ally, alters: fire, amount: 0, until: scene}]
      weak: {text: "{ally} can’t stay where they are, or go on as they were."}

  - id: hold-position
    name: Hold an Untenable Position
    groups: [battle]
    aliases: [Maintain an Untenable Position]
    trigger: When you stay in a position, or on a course, that the enemy's fire has made impossible.
    text: Each tick of the battle clock spends 1 hold, and you take only incidental fire (1 harm).
    rule: battle
    target: {need: none}
    roll: {stats: [hard]}
    options:
      - text: "Hold on for a tick, under incidental fire"
        effects: [{do: bonus, alters: fire, amount: 1, until: scene}]
      - text: Give up the position, and take no fire this tick
        effects: [{do: bonus, alters: fire, amount: 0, until: scene}, {do: change-hold, how: drop}]
    results:
      strong: {text: You can stay there for three ticks., effects: [{do: hold, amount: 3}]}
      weak: {text: You can stay there for one tick., effects: [{do: hold, amount: 1}]}

  - id: stay-down
    name: Stay Down
    groups: [battle]
    trigger: When you flatten yourself and wait for the shooting to pass.
    rule: battle
    target: {need: none}
    roll: {stats: [sharp]}
    options:
      - text: Break from your position now
      - {text: "Stay, under concentrated fire", effects: [{do: bonus, alters: fire, amount: 2, until: scene}]}
    results:
      strong: {text: No fire reaches you this tick., effects: [{do: bonus, alters: fire, amount: 0, until: scene}]}
      weak: {text: Only incidental fire reaches you., effects: [{do: bonus, alters: fire, amount: 1, until: scene}]}
      miss: {text: "You must leave your position now, or take concentrated fire.", effects: [{do: choose}]}

  - id: follow-through
    name: Follow Through
    groups: [battle]
    trigger: When you step in to finish what another PC's move began.
    rule: battle
    target: *another-pc
    roll: *hx
    results:
      strong: {text: "You aid them, and they add 1 to their roll.", effects: [{do: assist, amount: 1}]}
      weak: {text: "You create an opportunity, but it will take another move to use it."}

  - id: highlights
    name: Change Highlighted Stats
    groups: [upkeep]
    aliases: [Highlights]
    trigger: When anyone asks for new highlights.
    text: Whoever you have the highest Hx with picks one of your stats, and the MC picks another.
    by: anyone
    target: {need: none}
    outcome: {text: Every PC gets two new highlights., effects: [{do: highlight}]}

  - id: untenable
    name: Life Becomes Untenable
    groups: [upkeep]
    trigger: When the last segment of your harm clock is marked.
    by: server
    options:
      - text: Return with −1 Hard
        effects: [{do: adjust, field: hard, by: -1}, &come-back {do: adjust, field: harm, to: 3}]
      - {text: "Return with +1 Weird, to +3 at most", effects: [{do: adjust, field: weird, by: 1, max: 3}, *come-back]}
      - {text: Return with a different playbook, effects: [*come-back, {do: playbook}]}
      - {text: Die, effects: [{do: condition, condition: dead}]}
    outcome:
      text: "{mover}’s harm clock is full. They die, or come back changed with the clock at 9 o’clock."
      effects: [{do: choose}]

  - id: end-of-session
    name: End of Session
    groups: [upkeep]
    trigger: When a session ends, name a PC whom you now know better.
    by: server
    options:
      - {text: I know them better (+1 to my Hx with them), needs: [{pc: true}], effects: [{do: tie, tie: hx}]}
    outcome:
      effects:
        - {do: remind, when: harm == 1, text: "{mover} has 1 harm, which mends by itself in time."}
        - {do: remind, when: harm == 2, text: "{mover} has 2 harm, which mends by itself in time."}
        - {do: remind, when: harm == 3, text: "{mover}’s harm stays as it is until treated."}
        - {do: remind, when: harm >= 4, text: "{mover}’s harm is past 9 o’clock, and gets worse unless stabilized."}
        - {do: choose, text: "Whom does {mover} know better now?"}

  - id: heavy-hands
    name: Heavy Hands
    text: You inflict +1 harm when you seize by force.
    groups: [bruiser, knack]
    basic: false
    listed: false
    passive: [{alters: inflicted, amount: 1, moves: [seize-by-force]}]

  - id: walk-it-off
    name: Walk It Off
    trigger: When you bind your own wounds after a fight, and get up.
    groups: [bruiser, knack]
    basic: false
    target: {need: none}
    roll: {stats: [hard]}
    results:
      strong: {text: Heal 1., effects: [{do: heal, amount: 1}]}
      weak: {text: "Heal 1, and take −1 forward.", effects: [{do: heal, amount: 1}, {do: bonus, amount: -1}]}

  - id: thick-hide
    name: Thick Hide
    text: You have +1 armor, whatever you wear.
    groups: [bruiser, knack]
    basic: false
    listed: false
    passive: [{alters: armor, amount: 1}]

  - id: one-for-the-collection
    name: One for the Collection
    trigger: When you have 3 harm or more, and decide that you can live with it.
    groups: [bruiser]
    basic: false
    target: {need: none}
    requires:
      - {when: harm >= 3, otherwise: That is only a scratch. It takes 3 harm.}
      - {when: keepsakes < 5, otherwise: There is nothing left of you to break.}
    outcome:
      text: Heal 3, mark 1 XP, and tick an old wound. It is yours for life.
      effects: [{do: heal, amount: 3}, {do: adjust, field: xp, by: 1}, {do: tick, section: keepsakes}]
    sections:
      - &keepsakes
        id: keepsakes
        name: Old wounds
        kind: list
        text: Each one takes something from you, and gives something back.
        pick: 0
        options:
          - id: face
            text: A ruined face. −1 to manipulate, and +1 to go aggro.
            modifiers:
              - {amount: -1, moves: [manipulate], label: ruined face}
              - {amount: 1, moves: [go-aggro], label: ruined face}
          - id: knee
            text: A knee that won't run. −1 to act under fire, and +1 to seize by force.
            modifiers:
              - {amount: -1, moves: [act-under-fire], label: bad knee}
              - {amount: 1, moves: [seize-by-force], label: bad knee}
          - id: ears
            text: Ears that ring, so that you watch faces. −1 to read a sitch, and +1 to read a person.
            modifiers:
              - {amount: -1, moves: [read-a-sitch], label: ringing ears}
              - {amount: 1, moves: [read-a-person], label: ringing ears}
          - id: skull
            text: A dent in the skull that lets things in. −1 Sharp, and +1 Weird.
            numbers: {sharp: -1, weird: 1}
          - id: hand
            text: A hook where your hand was (2 harm, ap). −1 to aid.
            gear: [{name: hook, harm: 2, tags: [hand, ap]}]
            modifiers: [{amount: -1, moves: [aid], label: one hand}]

  - id: day-rate
    name: Day Rate
    trigger: When a session starts, your employer sends for you.
    groups: [bruiser]
    basic: false
    by: server
    options:
      - text: Take 2 barter, and hear afterwards whom you have to hurt.
        effects: [{do: adjust, field: barter, by: 2}, {do: ask, text: "Whom has {mover} been paid to hurt, and why?"}]
      - text: Send word that you are busy.
        effects: [{do: remind, text: "{mover} has turned down their employer, who won’t like it."}]
    outcome: {effects: [{do: choose}]}

  - id: get-behind-me
    name: Get Behind Me
    trigger: When you put yourself between someone and what is coming for them.
    groups: [bruiser]
    basic: false
    target: {need: required}
    roll: {stats: [hard]}
    results:
      strong:
        text: The next harm meant for them in this scene comes to you, and the next that you suffer is 1 less.
        effects:
          - &in-the-way {do: bonus, on: target, alters: redirect, until: scene, replaces: behind-me, label: shielded}
          - {do: bonus, alters: suffered, amount: -1, until: scene, replaces: braced, label: braced}
      weak: {text: The next harm meant for them in this scene comes to you., effects: [*in-the-way]}

  - id: all-comers
    name: All Comers
    trigger: When you chalk a ring on the ground, and fight whoever steps in for money.
    groups: [bruiser]
    basic: false
    target: {need: none}
    roll: {stats: [hard]}
    results:
      strong: {text: You win 2 barter., effects: [&purse {do: adjust, field: barter, by: 2}]}
      weak:
        text: You win 2 barter, and suffer 1 harm (ap).
        effects: [*purse, {do: harm, on: mover, by: nobody, amount: 1, ap: true, label: the ring}]
      miss: {text: You kill someone that you only meant to knock down., effects: [{do: remind}]}

  - id: how-i-got-this
    name: How I Got This
    trigger: When you tell someone the story of your scars, to save them from getting their own.
    text: Roll with +1 for each old wound, up to +3.
    groups: [bruiser]
    basic: false
    target: {need: required}
    roll: {add: [{label: old wounds, amount: "min(3, keepsakes)"}]}
    results:
      strong: {text: "They put their weapon away, and will tell you who sent them."}
      weak:
        text: They may still fight, but their heart isn't in it. The next harm that they inflict is 1 less.
        effects: [{do: bonus, on: target, alters: inflicted, amount: -1, until: scene, label: second thoughts}]
    sections: [*keepsakes]

  - id: make-a-door
    name: Make a Door
    trigger: When you go through something that was built to stop you.
    groups: [bruiser]
    basic: false
    target: {need: none}
    roll: {stats: [hard]}
    options:
      - text: The hole is big enough for the others.
      - text: Nothing comes down that you didn't intend.
      - text: Nobody on the other side is ready. Take +1 forward.
        effects: [{do: bonus, amount: 1, label: through the wall}]
    results:
      strong: {text: You are through. Choose 2., effects: [{do: choose, count: 2}]}
      weak: {text: You are through. Choose 1., effects: [{do: choose}]}

  - id: drive-a-bargain
    name: Drive a Bargain
    trigger: When you spend a day buying and selling.
    groups: [peddler, knack]
    basic: false
    target: {need: none}
    roll: {stats: [hot]}
    results:
      strong: {text: You clear 2 barter., effects: [{do: adjust, field: barter, by: 2}]}
      weak:
        text: You clear 1 barter, and someone feels cheated.
        effects: [{do: adjust, field: barter, by: 1}, {do: remind, text: "Decide whom {mover} has cheated."}]

  - id: open-smile
    name: Open Smile
    text: You may roll Hot to read a person.
    groups: [peddler, knack]
    basic: false
    listed: false
    passive: [{alters: stat, stat: hot, moves: [read-a-person]}]

  - id: just-the-thing
    name: Just the Thing
    trigger: When you bring something out of your cart for someone who needs it. Its box is cleared.
    groups: [peddler]
    basic: false
    target: {need: required}
    requires: [&stocked {when: cart > 0, otherwise: Your cart is empty. Buy more stock first.}]
    options:
      - text: Medicine. They heal 1.
        when: "ticked:cart.medicine"
        effects: [{do: tick, section: cart, option: medicine, clear: true}, {do: heal, on: target, amount: 1}]
      - text: Good bullets. The next harm that they inflict is 2 more.
        when: "ticked:cart.bullets"
        effects:
          - {do: tick, section: cart, option: bullets, clear: true}
          - {do: bonus, on: target, alters: inflicted, amount: 2, label: good bullets}
      - text: Liquor. They drink it, and tell you something true.
        when: "ticked:cart.liquor"
        effects:
          - {do: tick, section: cart, option: liquor, clear: true}
          - {do: ask, who: target, text: "What does {target} tell {mover} that they hadn’t meant to?"}
      - text: The right tool. They take +2 forward.
        when: "ticked:cart.tools"
        effects:
          - {do: tick, section: cart, option: tools, clear: true}
          - {do: bonus, on: target, amount: 2, label: the right tool}
      - text: A treasure. It counts as a 10+ at manipulating them.
        when: "ticked:cart.treasure"
        effects: [{do: tick, section: cart, option: treasure, clear: true}, {do: run, move: manipulate, result: strong}]
      - text: The box. They open it, and the MC says what is inside.
        when: "ticked:cart.box"
        effects:
          - {do: tick, section: cart, option: box, clear: true}
          - {do: ask, text: "What does {target} find in {mover}’s box?"}
    outcome: {effects: [{do: choose}]}
    sections:
      - &cart
        id: cart
        name: In your cart
        kind: list
        text: Under the pots and bootlaces is the good stock. Each thing can be used once, and then bought again.
        pick: 3
        options:
          - {id: medicine, text: Medicine that is hardly out of date.}
          - {id: bullets, text: Bullets from before.}
          - {id: liquor, text: A bottle with its label still on.}
          - {id: tools, text: Tools for every trade.}
          - {id: treasure, text: "A treasure of the old world: ___."}
          - {id: box, text: A locked box that you have never opened.}

  - id: buy-low
    name: Buy Low
    trigger: When you spend 2 barter on stock, from someone who doesn't know what they have.
    groups: [peddler]
    basic: false
    target: {need: none}
    costs: [{track: barter, min: 2, max: 2}]
    roll: {stats: [sharp]}
    results:
      strong: {text: Tick two things in your cart., effects: [&restock {do: tick, section: cart}, *restock]}
      weak: {text: Tick one thing in your cart., effects: [*restock]}
      miss:
        text: "Tick one thing in your cart. It was stolen, from someone dangerous."
        effects: [{do: remind}, *restock]
    sections: [*cart]

  - id: everyone-has-a-price
    name: Everyone Has a Price
    trigger: When you lay out your wares, and watch where someone's eyes go.
    groups: [peddler]
    basic: false
    target: {need: required}
    roll: {stats: [sharp]}
    options:
      - {asks: target, text: What would they give almost anything for?}
      - {asks: target, text: What would they never sell?}
      - {asks: target, text: "How much can they really pay, and where do they keep it?"}
    results:
      strong: {text: Ask 2., effects: [{do: choose, count: 2}]}
      weak: {text: Ask 1., effects: [{do: choose}]}

  - id: worth-more-alive
    name: Worth More Alive
    trigger: When someone is about to kill you, and you start haggling. Spend up to 3 barter, for +1 each.
    groups: [peddler]
    basic: false
    costs: [{track: barter, min: 0, max: 3, roll: 1}]
    roll: {stats: [hot]}
    results:
      strong: {text: "They let you go, and everyone with you."}
      weak:
        text: They let you go, to fetch them something. They keep a hostage, or your cart.
        effects: [{do: ask, text: "What must {mover} fetch, and what is kept until then?"}]

  - id: miracle-tonic
    name: Miracle Tonic
    trigger: When you sell someone colored water, and tell them what it will do.
    groups: [peddler]
    basic: false
    target: {need: required}
    roll: {stats: [hot]}
    results:
      strong:
        text: Gain 1 barter. They believe in it so much that they take +1 forward.
        effects: [&tonic-sold {do: adjust, field: barter, by: 1}, {do: bonus, on: target, amount: 1, label: tonic}]
      weak:
        text: Gain 1 barter. They will try it when it matters most.
        effects: [*tonic-sold, {do: remind, text: "{target} is going to rely on {mover}’s tonic."}]

  - id: dowse
    name: Dowse
    trigger: When you walk the ground with your rods, looking for what is buried.
    groups: [dowser, knack]
    basic: false
    target: {need: none}
    roll: {stats: [weird]}
    options:
      - {asks: gm, text: Where is the nearest clean water?}
      - {asks: gm, text: What was hidden here?}
      - {asks: gm, text: "Who died here, and how?"}
    results:
      strong: {text: The rods swing hard. Ask 2., effects: [{do: choose, count: 2}]}
      weak: {text: The rods twitch. Ask 1., effects: [{do: choose}]}

  - id: bad-feeling
    name: Bad Feeling
    text: You may roll Weird to read a sitch.
    groups: [dowser, knack]
    basic: false
    listed: false
    passive: [{alters: stat, stat: weird, moves: [read-a-sitch]}]

  - id: go-deeper
    name: Go Deeper
    trigger: When you dig where the rods point, or follow the hole further down.
    text: Roll with −1 for each depth that you have reached.
    groups: [dowser]
    basic: false
    target: {need: none}
    requires: [{when: depth < 4, otherwise: This is the bottom. The only way is up.}]
    roll: {stats: [weird], add: [{label: depth, amount: -depth, when: depth > 0}]}
    results:
      strong: {text: Mark 1 depth., effects: [&deeper {do: adjust, field: depth, by: 1}]}
      weak:
        text: Mark 1 depth. The MC tells you of a sign that you should turn back.
        effects: [*deeper, {do: ask, text: "What warns {mover} to go no deeper?"}]
      miss:
        text: The roof comes in. Suffer harm (ap) equal to your depth, and lose all that you had found.
        effects:
          - {do: harm, when: depth > 0, on: mover, by: nobody, amount: depth, ap: true, label: cave-in}
          - &surface {do: adjust, field: depth, to: 0}
          - {do: remind}
    sections:
      - &depth
        id: depth
        name: Depth
        kind: counter
        text: How far down you are. The deeper you go, the more you bring up, if you come up.
        max: 4
        style: boxes

  - id: come-up
    name: Come Up
    trigger: When you climb back to daylight with what you have found.
    groups: [dowser]
    basic: false
    target: {need: none}
    requires: [{when: depth > 0, otherwise: You aren't down a hole.}]
    outcome:
      text: From depth 1, 2, 3 or 4, you bring 1, 3, 6 or 10 barter. From 3 or 4 you also bring something strange.
      effects:
        - {do: adjust, field: barter, by: depth * (depth + 1) / 2}
        - {do: ask, when: depth >= 3, text: "What has {mover} brought up that should have stayed there?", store: finds}
        - *surface
    sections: [*depth, {id: finds, name: Things from below, kind: entries}]

  - id: ear-to-the-ground
    name: Ear to the Ground
    trigger: When you lie down and listen to the earth.
    text: Until you leave this place, spend each hold on one of these.
    groups: [dowser]
    basic: false
    target: {need: none}
    roll: {stats: [weird]}
    options:
      - {asks: gm, text: "Who is coming, how many, and how soon?"}
      - text: The ground gives way under someone, for 1 harm (ap).
        needs: [{role: target}]
        effects: [{do: harm, by: nobody, amount: 1, ap: true, label: sinkhole}]
    results:
      strong: {text: Hold 2., effects: [{do: hold, amount: 2}]}
      weak: {text: Hold 1., effects: [{do: hold, amount: 1}]}

  - id: grave-clay
    name: Grave Clay
    trigger: When you bury a hurt person up to the neck, and sit with them all night.
    groups: [dowser]
    basic: false
    target: {need: required}
    roll: {stats: [weird]}
    results:
      strong: {text: They heal 2., effects: [{do: heal, on: target, amount: 2}]}
      weak:
        text: They heal 1, and wake with a memory that belongs to someone buried nearby.
        effects: [{do: heal, on: target, amount: 1}, {do: ask, text: "What does {target} now remember?"}]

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

  - id: ice-water
    name: Ice Water
    text: When you act under fire and roll 12+, you come out better placed than you went in. Take +2 forward.
    <<: &advanced-move {groups: [advanced], basic: false, listed: false}

  - id: the-fear
    name: The Fear
    text: When you go aggro and roll 12+, they never get over it. Take +1 whenever you go aggro on them again.
    <<: *advanced-move

  - id: overrun
    name: Overrun
    text: When you seize by force and roll 12+, you also inflict 1 more harm and suffer 1 less.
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

  - id: shoulder-to-shoulder
    name: Shoulder to Shoulder
    text: When you aid someone and roll 12+, they add 2 instead of 1.
    <<: *advanced-move

  - id: spanner-in-the-works
    name: Spanner in the Works
    text: When you interfere with someone and roll 12+, they lose 3 instead of 2.
    <<: *advanced-move

playbooks:
  - id: bruiser
    name: The Bruiser
    text: >-
      You are what people send when asking has failed. You have never lost a fight, though you have left a piece of
      yourself in most of them. Play the Bruiser to get up when nobody else could, and to see how much of you is left
      at the end.
    names: [Anvil, Dot, Mutton, Big Ida, Knuckle, Lamb, Torvald, Sweetpea, Brick, Mags, Second Helping]
    stat_lines:
      - {cool: 1, hard: 2, hot: -1, sharp: 1, weird: 0}
      - {cool: 1, hard: 2, hot: 1, sharp: -1, weird: 0}
      - {cool: 0, hard: 2, hot: 0, sharp: 0, weird: 1}
    numbers: {barter: 1}
    gear_choices:
      - text: Your weapon
        options: [{name: sledge, harm: 3, tags: [hand]}, {name: carbine, harm: 3, tags: [far, loud]}]
    gear: [{name: tire-tread coat, armor: 1}]
    moves: [heavy-hands]
    later_moves: [walk-it-off, thick-hide, how-i-got-this, make-a-door]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - built like a door / all rope and gristle / soft-looking, until you move
          - a nose broken both ways / cauliflower ears / a baby face
          - you knit / you keep pigeons / you are learning to read
      - id: cause
        name: What you fight for
        kind: list
        text: Whichever it is, you also get One for the Collection.
        pick: 1
        options:
          - {id: pay, text: "Pay, from ___.", moves: [day-rate, one-for-the-collection]}
          - id: love
            text: "Someone who can't fight for themselves: ___."
            moves: [get-behind-me, one-for-the-collection]
          - {id: crowd, text: The noise that the crowd makes., moves: [all-comers, one-for-the-collection]}
    tie_questions:
      - {text: "Which of you was I paid to hurt, and didn't?", mine: 1, theirs: 2}
      - {text: "Which of you did I carry for two days?", mine: 2, theirs: 2}
      - {text: "Which of you thinks that I am stupid?", mine: 2, theirs: -1}
    improvements:
      - *hard
      - *cool
      - *sharp
      - &own-move {text: Another move from your playbook, stacks: 3, effects: [{do: learn}]}
      - &other-move {text: A move from another playbook, stacks: 2, effects: [{do: learn, source: other-playbooks}]}
      - *agreed
      - {text: Something else to fight for, stacks: 2, effects: [{do: tick, section: cause}]}
      - text: Have armor made to your size (2 armor)
        when: improvements >= 5
        effects: [{do: gear, gear: {name: boiler-plate coat, armor: 2}}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: peddler
    name: The Peddler
    text: >-
      You know what everything is worth, and to whom. Armies have gone round a town that you walked into with a
      handcart and a smile. Play the Peddler to have just what everyone needs, at just the moment when they can't say
      no.
    names: [Honest Abel, Tuppence, Mrs. Sundry, Farthing, Jubilee, Cheap Jack, Odile, Remnant, Bazaar, Penny, Lot]
    stat_lines:
      - {cool: 1, hard: -1, hot: 2, sharp: 1, weird: 0}
      - {cool: 0, hard: 1, hot: 2, sharp: 1, weird: -1}
      - {cool: 0, hard: -1, hot: 2, sharp: 2, weird: -1}
    numbers: {barter: 5}
    gear: [{name: sleeve pistol, harm: 2, tags: [close]}, {name: handcart}]
    moves: [drive-a-bargain, open-smile, just-the-thing, buy-low]
    later_moves: [bad-feeling, everyone-has-a-price, worth-more-alive, miracle-tonic]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a coat hung with spoons / three hats / a shop assistant's name badge
          - a watch on each wrist / a jeweler's eyeglass / very good boots
          - you never stop talking / you agree with everyone / you bite every coin
      - id: outfit
        name: Your outfit
        kind: list
        text: You push the cart yourself, until improvements give you something better.
        pick: 0
        options:
          - id: mule
            text: A mule, so that you reach the far farms. Take +1 to Buy Low.
            modifiers: [{amount: 1, moves: [buy-low], label: the mule}]
          - id: awning
            text: A striped awning and a bell. Take +1 to Drive a Bargain.
            modifiers: [{amount: 1, moves: [drive-a-bargain], label: the awning}]
          - id: guard
            text: A guard, who is paid in sweets.
            asset: {kind: npc, name: Receipt, numbers: {armor: 1}, gear: [{name: shotgun, harm: 3}]}
    tie_questions:
      - {text: "Which of you bought something from me that didn't work?", mine: 1, theirs: 2}
      - {text: "Which of you once sold me something that you want back?", mine: 3, theirs: 1}
      - {text: "Which of you has never wanted anything that I have? It worries me.", mine: -1, theirs: 1}
    improvements:
      - *hot
      - *cool
      - *sharp
      - *own-move
      - *other-move
      - *agreed
      - {text: Something for your outfit, stacks: 3, effects: [{do: tick, section: outfit}]}
      - text: An old investment pays off (8 barter)
        when: improvements >= 5
        effects: [{do: adjust, field: barter, by: 8}]
      - *advanced
      - *any-stat
      - *new-life
      - *retire

  - id: dowser
    name: The Dowser
    text: >-
      The ground remembers, and it tells you more than you ask. The whole old world is down there, with the lights
      still on in places. Play the Dowser to bring up water, treasure and things that were buried for a reason, and to
      risk one more level when you should climb out.
    names: [Hazel, Mole, Fathom, Sump, Old Wells, Loam, Perpetua, Trowel, Underhill, Rill, Canary]
    stat_lines:
      - {cool: 1, hard: 0, hot: -1, sharp: 1, weird: 2}
      - {cool: 0, hard: -1, hot: 1, sharp: 1, weird: 2}
      - {cool: 1, hard: 1, hot: -1, sharp: 0, weird: 2}
    numbers: {barter: 2}
    gear: [{name: sharpened spade, harm: 2, tags: [hand]}, {name: copper rods}]
    moves: [dowse, bad-feeling, go-deeper, come-up]
    later_moves: [walk-it-off, ear-to-the-ground, grave-clay]
    sections:
      - id: look
        name: Look
        suggestions:
          - a miner's helmet / clay to the elbows / always barefoot
          - pale as a root / eyes that hate noon / a cough
          - you look at the floor when you talk / you taste the soil / you apologize to holes
      - id: rig
        name: What you take down with you
        kind: list
        pick: 1
        options:
          - id: props
            text: Pit props and a good rope. Take +1 to Go Deeper.
            modifiers: [{amount: 1, moves: [go-deeper], label: props and rope}]
          - id: bird
            text: A bird in a cage. Take +1 to act under fire while you are underground.
            modifiers: [{amount: 1, moves: [act-under-fire], conditional: true, label: the bird}]
          - id: jawbone
            text: The jawbone of ___, who taught you. Take +1 to Dowse.
            modifiers: [{amount: 1, moves: [dowse], label: the jawbone}]
          - id: powder
            text: Three sticks of blasting powder (4 harm).
            gear: [{name: blasting powder, harm: 4, tags: [close, messy], uses: 3}]
    tie_questions:
      - {text: "Which of you held the rope, and didn't let go?", mine: 2, theirs: 2}
      - {text: "Which of you buried something that I have since found?", mine: 3, theirs: -1}
      - {text: "Which of you do the rods keep pointing at?", mine: 1}
    improvements:
      - *weird
      - *sharp
      - *cool
      - *own-move
      - *other-move
      - *agreed
      - {text: Something else to take down with you, stacks: 3, effects: [{do: tick, section: rig}]}
      - text: Find the door that all the tunnels lead to
        when: improvements >= 5
        effects: [{do: ask, text: "What is written on the door that {mover} finds, and what is heard behind it?"}]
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
          - {name: scalpel, harm: 1, tags: [intimate, ap]}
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

reference:
  - title: Prices
    text: |
      Barter is whatever people here will take: shells, fuel, batteries, seed. These are the usual prices where the
      thing is for sale at all.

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

      A job pays 1 barter if it is dull, 2 or 3 if it is dangerous, and 4 or more if it will make you enemies.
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
  - title: The battle clock
    text: >-
      With the battle rules on, a fight runs for six ticks. The first three are incidental fire, worth 1 harm, and the
      last three are concentrated fire, which does all of the enemy's harm. Whenever the clock moves, the site works out
      what each PC would suffer after their battle moves, and the MC decides whether it lands.
  - title: Harm and Hx
    text: >-
      Being harmed by a PC gives you +1 Hx with them, however much the harm. Healing a PC gives you +1 Hx with them for
      each segment healed.

rulings:
  - Stats, harm, Hx and XP work as they do in Wasteland, except where these rules differ.
  - The options of going aggro and of manipulating come from Wasteland too.
  - Aid and interference give their +1 or −2 on a 7–9 too, and the MC then names a cost.
  - You mark 1 XP whenever you roll a highlighted stat. Every fifth XP earns an improvement.
  - Whoever comes back from untenable life has 3 harm, which is 9 o'clock.
  - Armor counts against incidental fire. When several battle moves bear on one tick, the best of them decides it.
