format: 1
id: city-shadows
name: City Shadows
text: Monsters, favours and old grudges, in a city that pretends not to notice.
credit: >-
  For Urban Shadows, by Andrew Medeiros and Mark Diaz Truman. Harm, tags and groups follow one table's rules.
  The wording, the basic moves and the playbooks are Postapoc's own, and you will want the book.
licence: MIT
theme: neon

stats:
  - {id: blood, name: Blood, min: -4, text: How well you fight and run.}
  - {id: heart, name: Heart, min: -4, text: How well you win people over.}
  - {id: mind, name: Mind, min: -4, text: How well you notice things and fool people.}
  - {id: spirit, name: Spirit, min: -4, text: How well you keep your nerve and handle the uncanny.}

conditions:
  - id: stunned
    name: Stunned
    text: Dazed by s-harm. The MC says what it does.
    on_card: "{mover} is stunned, and may have to keep their cool to stay upright."
  - {id: dying, name: Dying, pickable: false, text: You will die without help. A scar or any healing ends it.}
  - {id: broken, name: Broken, pickable: false, text: A group that has taken 6 harm and is finished.}
  - id: bad-credit
    name: Bad credit
    text: Word is out that you don't pay. Take −1 to persuade, make enquiries or refuse a debt, until you pay.
    modifiers: [{amount: -1, moves: [persuade, make-enquiries, refuse-a-debt]}]
  - id: lost
    name: Lost
    pickable: false
    text: Corruption has taken you, and your character belongs to the MC.
    modifiers: [{alters: lock, label: lost to corruption}]

texts:
  - {id: look, name: Look, kinds: [pc, npc]}

gm:
  name: MC
  principles:
    - Make the city a real place, with street names, bus routes and rent to pay.
    - Give every monster a day job, and every mortal something to lose.
    - Let nothing come free. Whoever helps will remember it.
    - Bring back someone that the table knows before you invent someone new.
    - Put the characters on opposite ends of the same debt.
    - Make the corrupt way the easy way, and let the players choose.
    - Ask the players about their own streets, and build on the answers.
    - Hope that the characters come through, and don't arrange it for them.
    - End each post with something that a player has to answer.
  moves:
    - Call in a debt at the worst time.
    - Offer just what they need, in return for a debt.
    - Offer a way out that marks corruption.
    - Let a mortal see too much, and mark Daylight.
    - Make a rumour come true, or show who started it.
    - Have one of the city's powers take a street, a business or a person.
    - Sell their debt to someone worse.
    - Threaten someone who trusts them.
    - Show trouble on its way.
    - Inflict harm, as the story has set it up.
    - Bring out the silver, the iron, the fire or the priest.
    - Take away a door, a tool or a safe place.
    - Name the price, and ask whether they still want it.

threat_kinds:
  - id: old-power
    name: Old power
    impulse: To keep things just as they have always been
    moves:
      - Summon one of them, with great courtesy.
      - Produce a promise made generations ago.
      - Have a door closed to them all over town.
      - Sacrifice a loyal servant.
  - id: upstart
    name: Upstart
    impulse: To take a seat that nobody offered
    moves:
      - Break a truce in public.
      - Buy up someone’s debts.
      - Recruit the people that they overlooked.
      - Offer a better deal than the old one.
  - id: hunters
    name: Hunters
    impulse: To make the city clean
    moves:
      - Photograph someone at the wrong moment.
      - Question a mortal who loves them.
      - Raid a haven by daylight.
      - Kill the wrong monster.
  - id: hunger
    name: Hunger
    impulse: To feed, and to be forgiven
    moves:
      - Leave a body where it will be found.
      - Come to them for shelter.
      - Make another like itself.
      - Lose control in a crowd.
  - id: haunting
    name: Haunting
    impulse: To have the wrong remembered
    moves:
      - Play out the night that it happened.
      - Borrow a living voice.
      - Follow someone home.
      - Mark the heir of the guilty.
  - id: institution
    name: Institution
    impulse: To grow, and never be to blame
    moves:
      - Serve papers.
      - Buy the block.
      - Lose a file, or find one.
      - Send someone decent to do the harm.
  - id: bargain
    name: Bargain
    impulse: To be kept to the letter
    moves:
      - Deliver just what was asked for.
      - Point to the small print.
      - Pass the cost to next of kin.
      - Offer an extension.

name_lists:
  - id: mortals
    name: Mortals
    names: [
      Adaeze Obi, Ben Castellano, Carmen Ruiz, Dev Malhotra, Elena Petrak, Farid Haddad, Grace Whitlock, Hana Sato,
      Isaiah Boone, Joy Villanueva, Kofi Mensah, Lena Brandt, Marcus Oyelaran, Noor Rahimi, Owen Tierney,
      Priya Nair, Rosa Delgado, Sam Kowalczyk, Thuy Pham, Yusuf Demir
    ]
  - id: the-old-and-the-undying
    name: The old and the undying
    names: [
      Ambrose Vane, Madame Celeste, Dragomir, Evangeline Roux, Father Ignace, Hesper, Isaura, Lucan Grey, Mr Pell,
      Octavia Thorne, Severin, The Dowager, Ursule, Valerian, Widow Marsh, Zenobia
    ]
  - id: spirits-and-strangers
    name: Spirits and strangers
    names: [
      Alley Saint, Bellwether, Copper Jenny, Dust, Eleventh Hour, Foxglove, Gutter King, Last Train, Moth,
      Neon Mary, Penny Dreadful, Rain Check, Small Hours, Thistledown, Underpass, Wintergreen
    ]

move_groups:
  - {id: basic, name: Basic moves}
  - id: debt
    name: Debt moves
    text: A debt is a line on the sheet of whoever is owed, or of whoever owes. Write it once, in either place.
  - {id: city, name: The city and its sessions}
  - {id: playbook, name: Playbook moves, text: An improvement can bring you any of these.}
  - {id: nature, name: Moves that come with a playbook, text: These can't be learned by anyone else.}
  - {id: corrupt, name: Corruption, text: You earn a corruption move each time that your corruption fills.}

# Each playbook lists the debts again, which puts them above its moves on the sheet.
sections:
  - &debts
    id: debts
    name: Debts owed to you
    kind: entries
    kinds: [pc, npc]
    names_someone: true
    text: One line is one debt. Call it in when you need something.
    suggestions:
      - ___ owes me for a night on my sofa, no questions asked.
      - ___ owes me for what I didn't tell the police.
      - ___ owes me for an introduction.
  - &owing
    id: owing
    name: Debts you owe
    kind: entries
    names_someone: true
    text: Start with one, to someone that the MC plays. Leave out any that is already on another player's sheet.
    suggestions:
      - I owe ___ for the roof over my head.
      - I owe ___ for getting rid of a body.
      - I owe ___ for a second chance.
  - &corruption
    id: corruption
    name: Corruption
    kind: counter
    max: 5
    style: boxes
    when_full: give-in
    text: Mark one when you betray someone who trusts you, or when a move says so.
  - &descent
    id: descent
    name: Corruption moves
    kind: list
    pick: 0
    text: Take one each time that your corruption fills. If it fills when you have three, your story ends.
    options: [&by-any-means {moves: [by-any-means]}, &red-hands {moves: [red-hands]}, &extort {moves: [extort]}]
  - id: city
    name: Our city
    shared: true
    text: Say together where this is, and what everyone who lives there knows.
    suggestions:
      - a port that lost its ships / a capital in all but name / a resort out of season / a boom town on old bones
      - it never stops raining / the heat won't break / the fog comes in at four / the river is rising
      - the truce is a century old / the truce is a week old / the one who kept the truce is missing
  - id: powers
    name: Who runs the night
    kind: entries
    shared: true
    names_someone: true
    text: Each player adds one power, and says what it holds and what it wants.
    suggestions:
      - ___ owns the docks, and wants whatever came ashore last winter.
      - ___ chairs the planning committee, and has done since 1871.
      - ___ hunts our kind, and is running out of money.
  - id: rumours
    name: Word on the street
    kind: entries
    shared: true
    text: Each player may add a rumour when a session starts. Strike one out when the truth is known.
  - id: daylight
    name: Daylight
    kind: counter
    shared: true
    max: 6
    style: clock
    when_full: the-city-notices
    text: How near the mortal city is to noticing. Mark one when something impossible leaves witnesses or evidence.

tags:
  - {id: ap, name: AP, kind: mechanical, effect: ap, text: Armor does nothing against it.}
  - {id: area, name: Area, kind: "mechanical, cue", effect: area,
     text: It hits everything in one place. A group that is bunched together gets no protection from its size.}
  - {id: autofire, name: Autofire, kind: "mechanical, cue, constraint", effect: autofire,
     text: "You may fire it as an area weapon, which empties it."}
  - {id: close, name: Close, kind: "constraint, range", effect: range, text: Good from 2 to 10 metres.}
  - {id: concealable, name: Concealable, kind: cue, text: It is easy to hide in a pocket or a coat.}
  - {id: far, name: Far, kind: "constraint, range", effect: range, text: Good only beyond 10 metres.}
  - {id: fire, name: Fire, kind: cue, effect: burn,
     text: "It burns, and sets things alight. Those weak to it take +1 harm, and may run."}
  - {id: hand, name: Hand, kind: "constraint, range", effect: range, includes: [intimate],
     text: "Good at intimate range too, and to about a metre past your reach."}
  - {id: intimate, name: Intimate, kind: "constraint, range", effect: range, text: Good only within arm's length.}
  - {id: loud, name: Loud, kind: cue, text: "The whole street hears, and may know what it was."}
  - {id: messy, name: Messy, kind: cue, text: "It tears up its victim, or everything around them."}
  - {id: reload, name: Reload, kind: cue, text: It holds few shots and must be reloaded often.}
  - {id: s-harm, name: S-harm, kind: cue, harm_kind: stun, text: It stuns and leaves no wound.}
  - {id: silver, name: Silver, kind: cue, effect: bane,
     text: &bane "Against a creature that is weak to it, it ignores armor or does +1 harm."}
  - {id: cold-iron, name: Cold iron, kind: cue, effect: bane, text: *bane}
  - {id: holy, name: Holy, kind: cue, effect: bane, text: *bane}
  - {id: valuable, name: Valuable, kind: cue, text: "Rare and costly, and made more for show than for use."}

harm:
  text: Mark a box for each point of harm, faint ones first. They heal in the same order. Note each tier's injuries.
  unarmed: 1
  boxes:
    tiers:
      - {id: faint, name: Faint, boxes: 1, text: Bruises and small cuts. Two days of rest heal it.}
      - {id: grievous, name: Grievous, boxes: 2,
         text: "You have been shot, stabbed or run over. It needs a doctor or magic, and then heals in about a week."}
      - {id: critical, name: Critical, boxes: 2,
         text: "You will die unless you get care at once. Even then you are laid up for weeks or months."}
    scars:
      - {id: shattered, name: Shattered, stat: blood}
      - {id: crushed, name: Crushed, stat: heart}
      - {id: fractured, name: Fractured, stat: mind}
      - {id: broken, name: Broken, stat: spirit}
    lethal: {tag: mortal, at: 4}
  kinds:
    - {id: stun, name: s-harm, aliases: [s], move: s-harm}
  meanings:
    pc: &what-harm-is-like
      - {at: 1, text: "A beating with fists or a bat, of the sort that one sleeps off."}
      - {at: 2, text: "A bullet or a bad crash. It hurts, and nobody could miss the bandages."}
      - {at: 3, text: "A shot from inches away, a blade to the bone, a face that friends won't know for a week."}
      - at: 4
        text: A grenade, a lost limb, a ten-floor drop. It kills a mortal, and lays up anything else for weeks.
    npc: *what-harm-is-like

groups:
  word: group
  sizes:
    - {id: single, name: One person}
    - {id: small, name: Small (under 10)}
    - {id: medium, name: Medium (10 to 20)}
    - {id: large, name: Large (20 to 30)}
    - {id: huge, name: Huge (30 to 40)}
  size_is_armor: false
  holds_up_to: 5

advancement:
  every: 10
  improvements:
    - &any-stat {text: +1 to a stat, stacks: 3, effects: [{do: pick-stat}]}
    - &own-move {text: A move from your playbook, stacks: 2, effects: [{do: learn}]}
    - &any-move {text: A move from any playbook, stacks: 2, effects: [{do: learn, groups: [playbook]}]}
    - &agreed
      text: Something else, agreed with the MC
      stacks: 20
      effects: [{do: remind, text: "Agree an improvement with {mover}."}]
    - &clean-slate
      text: Make amends, and clear all of your corruption boxes
      stacks: 2
      effects: [{do: adjust, field: corruption, to: 0}]
    - &old-favour
      text: One of the city's powers owes you a debt. Say why
      stacks: 2
      needs: [{role: target}]
      effects: [{do: ask, who: mover, text: "What does {target} owe {mover} for?", store: debts}]
    - &redemption
      text: Give up a corruption move, and so put off your end
      when: improvements >= 3
      effects: [{do: tick, section: descent, clear: true}]
    - &new-playbook
      text: Become something else. Change to another playbook
      when: improvements >= 5
      effects:
        - {do: playbook}
        - do: remind
          text: "{mover} is becoming something else. Change their weaknesses, weapons and mortal tag to suit."
    - &get-out
      text: Get out of the city alive, and make a new character
      when: improvements >= 5
      effects: [{do: remind, text: "{mover} is leaving for good. Give them a last scene, and hand on their debts."}]

session:
  start:
    - {move: bring-a-rumour}
    - {move: office-hours}
    - {move: walk-the-rows}
    - {move: thirst}
    - {move: first-dew}
    - {move: morning-post}
  end: [{move: award}]

moves:
  - id: lead-a-group
    name: Lead a Group
    groups: [basic]
    trigger: When you lead a group into a fight with another group.
    target: {need: required}
    requires:
      - {when: "has:gang", otherwise: "Name the group that {mover} leads, with “with=”."}
      - {when: "target:gang", otherwise: "{target} is not a group. Attack them instead."}
    roll: {stats: [blood]}
    options:
      - {text: Your group suffers little harm (−1)., effects: [{do: tally, label: little, suffer: -1}]}
      - {text: Your group inflicts terrible harm (+1)., effects: [{do: tally, label: terrible, inflict: 1}]}
      - text: Your group takes a position that matters.
      - text: Your group harms no bystanders or property.
    results:
      strong: {text: The two groups harm each other., effects: [{do: choose, count: 3}, {do: exchange}]}
      weak: {text: The two groups harm each other., effects: [{do: choose, count: 2}, {do: exchange}]}

  - id: attack
    name: Attack
    groups: [basic]
    trigger: When you try to hurt someone.
    target: {need: required}
    roll: {stats: [blood]}
    results:
      strong: {text: You inflict your harm., effects: [{do: harm}]}
      weak:
        text: You inflict your harm, but leave yourself open. The MC says to what.
        effects: [{do: harm}, {do: remind, text: "Say what {mover}’s attack leaves them open to."}]

  - id: persuade
    name: Persuade
    groups: [basic]
    trigger: When you use a promise, a threat or a plea to get someone to do something, say what you want.
    text: Another player's character is always free to refuse. On a hit, they mark 1 XP if they agree.
    roll: {stats: [heart]}
    lists:
      reply:
        - {text: "Do it, and mark 1 XP", effects: [{do: adjust, on: target, field: xp, by: 1}]}
        - text: Refuse
    results:
      strong:
        text: An NPC does it. A PC marks 1 XP if they do.
        effects:
          - &their-reply {do: choose, when: "target:pc", who: target, list: reply, text: "{mover} is persuading you."}
      weak:
        text: An NPC does it once you meet their terms. A PC marks 1 XP if they do it, and may name terms too.
        effects:
          - {do: ask, unless: "target:pc", text: "What does {target} want from {mover} first?"}
          - *their-reply

  - id: figure-out
    name: Figure Someone Out
    groups: [basic]
    trigger: When you watch and listen to someone to learn what drives them.
    roll: {stats: [mind]}
    options:
      - {asks: target, text: Whom do they answer to?}
      - {asks: target, text: What do they want out of this?}
      - {asks: target, text: What are they afraid will happen?}
      - {asks: target, text: What would put them in my debt?}
    results:
      strong: {text: "Hold 2, to spend on questions.", effects: [{do: hold, amount: 2}]}
      weak: {text: "Hold 1, to spend on a question.", effects: [{do: hold, amount: 1}]}

  - id: keep-your-cool
    name: Keep Your Cool
    groups: [basic]
    trigger: When you hold steady against fear, pain or temptation.
    target: {need: none}
    roll: {stats: [spirit]}
    results:
      strong: {text: "You stay in control, and do what you meant to."}
      weak:
        text: You stay in control, but it costs you something. The MC says what.
        effects: [{do: remind, text: "Say what holding steady costs {mover}."}]

  - id: get-away
    name: Get Away
    groups: [basic]
    trigger: When you see a way out of trouble and run for it.
    target: {need: none}
    roll: {stats: [blood]}
    options:
      - text: You are hurt on the way, and suffer 1 harm (ap).
        effects: [{do: harm, on: mover, by: nobody, amount: 1, ap: true, label: hurt getting away}]
      - {text: Mortals see how you did it. Mark Daylight., effects: [&daylight {do: adjust, field: daylight, by: 1}]}
      - text: You leave behind something that leads to you.
        effects: [{do: remind, text: "Say what {mover} left behind, and who finds it."}]
      - text: Someone else pays for your escape. Mark corruption.
        effects: [&corrupt {do: adjust, field: corruption, by: 1}]
    results:
      strong: {text: "You get away, and nobody follows."}
      weak: {text: "You get away, at a cost.", effects: [{do: choose}]}

  - id: pull-a-fast-one
    name: Pull a Fast One
    aliases: [Deceive]
    groups: [basic]
    trigger: When you fool someone with a lie, a disguise or a distraction, say what you want them to believe.
    roll: {stats: [mind]}
    options:
      - text: They go on believing it after you have gone.
      - text: They won't trace it back to you.
      - {text: They drop their guard. Take +1 forward., effects: [&forward {do: bonus, amount: 1}]}
    results:
      strong: {text: They believe it for now., effects: [{do: choose, count: 2}]}
      weak: {text: They believe it for now., effects: [{do: choose}]}

  - id: case-the-place
    name: Case the Place
    groups: [basic]
    trigger: When you look a place over for what the day city doesn't see.
    target: {need: none}
    roll: {stats: [mind]}
    options:
      - {asks: gm, text: Whose ground is this?}
      - {asks: gm, text: What is being kept out of sight here?}
      - {asks: gm, text: What happened here lately?}
      - {asks: gm, text: What is the greatest danger to me here?}
      - {asks: gm, text: "What is my best way in, or out?"}
    results:
      strong:
        text: Ask two questions, and take +1 when you act on the answers.
        effects:
          - &on-the-answers {do: bonus, amount: 1, conditional: true, uses: ongoing, until: scene}
          - {do: choose, count: 2}
      weak:
        text: Ask one question, and take +1 when you act on the answer.
        effects: [*on-the-answers, {do: choose}]

  - id: make-enquiries
    name: Make Enquiries
    groups: [basic]
    trigger: When you go to someone in the know for a thing, a name or the truth behind a rumour.
    target: {need: required}
    roll: {stats: [heart]}
    options:
      - text: You owe them a debt for it.
        effects: [{do: entry, section: owing, about: target, text: For help when I came asking.}]
      - text: Word gets out that you were asking.
        effects: [{do: remind, text: "Decide who hears that {mover} has been asking questions."}]
      - text: They have trouble of their own, and you must deal with that first.
        effects: [{do: ask, text: "What trouble does {target} need {mover} to deal with?"}]
    results:
      strong:
        text: "{target} has what you need, or knows who does."
        effects: [&what-they-have {do: ask, text: "What does {mover} get from {target}?"}]
      weak: {text: "{target} can help, but there is a catch.", effects: [{do: choose}, *what-they-have]}

  - id: draw-on-the-dark
    name: Draw on the Dark
    groups: [basic]
    trigger: When you call on what you are, or on what you know, to do something that no ordinary person could.
    text: Say what you do. It should suit your playbook, and it lasts no longer than the scene.
    target: {need: none}
    roll: {stats: [spirit]}
    options:
      - {text: It feels far too good. Mark corruption., effects: [*corrupt]}
      - {text: It leaves a sign that mortals will find. Mark Daylight., effects: [*daylight]}
      - {text: It drains you. Take −1 forward., effects: [&shaken {do: bonus, amount: -1}]}
    results:
      strong: {text: It works as you meant it to.}
      weak: {text: "It works, at a cost.", effects: [{do: choose}]}
      miss: {text: "You lose control. Mark corruption, and the MC makes a move.", effects: [*corrupt, {do: remind}]}

  - id: cover-it-up
    name: Cover It Up
    groups: [basic]
    trigger: When you track down a witness or a piece of evidence, and explain it away.
    target: {need: none}
    roll: {stats: [mind]}
    options:
      - {text: An innocent takes the blame. Mark corruption., effects: [*corrupt]}
      - text: One person isn't fooled, and starts digging.
        effects: [{do: remind, text: "Decide who saw through {mover}’s story."}]
    results:
      strong:
        text: The city is glad to believe you. Clear 1 Daylight.
        effects: [&dusk {do: adjust, field: daylight, by: -1}]
      weak: {text: "Clear 1 Daylight, at a cost.", effects: [*dusk, {do: choose}]}
      miss: {text: "Now there is a cover-up to find too. Mark Daylight.", effects: [*daylight, {do: remind}]}

  - id: recover
    name: Recover
    groups: [basic]
    trigger: When you take time to heal, say how long you rest and who treats you.
    text: >-
      Faint harm heals by itself in a couple of days. Grievous harm needs a doctor or magic, and then about a week.
      Critical harm needs care at once, and then weeks or months. Some creatures heal faster than others.
    target: {need: none}
    outcome:
      effects:
        - do: ask
          text: How many boxes of harm does {mover} heal in that time?
          number: {min: 0, max: 5}
          effects: [{do: heal, amount: answer}]

  - id: aid
    name: Aid
    aliases: [Help]
    groups: [basic]
    trigger: When you help with another PC's roll, say how.
    text: &tangled Roll +1 for each debt between the two of you, whoever owes it, up to +3.
    target: &another-pc {need: required, pc: true}
    roll: &debts-between
      add: [{label: debts between you, amount: "min(3, debts + owing + target.debts + target.owing)"}]
    results:
      strong: {text: They add 1 to their roll., effects: [{do: assist, amount: 1}]}
      weak:
        text: They add 1 to their roll, and you share the danger.
        effects: [{do: assist, amount: 1}, &in-danger {do: remind, text: "Say what danger or cost {mover} now faces."}]

  - id: interfere
    name: Interfere
    aliases: [Hinder]
    groups: [basic]
    trigger: When you get in the way of another PC's roll, say how.
    text: *tangled
    target: *another-pc
    roll: *debts-between
    results:
      strong: {text: They take −2 on their roll., effects: [{do: assist, amount: -2}]}
      weak:
        text: They take −2 on their roll, and you put yourself in danger.
        effects: [{do: assist, amount: -2}, *in-danger]

  - id: do-a-favour
    name: Do a Favour
    aliases: [Do a Favor]
    groups: [debt]
    trigger: When you go out of your way for someone and get nothing back, they owe you a debt.
    text: &on-the-sheet Your answer goes on your sheet, where the other players can read it.
    target: {need: required}
    outcome:
      text: "{target} owes {mover} a debt."
      effects: [{do: ask, who: mover, text: "What does {target} owe {mover} for?", store: debts}]

  - id: owe-a-favour
    name: Owe a Favour
    aliases: [Owe a Favor]
    groups: [debt]
    trigger: When you accept someone's help and can't pay for it, you owe them a debt.
    text: *on-the-sheet
    target: {need: required}
    outcome:
      text: "{mover} owes {target} a debt."
      effects: [{do: ask, who: mover, text: "What does {mover} owe {target} for?", store: owing}]

  - id: call-in-a-debt
    name: Call In a Debt
    groups: [debt]
    trigger: When you remind someone of what they owe you, and say what you want for it.
    text: A PC who pays marks 1 XP. To collect for an NPC, the MC makes this move as that NPC.
    target: {need: required}
    requires:
      - when: &is-owed debts + target.owing >= 1
        otherwise: &owes-nothing "{target} owes {mover} nothing. Do them a favour first."
    options:
      - text: Do a job for me, at some risk to yourself.
      - text: Tell me the whole truth about something.
      - text: Get me in to see someone.
      - text: Lend me something that you value.
      - text: Stand aside, and let me do this.
    lists:
      # Both lists are read from the side of whoever owes.
      pc-reply:
        - text: Pay the debt, and mark 1 XP
          effects:
            - &settle
              do: group
              effects:
                - {do: entry, when: owing == 0, on: target, section: debts, about: mover, strike: true}
                - {do: entry, when: owing >= 1, section: owing, about: target, strike: true}
                - {do: condition, when: "is:bad-credit", condition: bad-credit, clear: true}
            - &xp {do: adjust, field: xp, by: 1}
        - {text: "Refuse, and roll to get away with it", effects: [{do: run, move: refuse-a-debt}]}
      npc-reply:
        - {text: They pay the debt, effects: [*settle]}
        - id: defaulted
          text: They refuse, and lose face. The debt stands, and {target} has +1 against them this session
    outcome:
      effects:
        # When the other's sheet is secret, the move isn't refused, and so gets this far.
        - {do: note, unless: *is-owed, text: *owes-nothing}
        - do: group
          when: *is-owed
          effects:
            - {do: choose, text: "What does {mover} want?"}
            - {do: choose, when: "target:pc", who: target, flip: true, list: pc-reply,
               text: "{mover} is calling in a debt."}
            - {do: choose, unless: "target:pc", who: target, flip: true, list: npc-reply,
               text: "{mover} is calling in a debt."}
            - {do: bonus, when: "picked:defaulted", amount: 1, against: target, uses: ongoing, until: session,
               replaces: defaulted, label: they refused a debt}

  - id: refuse-a-debt
    name: Refuse a Debt
    groups: [debt]
    trigger: When someone calls in a debt and you won't pay, give your excuse.
    target: {need: required}
    requires: [{when: owing + target.debts >= 1, otherwise: "{mover} owes {target} nothing, so can simply say no."}]
    roll: {stats: [heart]}
    options:
      - text: You owe them a second debt for the wait.
        effects: [{do: entry, section: owing, about: target, text: For making them wait.}]
      - {text: "You lie to them, and find it easy. Mark corruption.", effects: [*corrupt]}
    lists:
      cornered:
        - {text: "Pay the debt after all, and mark no XP", effects: [*settle]}
        - text: Refuse anyway. The debt stands, and you have bad credit until you pay one
          effects: [{do: condition, condition: bad-credit}]
    results:
      strong: {text: They accept your excuse. You still owe the debt.}
      weak: {text: "You put them off, at a cost. You still owe the debt.", effects: [{do: choose}]}
      miss: {text: Nobody believes your excuse., effects: [{do: choose, list: cornered}]}

  - id: cross-a-line
    name: Cross a Line
    aliases: [Mark Corruption]
    groups: [corrupt]
    trigger: When you do the thing that is written under Corruption on your sheet.
    target: {need: none}
    outcome: {text: "{mover} marks corruption.", effects: [*corrupt]}

  - id: give-in
    name: Give In
    groups: [corrupt]
    trigger: When you mark your fifth corruption.
    text: Clear your corruption and take a corruption move. If you already have three, your story ends.
    by: server
    options:
      - text: You become what you feared. Hand your character to the MC
        effects:
          - {do: condition, condition: lost}
          - {do: remind, text: "{mover} is yours now. Make them a power in the city, with every debt that they hold."}
      - text: You die doing one last decent thing. Say what it is, and it works
        effects:
          - {do: ask, who: mover, text: "What is the last thing that {mover} does?"}
          - {do: condition, condition: dead}
    outcome:
      text: The dark takes a little more of {mover}.
      effects:
        - {do: adjust, field: corruption, to: 0}
        - {do: choose, when: descent >= 3, text: "This is the end of {mover}’s story."}
        - {do: tick, when: descent < 3, section: descent}

  - id: bring-a-rumour
    name: Bring a Rumour
    groups: [city]
    trigger: When a session starts, each player may add a rumour to the word on the street.
    by: server
    outcome:
      effects: [{do: ask, who: mover, optional: true, text: "What rumour has {mover} heard?", store: rumours}]

  - id: the-city-notices
    name: The City Notices
    groups: [city]
    trigger: When the last segment of Daylight is marked.
    by: server
    options:
      - text: The police form a special unit, and it has one of your names.
      - text: A reporter publishes, and someone that you rely on has to vanish.
      - text: Frightened neighbours burn down a place where you were safe.
      - text: Hunters come to town, well paid and well informed.
      - text: The powers of the night want a scapegoat, and pick one of you.
    outcome:
      text: Too many people have seen too much. Daylight starts again from nothing.
      effects: [{do: adjust, field: daylight, to: 0}, {do: choose, who: gm, text: What does the city do?}]

  - id: s-harm
    name: Suffer s-harm
    groups: [basic]
    trigger: When someone suffers s-harm, they are stunned and fill no harm box.
    by: server
    outcome:
      text: "{mover} is stunned."
      effects:
        - {do: condition, condition: stunned}
        - {do: ask, aside: true, text: "What does the stun do to {mover}?"}
        - do: call
          pc: true
          move: keep-your-cool
          text: "{mover} is stunned, and must keep their cool to stay up and keep hold of things."

  - id: award
    name: Session Award
    groups: [city]
    trigger: When a session ends, the MC awards each PC some XP.
    text: >-
      Give 1 for each yes. Did they take a risk for someone else? Did they learn something about the city that somebody
      wanted hidden? Did being what they are cost them something? Did they change who holds power anywhere?
    by: server
    outcome:
      effects:
        - do: ask
          text: >-
            How much XP does {mover} earn this session? Give 1 each for a risk taken for another, a secret learned,
            a price paid for what they are, and a shift in who holds power.
          number: {min: 0, max: 100}
          effects: [{do: adjust, field: xp, by: answer}]

  # Moves are offered for learning in this order, and players answer by number, so add new ones further down.
  - id: knit
    name: Knit
    groups: [playbook, stray]
    trigger: When you lie up for a night and let the beast mend you.
    basic: false
    target: {need: none}
    roll: {stats: [blood]}
    sections:
      - &hunger
        id: hunger
        name: Hunger
        kind: counter
        max: 4
        style: clock
        when_full: slip-the-leash
        text: What the beast is owed. Clear one when you spend a night hunting far from people.
    results:
      strong: {text: Heal 2., effects: [{do: heal, amount: 2}]}
      weak:
        text: Heal 1, and wake up hungry. Mark hunger.
        effects: [{do: heal, amount: 1}, &hungry {do: adjust, field: hunger, by: 1}]

  - id: pelt
    name: Pelt
    text: The fur never quite goes away. You have +1 armor.
    groups: [playbook, stray]
    <<: &always-on {groups: [playbook], basic: false, listed: false}
    passive: [{alters: armor, amount: 1}]

  - id: scent-of-fear
    name: Scent of Fear
    groups: [playbook, stray]
    text: Sweat doesn't lie. You may roll Blood instead of Mind to figure someone out.
    <<: *always-on
    passive: [{alters: stat, stat: blood, moves: [figure-out]}]

  - id: know-a-guy
    name: Know a Guy
    trigger: When you phone round for someone who can get or do a thing.
    <<: &alone {groups: [playbook], basic: false, target: {need: none}}
    roll: {stats: [heart]}
    options:
      - text: They can come tonight.
      - text: They won't talk about it afterwards.
      - text: They don't ask for a debt in return.
    results:
      strong: {text: You know just the person., effects: [{do: choose, count: 2}]}
      weak: {text: You know someone who will do., effects: [{do: choose}]}

  - id: good-for-it
    name: Good for It
    text: Take +1 to persuade someone who has dealt with you before.
    <<: *always-on
    passive: [{amount: 1, moves: [persuade], conditional: true}]

  - id: poker-face
    name: Poker Face
    text: You may roll Mind instead of Spirit to keep your cool.
    <<: *always-on
    passive: [{alters: stat, stat: mind, moves: [keep-your-cool]}]

  - id: ask-the-dead
    name: Ask the Dead
    trigger: When you call up someone who died where you stand.
    <<: *alone
    roll: {stats: [spirit]}
    options:
      - {asks: gm, text: What did they see last?}
      - {asks: gm, text: What did they leave undone?}
      - {asks: gm, text: Who has been here since?}
    results:
      strong: {text: "They come, and answer two questions.", effects: [{do: choose, count: 2}]}
      weak: {text: "They come faintly, and answer one question.", effects: [{do: choose}]}
      miss:
        text: Something else comes, and its cold does you 1 harm (ap).
        effects: [{do: harm, on: mover, by: nobody, amount: 1, ap: true, label: grave chill}, {do: remind}]

  - id: salt-line
    name: Salt Line
    trigger: When you pour a ring of salt around someone to protect them.
    <<: &for-an-ally {groups: [playbook], basic: false, target: {need: required, role: ally}}
    roll: {stats: [spirit]}
    results:
      strong:
        text: The next two hits on them in this scene each do 1 less harm.
        effects: [{do: bonus, on: ally, alters: suffered, amount: -1, uses: 2, until: scene, label: warded}]
      weak:
        text: The next hit on them in this scene does 1 less harm.
        effects: [{do: bonus, on: ally, alters: suffered, amount: -1, until: scene, label: warded}]

  # The Stray
  - id: change-skin
    name: Change Skin
    groups: [nature, stray]
    trigger: When you take your other shape, mark hunger.
    text: For the rest of the scene you have what is ticked under Your other shape.
    <<: &inborn {groups: [nature], basic: false, target: {need: none}}
    roll: {stats: [blood]}
    sections: [*hunger]
    always:
      - {do: bonus, when: "ticked:shape.jaws", alters: inflicted, amount: 1, replaces: jaws, label: jaws,
         <<: &all-scene {uses: ongoing, until: scene}}
      - {do: bonus, when: "ticked:shape.bulk", alters: armor, amount: 1, replaces: bulk, label: bulk, <<: *all-scene}
      - {do: bonus, when: "ticked:shape.legs", amount: 2, moves: [get-away], replaces: legs, label: long legs,
         <<: *all-scene}
      - {do: bonus, when: "ticked:shape.ears", amount: 2, moves: [case-the-place], replaces: ears, label: sharp ears,
         <<: *all-scene}
      - *hungry
    results:
      strong: {text: "The change is quick and quiet, and your mind stays your own."}
      weak:
        text: The change is slow and loud. Mark Daylight, unless you can pass for a dog.
        effects: [{do: adjust, unless: "ticked:shape.mongrel", field: daylight, by: 1}]
      miss:
        text: You change, and the beast is in front. Mark hunger again, and the MC makes a move.
        effects: [*hungry, {do: remind}]

  - id: slip-the-leash
    name: Slip the Leash
    groups: [nature]
    trigger: When your hunger fills, the beast takes the night for itself.
    text: Clear your hunger. Roll Spirit, +1 for each person that you have taken in, up to +2.
    by: server
    roll: {stats: [spirit], add: [{label: your people, amount: "min(2, kin)"}]}
    always: [{do: adjust, field: hunger, to: 0}]
    options:
      - {text: You were seen. Mark Daylight., effects: [*daylight]}
      - {text: Someone got in your way. Mark corruption., effects: [*corrupt]}
    results:
      strong:
        text: You get clear of people in time. Say where you wake up.
        effects: [{do: ask, who: mover, text: "Where does {mover} wake up?"}]
      weak: {text: You nearly get clear of people in time., effects: [{do: choose}]}
      miss:
        text: You wake with blood in your mouth. Mark corruption and Daylight.
        effects: [*corrupt, *daylight, {do: ask, text: "Whose blood is in {mover}’s mouth?"}]

  - id: take-in
    name: Take In
    groups: [playbook, stray]
    trigger: When you feed someone at your own table and tell them what you are.
    text: The first time, they become one of your people. Each meal with one of your people clears 1 hunger.
    <<: &aimed {groups: [playbook], basic: false, target: {need: required}}
    sections:
      - *hunger
      - &kin
        id: kin
        name: Your people
        kind: entries
        names_someone: true
        text: The nearest thing that you have to a pack. They help you to hold the beast back.
        suggestions: ["___ leaves the back door unlocked for me.", "___ has seen me change, and stayed."]
    outcome:
      text: "{mover} and {target} eat together."
      effects:
        - {do: entry, when: kin == 0, section: kin, about: target, text: "Ate at my table, and knows what I am."}
        - {do: adjust, field: hunger, by: -1}

  - id: get-behind-me
    name: Get Behind Me
    groups: [playbook, stray]
    trigger: When you put your body between someone and what is coming for them.
    text: Add 1 if they are one of your people.
    <<: *for-an-ally
    sections: [*kin]
    roll: {stats: [blood], add: [{label: one of your people, when: kin >= 1, amount: 1}]}
    options:
      - text: An attack on them hits you instead.
        effects: [{do: bonus, on: ally, alters: redirect, until: scene}]
      - text: You snarl, and they take heart. They take +1 forward.
        effects: [{do: bonus, on: ally, amount: 1}]
    results:
      strong: {text: "Hold 2, to spend while you guard them.", effects: [{do: hold, amount: 2}]}
      weak: {text: "Hold 1, to spend while you guard them.", effects: [{do: hold, amount: 1}]}

  - id: nose-to-the-ground
    name: Nose to the Ground
    groups: [playbook, stray]
    trigger: When you follow someone's scent across the city.
    <<: *aimed
    sections: [*hunger]
    roll: {stats: [blood]}
    results:
      strong:
        text: You find them before they know that you are coming. Take +1 forward against them.
        effects: [&edge {do: bonus, amount: 1, against: target}, &where {do: ask, text: "Where is {target} now?"}]
      weak: {text: "You find them, and the chase wakes the beast. Mark hunger.", effects: [*where, *hungry]}

  # The Go-Between
  - id: broker-a-deal
    name: Broker a Deal
    trigger: When you sit two sides down and put your name to terms between them, name the side that needs it more.
    text: You may stake up to 2 of your good name before you roll, for +1 each.
    <<: *aimed
    sections:
      - &good-name
        id: good_name
        name: Good name
        kind: counter
        start: 2
        max: 4
        style: boxes
        text: It is all that keeps you alive in those rooms.
      - &deals
        id: deals
        name: Deals in your name
        kind: entries
        names_someone: true
        text: Each one makes your office hours harder. Strike it out when both sides have done their part.
    costs: [{track: good_name, max: 2, roll: 1}]
    roll: {stats: [heart]}
    results:
      strong:
        text: Both sides agree, and {target} owes you a debt.
        effects:
          - {do: entry, section: debts, about: target, text: For brokering a deal.}
          - &terms {do: ask, who: mover, text: "What are the terms?", store: deals}
      weak: {text: "Both sides agree, and will hold you to blame if it fails.", effects: [*terms]}

  - id: office-hours
    name: Office Hours
    groups: [nature]
    trigger: When a session starts, you open your neutral ground and see who comes in.
    text: Roll +1 for each thing ticked under Neutral ground, and −1 for each deal in your name.
    basic: false
    by: server
    sections: [*good-name, *deals]
    roll: {add: [{label: neutral ground, amount: ground}, {label: deals in your name, amount: -deals}]}
    results:
      strong: {text: The peace holds. Gain 2 good name., effects: [{do: adjust, field: good_name, by: 2}]}
      weak:
        text: Gain 1 good name. Someone is waiting for you with a complaint.
        effects: [{do: adjust, field: good_name, by: 1}, {do: ask, text: "Who is waiting for {mover}, and why?"}]
      miss:
        text: Someone has broken your peace. Lose 1 good name.
        effects: [{do: adjust, field: good_name, by: -1}, {do: ask, text: "Who broke {mover}’s peace, and how?"}]

  - id: safe-conduct
    name: Safe Conduct
    trigger: When you announce that someone is under your protection, spend 1 good name.
    <<: *for-an-ally
    sections: [*good-name]
    costs: [{track: good_name, min: 1, max: 1}]
    roll: {stats: [heart]}
    results:
      strong:
        text: Nobody who values their standing will touch {ally} before dawn, and {ally} owes you a debt.
        effects: [{do: entry, section: debts, about: ally, text: For safe conduct.}]
      weak: {text: "Nobody will touch {ally} while you are at their side."}

  - id: sell-a-debt
    name: Sell a Debt
    trigger: When you pass on a debt that someone owes you to one of their rivals.
    <<: *aimed
    sections: [*good-name]
    requires: [{when: debts >= 1, otherwise: "{target} owes {mover} nothing, so there is nothing to sell."}]
    options:
      - {text: Their respect. Gain 2 good name., effects: [{do: adjust, field: good_name, by: 2}]}
      - {asks: gm, text: What secret does the buyer pay me with?}
    outcome:
      text: "{target} now owes the buyer instead."
      effects:
        - {do: entry, section: debts, about: target, strike: true}
        - {do: remind, text: "Decide what the buyer does with {target}’s debt."}
        - {do: choose, text: What does the buyer give you?}

  - id: little-black-book
    name: Little Black Book
    trigger: When you look up someone of the night in your notes.
    <<: *aimed
    roll: {stats: [mind]}
    options:
      - {asks: gm, text: "Whom do they owe, and for what?"}
      - {asks: gm, text: What hurts their kind?}
      - {asks: gm, text: What gift would get me through their door?}
    results:
      strong: {text: You have a whole page on them., effects: [{do: choose, count: 2}]}
      weak: {text: You have a line or two., effects: [{do: choose}]}
      miss:
        text: It comes back to you now. You owe them a debt.
        effects: [{do: entry, section: owing, about: target, text: For something that I had hoped was forgotten.}]

  # The Sexton
  - id: walk-the-rows
    name: Walk the Rows
    groups: [nature]
    trigger: When a session starts, you make your round of the graves.
    text: Roll Spirit, −1 for each unrest.
    basic: false
    by: server
    sections:
      - &unrest
        id: unrest
        name: Unrest
        kind: counter
        max: 3
        style: boxes
        text: How badly your dead are sleeping. Clear one when you do what one of them asks.
    roll: {stats: [spirit], add: [{label: unrest, amount: -unrest}]}
    results:
      strong:
        text: All is quiet, and the dead have news. Clear 1 unrest.
        effects: [{do: adjust, field: unrest, by: -1}, {do: ask, text: "What news do the dead have for {mover}?"}]
      weak:
        text: One of them is up, and wants something.
        effects: [{do: ask, text: "Which of {mover}’s dead is up, and what do they want?"}]
      miss:
        text: A grave is open. Mark unrest.
        effects: [&restless {do: adjust, field: unrest, by: 1}, {do: ask, text: "Whose grave does {mover} find open?"}]

  - id: borrowed-hands
    name: Borrowed Hands
    trigger: When you let one of the dead use your body for a skill that they had in life, mark unrest.
    <<: *alone
    sections: [*unrest]
    requires: [{when: unrest < 3, otherwise: "The dead are too restless to help. Clear some unrest first."}]
    roll: {stats: [spirit]}
    always: [*restless]
    results:
      strong:
        text: For this scene you have their skill, and take +1 when you use it.
        effects: [&their-skill {do: bonus, amount: 1, conditional: true, <<: *all-scene}]
      weak:
        text: For this scene you have their skill, and take +1 when you use it. They have an errand of their own.
        effects: [*their-skill, {do: remind, text: "Say what the ghost does with {mover}’s hands before it leaves."}]

  - id: lay-to-rest
    name: Lay to Rest
    trigger: When you read the burial service over something that should be lying down.
    <<: *aimed
    sections: [*unrest]
    roll: {stats: [spirit]}
    results:
      strong:
        text: It suffers 3 harm (ap), or goes in peace if it is willing. Clear 1 unrest.
        effects: [{do: harm, amount: 3, ap: true, label: last rites}, {do: adjust, field: unrest, by: -1}]
      weak:
        text: It suffers 2 harm (ap), and your own dead feel the pull. Mark unrest.
        effects: [{do: harm, amount: 2, ap: true, label: last rites}, *restless]

  - id: no-vacancy
    name: No Vacancy
    trigger: When you kneel by someone who is dying, and tell Death that you have no plot for them.
    <<: *aimed
    requires: [{when: "target-is:dying", otherwise: "{target} is not dying."}]
    roll: {stats: [spirit]}
    results:
      strong:
        text: They heal 1 and are no longer dying. They owe you a debt.
        effects:
          - &pull-back {do: heal, on: target, amount: 1}
          - {do: entry, section: debts, about: target, text: For sending Death away.}
      weak:
        text: They heal 1 and are no longer dying. Death takes it out of you, for 1 harm (ap).
        effects: [*pull-back, {do: harm, on: mover, by: nobody, amount: 1, ap: true, label: Death’s fee}]

  # The Night Nurse
  - id: draw-blood
    name: Draw Blood
    trigger: When you take blood from someone who has agreed to it.
    text: They become one of your donors. Add 1 if they already are.
    <<: *aimed
    sections:
      - &pints
        id: pints
        name: Pints in the fridge
        kind: counter
        start: 2
        max: 4 + fridge
        style: boxes
        text: The same blood feeds you and saves them.
      - id: donors
        name: Donors
        kind: entries
        names_someone: true
        suggestions: ["___ thinks that it is for a study.", "___ knows, and comes anyway."]
    roll: {stats: [spirit], add: [{label: a regular, when: donors >= 1, amount: 1}]}
    always: [{do: entry, when: donors == 0, section: donors, about: target, text: Rolled up a sleeve for me.}]
    options:
      - {text: Stop in time. Gain 1 pint., effects: [{do: adjust, field: pints, by: 1}]}
      - text: Take too much. Gain 3 pints and mark corruption, and they suffer 1 harm (ap).
        effects: [{do: adjust, field: pints, by: 3}, {do: harm, amount: 1, ap: true, label: blood loss}, *corrupt]
    results:
      strong: {text: "Gain 2 pints, and they hardly feel it.", effects: [{do: adjust, field: pints, by: 2}]}
      weak: {text: The smell of it wakes your thirst., effects: [{do: choose}]}
      miss:
        text: You use your teeth. Gain 1 pint, and they suffer 2 harm (ap).
        effects: [{do: adjust, field: pints, by: 1}, {do: harm, amount: 2, ap: true, label: bite}, {do: remind}]

  - id: transfuse
    name: Transfuse
    trigger: When you treat someone with a pint that has a drop of your own blood in it, spend that pint.
    <<: *aimed
    sections: [*pints]
    costs: &one-pint [{track: pints, min: 1, max: 1}]
    roll: {stats: [mind]}
    results:
      strong: {text: They heal 2., effects: [{do: heal, on: target, amount: 2}]}
      weak:
        text: They heal 1, and for a few nights they dream your memories.
        effects:
          - {do: heal, on: target, amount: 1}
          - {do: ask, who: mover, text: "What does {target} learn about {mover} in those dreams?"}

  - id: thirst
    name: Thirst
    groups: [nature]
    trigger: When a session starts, you have to drink.
    basic: false
    by: server
    sections: [*pints]
    options:
      - {text: Drink 1 pint from the fridge, cost: {pints: 1}}
      - {text: "Help yourself to a sleeping patient, and mark corruption", effects: [*corrupt]}
      - text: Go without, and take −1 to Spirit rolls this session
        effects: [{do: bonus, amount: -1, stat: spirit, uses: ongoing, until: session, label: thirsty}]
    outcome: {effects: [{do: choose, text: "{mover} is thirsty."}]}

  - id: count-back-from-ten
    name: Count Back from Ten
    trigger: When you hold someone's gaze and speak in your ward voice.
    <<: *aimed
    roll: {stats: [heart]}
    options:
      - {text: They fall into a daze., effects: [{do: condition, on: target, condition: stunned}]}
      - text: They forget the last few minutes.
      - {asks: target, text: What have you been keeping from everyone?}
    results:
      strong: {text: They fall under your spell., effects: [{do: choose, count: 2}]}
      weak: {text: "They fall under your spell, but will remember your eyes.", effects: [{do: choose}]}

  - id: second-wind
    name: Second Wind
    trigger: When you tear open a bag and drink it where you stand, spend 1 pint.
    <<: *alone
    sections: [*pints]
    costs: *one-pint
    options:
      - {text: Your wounds close. Heal 1., effects: [{do: heal, amount: 1}]}
      - text: You are faster than sight. Take +2 on your next Blood roll in this scene.
        effects: [{do: bonus, amount: 2, stat: blood, until: scene}]
    outcome: {effects: [{do: choose}]}

  - id: natural-causes
    name: Natural Causes
    text: You know what to put on the form. Take +2 to cover it up when there is a body or a wound to explain.
    <<: *always-on
    passive: [{amount: 2, moves: [cover-it-up], conditional: true}]

  - id: seen-worse
    name: Seen Worse
    text: Forty years of Saturday nights. You may roll Heart instead of Spirit to keep your cool.
    <<: *always-on
    passive: [{alters: stat, stat: heart, moves: [keep-your-cool]}]

  # The Foundling
  - id: first-dew
    name: First Dew
    groups: [nature]
    trigger: When a session starts, your glamour fills.
    basic: false
    by: server
    sections:
      - &glamour
        id: glamour
        name: Glamour
        kind: counter
        start: 1
        max: 1 + bans
        style: boxes
        text: You can hold 1, and 1 more for each of your bans. A night spent under a tree brings back 1.
    outcome: {text: "{mover}’s glamour fills.", effects: [{do: adjust, field: glamour, to: glamour_max}]}

  - id: break-a-ban
    name: Break a Ban
    trigger: When you do what one of your bans forbids.
    <<: *inborn
    sections: [*glamour]
    outcome:
      text: Lose all of your glamour, and mark corruption. Your first family feels it.
      effects:
        - {do: adjust, field: glamour, to: 0}
        - *corrupt
        - {do: remind, text: "Show a sign that {mover}’s first family is nearer."}

  - id: wear-a-face
    name: Wear a Face
    trigger: When you put on the looks of someone that you have touched, spend 1 glamour.
    <<: *alone
    sections: [*glamour]
    costs: &one-glamour [{track: glamour, min: 1, max: 1}]
    roll: {stats: [heart]}
    options:
      - text: Mirrors and cameras show the real you.
      - text: You have their face, but your own voice.
      - text: It ends at the next stroke of the hour.
    results:
      strong:
        text: Their own mother would be fooled. Take +2 to pull a fast one in this scene.
        effects: [&disguised {do: bonus, amount: 2, moves: [pull-a-fast-one], replaces: face, <<: *all-scene}]
      weak: {text: "Take +2 to pull a fast one in this scene, but it has a flaw.", effects: [*disguised, {do: choose}]}

  - id: say-it-three-times
    name: Say It Three Times
    trigger: When you get someone to repeat a promise to you three times, spend 1 glamour.
    <<: *aimed
    sections: [*glamour]
    costs: *one-glamour
    options:
      - text: They broke it, and it cuts them for 2 harm (ap).
        effects: [{do: harm, amount: 2, ap: true, label: broken promise}]
      - text: They broke it, and owe you two debts.
        effects: [&forsworn {do: entry, section: debts, about: target, text: For a broken promise.}, *forsworn]
      - {text: They kept it. Regain 1 glamour., effects: [&shine {do: adjust, field: glamour, by: 1}]}
    outcome:
      text: Hold 1, to spend when {target} keeps the promise or breaks it. You will know at once.
      effects: [{do: hold, amount: 1}]

  - id: leaves-for-gold
    name: Leaves for Gold
    trigger: When you pay someone with enchanted rubbish, spend 1 glamour.
    <<: *aimed
    sections: [*glamour]
    costs: *one-glamour
    roll: {stats: [heart]}
    results:
      strong: {text: "They sell you what you want, and have spent the money before it turns back."}
      weak:
        text: They sell you what you want. At dawn they find out, and you owe them a debt.
        effects: [{do: entry, section: owing, about: target, text: For a wallet full of leaves.}]

  - id: gap-in-the-hedge
    name: Gap in the Hedge
    trigger: When you push into a hedge or a thicket to come out of another across the city.
    text: You may spend up to 2 glamour, for +1 each. Anyone who holds your hand comes too.
    <<: *alone
    sections: [*glamour]
    costs: [{track: glamour, max: 2, roll: 1}]
    roll: {stats: [spirit]}
    options:
      - text: You arrive hours later than you meant to.
      - text: Something from the other side follows you out.
        effects: [{do: remind, text: "Decide what followed {mover} out of the hedge."}]
    results:
      strong: {text: "You step out where you meant to, a moment later."}
      weak: {text: "You step out where you meant to, but not cleanly.", effects: [{do: choose}]}

  - id: saucer-of-milk
    name: Saucer of Milk
    trigger: When you let a debt go in return for a small gift, freely given.
    <<: *aimed
    sections: [*glamour]
    requires: [{when: debts >= 1, otherwise: "{target} owes {mover} nothing, so there is nothing to let go."}]
    outcome:
      text: Strike out the debt. Regain 1 glamour, and heal 1.
      effects: [*shine, {do: heal, amount: 1}, {do: entry, section: debts, about: target, strike: true}]

  # The Bailiff
  - id: morning-post
    name: Morning Post
    groups: [nature]
    trigger: When a session starts, a letter from the Firm is on your mat. Mark arrears.
    basic: false
    by: server
    sections:
      - &arrears
        id: arrears
        name: Arrears
        kind: counter
        max: 4
        style: clock
        when_full: the-audit
        text: How far behind you are with the Firm.
    outcome:
      effects:
        - {do: ask, text: "Whose contract has fallen due, and what must {mover} collect from them?"}
        - &behind {do: adjust, field: arrears, by: 1}

  - id: the-audit
    name: The Audit
    groups: [nature]
    trigger: When your arrears fill, someone comes up from head office. Clear your arrears.
    by: server
    options:
      - text: They take it out of your hide. Suffer 2 harm (ap).
        effects: [{do: harm, on: mover, by: nobody, amount: 2, ap: true, label: the audit}]
      - text: You sign another page. Mark 2 corruption.
        effects: [{do: adjust, field: corruption, by: 2}]
      - text: They collect for themselves, from someone that you care about.
        effects: [{do: ask, text: "Whom does the auditor visit, and what does it take from them?"}]
    outcome:
      text: The Firm wants {mover}’s books to balance.
      effects: [{do: adjust, field: arrears, to: 0}, {do: choose}]

  - id: serve-papers
    name: Serve Papers
    trigger: When you put a warrant into the hand of someone who has broken a bargain.
    <<: *aimed
    sections:
      - &warrants
        id: warrants
        name: Warrants served
        kind: entries
        names_someone: true
        text: You always know which way to walk to find anyone who is named here.
    roll: {stats: [mind]}
    results:
      strong:
        text: They are served, and can't leave the city. Take +1 forward against them.
        effects: [&served {do: entry, section: warrants, about: target, text: Served by hand.}, *edge]
      weak:
        text: They are served, and have time to call on a friend.
        effects: [*served, {do: remind, text: "Decide whom {target} turns to for protection from {mover}."}]

  - id: distrain
    name: Distrain
    trigger: When you lay hands on someone that you have served, and take what is due.
    text: You can take a voice, a talent, a memory or ten years as easily as a car.
    <<: *aimed
    sections: [*warrants, *arrears]
    requires: [{when: warrants >= 1, otherwise: "Serve papers on {target} first."}]
    roll: {stats: [blood]}
    options:
      - text: Take all of it. Clear 2 arrears.
        effects: [{do: adjust, field: arrears, by: -2}]
      - text: Leave them enough to live on. Clear 1 arrears, and they owe you a debt.
        effects:
          - {do: adjust, field: arrears, by: -1}
          - {do: entry, section: debts, about: target, text: For what I left off the inventory.}
    results:
      strong:
        text: It comes away in your hand, and the warrant is closed.
        effects: [{do: choose}, &closed {do: entry, section: warrants, about: target, strike: true}]
      weak:
        text: They fight, and you suffer their harm. Then it comes away, and the warrant is closed.
        effects: [{do: choose}, {do: harm, on: mover, by: target}, *closed]

  - id: lose-the-file
    name: Lose the File
    trigger: When you burn a warrant that you have served, and let them go.
    <<: *aimed
    sections: [*warrants, *arrears]
    requires: [{when: warrants >= 1, otherwise: "{mover} has no warrant for {target}."}]
    outcome:
      text: Clear 1 corruption and mark 2 arrears. {target} owes you a debt.
      effects:
        - {do: adjust, field: corruption, by: -1}
        - {do: entry, section: debts, about: target, text: For a file that went missing.}
        - {do: adjust, field: arrears, by: 2}
        - *closed

  - id: right-of-entry
    name: Right of Entry
    trigger: When you knock three times on a locked or warded door, in the name of the Firm.
    <<: *alone
    sections: [*arrears]
    roll: {stats: [spirit]}
    results:
      strong: {text: "It opens, and stays open until you leave."}
      weak: {text: "It opens, and the Firm bills you for it. Mark arrears.", effects: [*behind]}

  - id: small-print
    name: Small Print
    text: There is always a clause. You may roll Mind instead of Heart to refuse a debt or to persuade.
    <<: *always-on
    passive: [{alters: stat, stat: mind, moves: [refuse-a-debt, persuade]}]

  # The Signwriter
  - id: paint-a-sign
    name: Paint a Sign
    trigger: When you letter one of your signs where it can be read, spend 1 paint.
    text: The city obeys it for the rest of the scene.
    <<: *inborn
    target: {need: optional}
    sections:
      - &paint {id: paint, name: Paint, kind: counter, start: 3, max: 5, style: boxes}
    costs: &one-paint [{track: paint, min: 1, max: 1}]
    roll: {stats: [mind]}
    options:
      - text: STOP. Someone who reads it is stunned.
        when: ticked:signs.stop
        needs: [{role: target}]
        effects: [{do: condition, on: target, condition: stunned}]
      - text: HIGH VOLTAGE. Someone who touches it suffers 3 harm.
        when: ticked:signs.voltage
        needs: [{role: target}]
        effects: [{do: harm, amount: 3, label: high voltage}]
      - text: WAY OUT. There is a door under it. Every PC here takes +2 to get away, once.
        when: ticked:signs.way-out
        effects: [{do: bonus, on: party, amount: 2, moves: [get-away], until: scene, label: way out}]
      - text: HANDLE WITH CARE. Whoever wears it has +1 armor.
        when: ticked:signs.care
        needs: [{role: ally}]
        effects: [{do: bonus, on: ally, alters: armor, amount: 1, replaces: care, <<: *all-scene}]
      - text: FILMING IN PROGRESS. Mortals explain away what they have just seen. Clear 1 Daylight.
        when: ticked:signs.filming
        effects: [*dusk]
      - {text: NO ENTRY. Nobody that you have not invited can pass it., when: "ticked:signs.no-entry"}
      - {text: LOST PROPERTY. Where is the thing that I am looking for?, when: "ticked:signs.lost", asks: gm}
    lists:
      flaws:
        - {text: It takes a second coat. Spend 1 more paint., cost: {paint: 1}}
        - {text: It goes on working on passers-by for days. Mark Daylight., effects: [*daylight]}
        - {text: The fumes get into you. Take −1 forward., effects: [*shaken]}
    results:
      strong: {text: The sign works., effects: [{do: choose, text: Which sign?}]}
      weak:
        text: The sign works, at a cost.
        effects: [{do: choose, text: Which sign?}, {do: choose, list: flaws}]
      miss:
        text: The city reads it in a way that you didn't mean.
        effects: [{do: remind, text: "Say how the city misreads {mover}’s sign."}]

  - id: grind-colour
    name: Grind Colour
    trigger: When you spend a night making paint from something that the city loved, say what it was.
    <<: *alone
    sections: [*paint]
    roll: {stats: [spirit]}
    results:
      strong: {text: Gain 3 paint., effects: [{do: adjust, field: paint, by: 3}]}
      weak:
        text: Gain 2 paint. Someone misses what you took.
        effects: [{do: adjust, field: paint, by: 2}, {do: remind, text: "Decide who misses what {mover} ground up."}]
      miss: {text: "Gain 1 paint, and the MC makes a move.", effects: [{do: adjust, field: paint, by: 1}, {do: remind}]}

  - id: read-the-walls
    name: Read the Walls
    trigger: When you ask a question aloud, and walk until the posters and graffiti answer it.
    <<: *alone
    roll: {stats: [mind]}
    options:
      - {asks: gm, text: Who is moving in on this neighbourhood?}
      - {asks: gm, text: Who has been looking for me?}
      - {asks: gm, text: Which of the rumours on the street is true?}
    results:
      strong: {text: The walls are talkative., effects: [{do: choose, count: 2}]}
      weak: {text: You catch a few words., effects: [{do: choose}]}

  - id: name-over-the-door
    name: Name over the Door
    trigger: When you paint someone's name over their door for no fee, spend 1 paint.
    <<: *aimed
    sections: [*paint]
    costs: *one-paint
    outcome:
      text: "{target} has +1 on their next three rolls made at home, and owes you a debt."
      effects:
        - {do: bonus, on: target, amount: 1, uses: 3, conditional: true, label: under their own name}
        - {do: entry, section: debts, about: target, text: For the name over their door.}

  - id: whitewash
    name: Whitewash
    trigger: When you paint out a curse, a ward or another's claim on a place, spend 1 paint.
    <<: *alone
    sections: [*paint]
    costs: *one-paint
    roll: {stats: [spirit]}
    results:
      strong: {text: It is gone for good.}
      weak:
        text: It is gone until the next rain, and its maker knows your brushwork.
        effects: [{do: remind, text: "Decide what its maker does about {mover}."}]

  - id: high-vis
    name: High-Vis
    text: Nobody questions a ladder and a yellow vest. Take +2 to pull a fast one when you pass as someone at work.
    <<: *always-on
    passive: [{amount: 2, moves: [pull-a-fast-one], conditional: true}]

  # Corruption moves. Each one works without a roll, and brings the next nearer.
  - id: by-any-means
    name: By Any Means
    trigger: When you stop caring who gets hurt, mark corruption.
    <<: &dark {groups: [corrupt], basic: false, target: {need: none}}
    outcome: {text: Take +3 on your next roll in this scene., effects: [{do: bonus, amount: 3, until: scene}, *corrupt]}

  - id: red-hands
    name: Red Hands
    trigger: When you strike someone who thought that they were safe with you, mark corruption.
    <<: &dark-aimed {groups: [corrupt], basic: false, target: {need: required}}
    outcome: {text: "You inflict your harm, +1 and ap.", effects: [{do: harm, add: 1, ap: true}, *corrupt]}

  - id: extort
    name: Extort
    trigger: When you show someone what you could do to those that they love, mark corruption.
    <<: *dark-aimed
    outcome:
      text: "{target} owes you a debt."
      effects: [{do: entry, section: debts, about: target, text: For leaving their family alone.}, *corrupt]

  - id: eat-well
    name: Eat Well
    trigger: When you let the beast finish a kill, mark corruption.
    <<: *dark
    sections: [*hunger]
    outcome:
      text: Clear your hunger, and heal 2.
      effects: [{do: adjust, field: hunger, to: 0}, {do: heal, amount: 2}, *corrupt]

  - id: pass-it-on
    name: Pass It On
    trigger: When you bite a mortal so as not to be alone any more, mark corruption.
    <<: *dark-aimed
    sections: [*kin]
    outcome:
      text: "{target} suffers 1 harm (ap), and is one of your people. They will change at the next full moon."
      effects:
        - {do: harm, amount: 1, ap: true, label: the bite}
        - {do: entry, section: kin, about: target, text: I made them what I am.}
        - *corrupt

  - id: cook-the-books
    name: Cook the Books
    trigger: When you shift a debt of yours onto someone who trusts you, name whom you owed and mark corruption.
    <<: *dark-aimed
    requires: [{when: owing + target.debts >= 1, otherwise: "{mover} owes {target} nothing."}]
    outcome:
      text: You no longer owe it.
      effects: [{do: ask, who: mover, text: "Who owes {target} in {mover}’s place?"}, *settle, *corrupt]

  - id: name-a-name
    name: Name a Name
    trigger: When you tell someone's enemies where they sleep, mark corruption.
    <<: *dark-aimed
    sections: [*good-name]
    outcome:
      text: Those enemies speak well of you. Fill your good name.
      effects:
        - {do: adjust, field: good_name, to: good_name_max}
        - {do: remind, text: "{target}’s enemies know where to find them. Say what they do."}
        - *corrupt

  - id: turn-them-out
    name: Turn Them Out
    trigger: When you order your dead out of their graves and set them on someone, mark corruption.
    <<: *dark-aimed
    sections: [*unrest]
    outcome:
      text: "{target} suffers 4 harm. Mark unrest."
      effects: [{do: harm, amount: 4, label: the dead}, *restless, *corrupt]

  - id: nail-the-lids
    name: Nail the Lids
    trigger: When you silence your dead with iron and salt, mark corruption.
    <<: *dark
    sections: [*unrest]
    outcome: {text: Clear all of your unrest., effects: [{do: adjust, field: unrest, to: 0}, *corrupt]}

  - id: angel-of-mercy
    name: Angel of Mercy
    trigger: When you decide that a patient wasn't going to make it anyway, mark corruption.
    <<: *dark
    sections: [*pints]
    outcome: {text: Fill the fridge., effects: [{do: adjust, field: pints, to: pints_max}, *corrupt]}

  - id: repeat-prescription
    name: Repeat Prescription
    trigger: When you heal someone straight from your own wrist, so that they will always want more, mark corruption.
    <<: *dark-aimed
    outcome:
      text: "{target} heals 3, and owes you a debt."
      effects:
        - {do: heal, on: target, amount: 3}
        - {do: entry, section: debts, about: target, text: For a taste that they can't forget.}
        - *corrupt

  - id: skim-the-cream
    name: Skim the Cream
    trigger: When you take a sleeping mortal's happiest memory, mark corruption.
    <<: *dark
    sections: [*glamour]
    outcome: {text: Fill your glamour., effects: [{do: adjust, field: glamour, to: glamour_max}, *corrupt]}

  - id: dance-till-morning
    name: Dance till Morning
    trigger: When you hum the tune that you heard in your first cradle, mark corruption.
    <<: *dark-aimed
    outcome:
      text: "{target} is stunned, and dances until you stop or the sun rises."
      effects: [{do: condition, on: target, condition: stunned}, *corrupt]

  - id: blank-warrant
    name: Blank Warrant
    trigger: When you write in the name of someone who signed nothing, mark corruption.
    <<: *dark-aimed
    sections: [*warrants]
    outcome:
      text: "{target} is served, wherever they are. Take +1 forward against them."
      effects: [{do: entry, section: warrants, about: target, text: Filled in by me.}, *edge, *corrupt]

  - id: new-business
    name: New Business
    trigger: When you get someone desperate to sign with the Firm, mark corruption.
    <<: *dark
    sections: [*arrears]
    outcome:
      text: They get their wish, for now. Clear all of your arrears.
      effects: [{do: adjust, field: arrears, to: 0}, *corrupt]

  - id: red-lead
    name: Red Lead
    trigger: When you thin your paint with someone else's blood, mark corruption.
    <<: *dark-aimed
    sections: [*paint]
    outcome:
      text: "{target} suffers 1 harm (ap). Fill your paint."
      effects: [{do: harm, amount: 1, ap: true, label: bled}, {do: adjust, field: paint, to: paint_max}, *corrupt]

  - id: condemned
    name: Condemned
    trigger: When you paint CONDEMNED on a building, mark corruption.
    <<: *dark
    outcome:
      text: It falls down before dawn, whoever is inside. Mark Daylight.
      effects: [*daylight, *corrupt]

playbooks:
  - id: stray
    name: The Stray
    text: >-
      You lost your pack, and kept the teeth. Now you rent a room over a launderette, and count the days to the moon
      with nobody to count them with. You can win almost any fight, but each change makes the beast hungrier, and
      only other people can hold it back. Silver goes through your hide.
    names: [Bram, Dessa, Ilie, Joss, Kit Marrow, Lupe, Mack, Nadia, Rusk, Tam Okoro, Vuk, Wren]
    weak_to: ["silver:ap"]
    stat_lines:
      - {blood: 2, heart: -1, mind: 0, spirit: 1}
      - {blood: 2, heart: 1, mind: -1, spirit: 0}
      - {blood: 2, heart: 0, mind: 1, spirit: -1}
    gear: [{name: claws, harm: 2, tags: [hand, messy]}, {name: a bag of spare clothes}]
    gear_choices:
      - text: What you kept from the pack
        options:
          - {name: your sister's biker jacket, armor: 1}
          - {name: the silver knife that did it, harm: 2, tags: [intimate, silver, concealable]}
          - {name: a van with chains in the back}
    moves: [knit, change-skin]
    later_moves: [pelt, scent-of-fear, take-in, get-behind-me, nose-to-the-ground]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - charity-shop layers / work boots and a vest / a good coat, badly torn
          - yellow eyes / wary eyes / eyes that beg
          - rangy / heavy-shouldered / small and scarred
      - id: shape
        name: Your other shape
        kind: list
        pick: 2
        options:
          - {id: jaws, text: Jaws that go through a car door. You inflict +1 harm.}
          - {id: bulk, text: The bulk of a bear. You have +1 armor.}
          - {id: legs, text: Legs that outrun a night bus. Take +2 to get away.}
          - {id: ears, text: Ears that hear hearts through a wall. Take +2 to case the place.}
          - {id: mongrel, text: The look of a big stray dog. A slow change marks no Daylight.}
      - *hunger
      - *kin
      - *debts
      - *owing
      - <<: *corruption
        text: Mark one when you drive off someone who is trying to care for you, or when a move says so.
      - <<: *descent
        text: >-
          Take one each time that your corruption fills. If it fills when you have three, you change and don't change
          back.
        options: [{moves: [eat-well]}, {moves: [pass-it-on]}, *by-any-means, *red-hands, *extort]
    tie_questions:
      - {text: "Which of you found me naked and bloody one morning, and what did you do?", tie: debts, theirs: 1}
      - {text: "Which of you was being followed until I dealt with it, and by what?", tie: debts, mine: 1}
      - {text: "Which of you knew what was coming for my pack, and why did you say nothing?", tie: debts, mine: 1}
    improvements:
      - *any-stat
      # Picked by group, so that Pelt keeps the number that it had before there was Change Skin.
      - {text: A move from your playbook, stacks: 2, effects: [{do: learn, groups: [stray]}]}
      - *any-move
      - *agreed
      - {text: Another gift of your other shape, stacks: 2, effects: [{do: tick, section: shape}]}
      - {text: Longer claws (3 harm), effects: [{do: gear, gear: {name: claws, harm: 3, tags: [hand, messy]}}]}
      - *clean-slate
      - *old-favour
      - *redemption
      - *new-playbook
      - *get-out

  - id: go-between
    name: The Go-Between
    text: >-
      You are only human, which is why every side lets you in. Things that could tear off your head wipe their feet
      at your door, because nobody else can carry a message across town and be believed. You collect debts faster
      than anyone, and each deal that you put your name to is one more that can go wrong.
    names: [Ansel Pike, Bea Solano, Carmen, Dov, Farida, Gus Adeyemi, Imogen, Lyle, Marguerite, Mr Quill, Sunny, Yun]
    tags: [mortal]
    stat_lines:
      - {blood: -1, heart: 2, mind: 1, spirit: 0}
      - {blood: 0, heart: 1, mind: 2, spirit: -1}
      - {blood: -1, heart: 2, mind: 0, spirit: 1}
    gear: [{name: three phones}]
    gear_choices:
      - text: Your protection
        options:
          - {name: snub revolver, harm: 2, tags: [close, loud, reload, concealable]}
          - {name: stun gun, harm: 0, tags: [hand, s-harm, concealable]}
          - {name: silver letter opener, harm: 1, tags: [intimate, silver, valuable]}
    moves: [know-a-guy, broker-a-deal]
    later_moves: [good-for-it, poker-face, safe-conduct, sell-a-debt, little-black-book]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a suit for every funeral / a cardigan and lanyard / an apron over a silk shirt
          - a ready smile / a listening face / a face that nobody remembers
          - a high collar / bitten nails / one charm from every faith
      - id: ground
        name: Neutral ground
        kind: list
        pick: 2
        text: You run an all-night place where nobody may draw blood. Choose what it has.
        options:
          - {id: hours, text: "A name, ___, and office hours.", moves: [office-hours], start: true}
          - id: booth
            text: A corner booth where lies stick in the throat. Take +1 to figure someone out there.
            modifiers: [{amount: 1, moves: [figure-out], conditional: true, label: in the corner booth}]
          - id: kitchen
            text: A kitchen that caters for every diet. Take +1 to broker a deal over a meal.
            modifiers: [{amount: 1, moves: [broker-a-deal], conditional: true, label: over a meal}]
          - id: doorman
            text: A doorman who used to be a gargoyle.
            asset: {kind: npc, name: Mr Lintel, numbers: {armor: 2}, gear: [{name: stone fists, harm: 2, tags: [hand]}]}
          - id: cloakroom
            text: A cloakroom full of weapons that nobody came back for.
            gear: [{name: unclaimed sword, harm: 3, tags: [hand, cold iron]}]
          - {id: cellar, text: A cellar that no spell can see into.}
      - *good-name
      - *deals
      - *debts
      - *owing
      - <<: *corruption
        text: Mark one when you make a deal at the cost of someone who isn't in the room, or when a move says so.
      - <<: *descent
        text: >-
          Take one each time that your corruption fills. If it fills when you have three, you accept the offer that
          you have always turned down, and stop being human.
        options: [{moves: [cook-the-books]}, {moves: [name-a-name]}, *by-any-means, *red-hands, *extort]
    tie_questions:
      - {text: "Which of you had a price on your head until I talked it off, and why?", tie: debts, mine: 1}
      - {text: "Which of you broke the peace at my place, and how did I cover for you?", tie: debts, mine: 1}
      - {text: "Which of you got me out when a meeting went wrong, and what did it cost you?", tie: debts, theirs: 1}
    improvements:
      - *any-stat
      - *own-move
      - *any-move
      - *agreed
      - {text: Something more for your neutral ground, stacks: 2, effects: [{do: tick, section: ground}]}
      - text: A waistcoat with a ward in the lining (1 armor)
        effects: [{do: gear, gear: {name: warded waistcoat, armor: 1}}]
      - *clean-slate
      - *old-favour
      - *redemption
      - *new-playbook
      - *get-out

  - id: sexton
    name: The Sexton
    text: >-
      You keep a graveyard, and its residents keep you informed. They know who did it, where it is buried and how to
      open the safe, and all they ask is that you run their errands for ever. Lean on them too hard and they stop
      lying still. The living find you restful, up to a point.
    names: [Abel, Constance, Ebo, Edda Voss, Hollis, Ignatius, Maud, Noor, Old Pell, Perpetua, Silas, Yew]
    stat_lines:
      - {blood: 0, heart: -1, mind: 1, spirit: 2}
      - {blood: 1, heart: 0, mind: -1, spirit: 2}
      - {blood: -1, heart: 1, mind: 0, spirit: 2}
    gear: [{name: the keys to every vault}]
    gear_choices:
      - text: Your tool
        options:
          - {name: railing spike, harm: 2, tags: [hand, cold iron]}
          - {name: blessed shotgun, harm: 3, tags: [close, loud, reload, holy]}
    moves: [ask-the-dead, salt-line]
    later_moves: [poker-face, borrowed-hands, lay-to-rest, no-vacancy]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - council overalls / a dead man's overcoat / Sunday black
          - clay under the nails / very clean hands / cold hands
          - a low voice / a habit of answering nobody / a surprising laugh
      - id: residents
        name: Your residents
        kind: list
        pick: 2
        text: These ones follow you out of the gate. Give each a name.
        options:
          - {moves: [walk-the-rows], start: true}
          - id: detective
            text: ___, a detective with one case open. Take +1 to case a place where there was a crime.
            modifiers: [{amount: 1, moves: [case-the-place], conditional: true, label: your detective}]
          - id: boxer
            text: ___, a boxer who should have stayed down. Take +1 to attack someone face to face.
            modifiers: [{amount: 1, moves: [attack], conditional: true, label: your boxer}]
          - id: hostess
            text: ___, a hostess who knew everyone. Take +1 to make enquiries of anyone over seventy.
            modifiers: [{amount: 1, moves: [make-enquiries], conditional: true, label: your hostess}]
          - id: child
            text: ___, a child who is still playing hide and seek. Take +1 to get away by hiding.
            modifiers: [{amount: 1, moves: [get-away], conditional: true, label: your hider}]
          - id: grim
            text: The black dog that was buried first, to guard the rest.
            asset: {kind: npc, name: The Grim, gear: [{name: cold teeth, harm: 2, tags: [hand, ap]}]}
      - *unrest
      - *debts
      - *owing
      - <<: *corruption
        text: Mark one when you keep someone from their rest because they are useful, or when a move says so.
      - <<: *descent
        text: >-
          Take one each time that your corruption fills. If it fills when you have three, you decide that people are
          better company dead, and set about filling the yard.
        options: [{moves: [turn-them-out]}, {moves: [nail-the-lids]}, *by-any-means, *red-hands, *extort]
    tie_questions:
      - {text: "Which of you had me bury someone off the books, and who was it?", tie: debts, mine: 1}
      - {text: "Which of you comes to me to talk to someone that you lost, and who?", tie: debts, mine: 1}
      - {text: "Which of you stopped the sale of my graveyard, and how?", tie: debts, theirs: 1}
    improvements:
      - *any-stat
      - *own-move
      - *any-move
      - *agreed
      - {text: Another resident who follows you out, stacks: 2, effects: [{do: tick, section: residents}]}
      - text: The chapel's handbell, which stuns all who hear it
        effects: [{do: gear, gear: {name: chapel handbell, harm: 0, tags: [close, area, loud, s-harm, holy]}}]
      - *clean-slate
      - *old-favour
      - *redemption
      - *new-playbook
      - *get-out

  - id: night-nurse
    name: The Night Nurse
    text: >-
      You died on shift in 1983, and were back in time for the next one. Everything in the city that can't go to a
      doctor comes to your loading bay. You can close any wound with a pint of blood, and you need that same pint to
      get through the week. Fire and holy things hurt you badly, and you haven't seen noon in years.
    names: [Agnes, Benedict, Blessing, Corazon, Dolores Finch, Emeka, Florin, Lorna, Marisol, Pryce, Sister Joy, Teo]
    weak_to: [fire, holy]
    stat_lines:
      - {blood: 0, heart: -1, mind: 2, spirit: 1}
      - {blood: -1, heart: 2, mind: 1, spirit: 0}
      - {blood: 1, heart: -1, mind: 1, spirit: 1}
    gear: [{name: fangs, harm: 2, tags: [intimate]}, {name: a pass for every door in the hospital}]
    gear_choices:
      - text: In your bag
        options:
          - {name: loaded syringe, harm: 0, tags: [intimate, s-harm, concealable]}
          - {name: silver scalpel, harm: 1, tags: [intimate, silver, concealable]}
          - {name: bone saw, harm: 2, tags: [hand, messy]}
    moves: [draw-blood, transfuse, thirst]
    later_moves: [count-back-from-ten, second-wind, natural-causes, seen-worse]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - fresh scrubs / a uniform that they stopped issuing / a paramedic's jacket
          - kind, tired eyes / eyes that go to your throat / dark glasses indoors
          - silent shoes / hands warmed on a mug / a watch stopped at ten past three
      - *pints
      - id: fridge
        name: More room for blood
        kind: list
        pick: 0
        text: Each of these lets you keep 1 more pint.
        options: [{id: drawer, text: A drawer in the morgue.}, {id: cool-box, text: A cool box in the ambulance.}]
      - *debts
      - *owing
      - <<: *corruption
        text: Mark one when you turn away someone who needs care so as to feed yourself, or when a move says so.
      - <<: *descent
        text: >-
          Take one each time that your corruption fills. If it fills when you have three, the ward becomes your larder.
        options: [{moves: [angel-of-mercy]}, {moves: [repeat-prescription]}, *by-any-means, *red-hands, *extort]
    tie_questions:
      - {text: "Which of you did I sew up with no paperwork, and what had done it?", tie: debts, mine: 1}
      - {text: "Which of you let me drink when I was starving, and what was it like?", tie: debts, theirs: 1}
      - {text: "Which of you has someone on my ward, and what am I doing for them?", tie: debts, mine: 1}
    improvements:
      - *any-stat
      - *own-move
      - *any-move
      - *agreed
      - {text: Room for 1 more pint, stacks: 2, effects: [{do: tick, section: fridge}]}
      - {text: Older fangs (3 harm), effects: [{do: gear, gear: {name: fangs, harm: 3, tags: [intimate]}}]}
      - *clean-slate
      - *old-favour
      - *redemption
      - *new-playbook
      - *get-out

  - id: foundling
    name: The Foundling
    text: >-
      Someone took a baby from a cot in the suburbs, and left you. You grew up loved, and allergic to the garden gate.
      Your magic comes from living by rules that make no sense here: the more bans you take on, the more you can do,
      and the easier you are to trap. Your first family wants you back. Cold iron cuts you deep.
    names: [Alder, Bryony, Cuckoo, Daniel (the second), Fen, Hazel, Jinny, Linnet, Moss, Priya, Robin Tuesday, Sorrel]
    weak_to: [cold-iron]
    stat_lines:
      - {blood: -1, heart: 2, mind: 0, spirit: 1}
      - {blood: 0, heart: 2, mind: 1, spirit: -1}
      - {blood: -1, heart: 1, mind: 0, spirit: 2}
    gear: [{name: the real child's birth certificate}]
    gear_choices:
      - text: What was left in the cot with you
        options:
          - {name: blackthorn knife, harm: 2, tags: [intimate, concealable]}
          - {name: flint arrowhead that comes back, harm: 1, tags: [close, ap, concealable]}
          - {name: cobweb shawl, armor: 1}
    moves: [wear-a-face, first-dew, break-a-ban]
    later_moves: [say-it-three-times, leaves-for-gold, gap-in-the-hedge, saucer-of-milk]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a jumper that Mum knitted / last night's finery / everything inside out
          - odd-coloured eyes / too many teeth / a shadow that lags
          - a smell of rain / burrs in the hair / always barefoot
      - id: bans
        name: Your bans
        kind: list
        text: >-
          Take as many as you dare. Each lets you hold 1 more glamour. You may add one at any time, but giving one up
          counts as breaking it.
        options:
          - {id: lie, text: I can't say what I know to be false.}
          - {id: threshold, text: I can't enter a home uninvited.}
          - {id: gift, text: I can't refuse a gift or a dance.}
          - {id: count, text: I can't pass anything spilled without counting it.}
          - {id: name, text: "I can't disobey anyone who calls me by my true name, ___."}
      - *glamour
      - id: birthright
        name: Your birthright
        kind: list
        pick: 0
        text: It is waiting for you. An improvement claims it.
        options:
          - id: rank
            text: A title at the court under the hill. Take +1 to persuade its subjects.
            modifiers: [{amount: 1, moves: [persuade], conditional: true, label: your title}]
          - id: twin
            text: The child that you replaced, home at last and trained to the sword.
            asset: {kind: npc, name: The Other One, gear: [{name: bronze sword, harm: 3, tags: [hand]}]}
      - *debts
      - *owing
      - <<: *corruption
        text: Mark one when you play with a mortal's feelings for your own amusement, or when a move says so.
      - <<: *descent
        text: >-
          Take one each time that your corruption fills. If it fills when you have three, you forget why anyone here
          mattered, and start looking into prams.
        options: [{moves: [skim-the-cream]}, {moves: [dance-till-morning]}, *by-any-means, *red-hands, *extort]
    tie_questions:
      - {text: "Which of you thanked me before you knew better, and for what?", tie: debts, mine: 1}
      - {text: "Which of you hid me when my first family came calling, and where?", tie: debts, theirs: 1}
      - {text: "Which of you had me wear your face for a night, and what did you miss?", tie: debts, mine: 1}
    improvements:
      - *any-stat
      - *own-move
      - *any-move
      - *agreed
      - {text: Claim part of your birthright, stacks: 2, effects: [{do: tick, section: birthright}]}
      - text: A bow of yew and your own hair (2 harm, far, ap)
        effects: [{do: gear, gear: {name: yew bow, harm: 2, tags: [far, ap]}}]
      - *clean-slate
      - *old-favour
      - *redemption
      - *new-playbook
      - *get-out

  - id: bailiff
    name: The Bailiff
    text: >-
      People sign things at crossroads, and then they move house. You find them. You signed something once yourself,
      and are working it off for a Firm whose head office is a long way down. No door stops you and no excuse is new,
      but each person that you let off puts you further behind. Holy things burn you.
    names: [Mr Abara, Cass Dunning, Crake, Dolan, Esther Groat, Halloran, Ms Ives, Levy, Mordecai, Oye, Tally, Voight]
    weak_to: [holy]
    stat_lines:
      - {blood: 1, heart: -1, mind: 2, spirit: 0}
      - {blood: 2, heart: -1, mind: 1, spirit: 0}
      - {blood: 1, heart: -1, mind: 1, spirit: 1}
    gear_choices:
      - text: For difficult clients
        options:
          - {name: tipstaff, harm: 2, tags: [hand, cold iron]}
          - {name: red-hot seal, harm: 2, tags: [intimate, fire, concealable]}
          - {name: company pistol, harm: 2, tags: [close, loud]}
    gear: [{name: a briefcase that is always warm}]
    moves: [serve-papers, distrain, morning-post]
    later_moves: [lose-the-file, right-of-entry, small-print]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - a brown raincoat / pinstripes / a stab vest and clipboard
          - an apologetic stoop / a doorway-filling build / a very level stare
          - scorched cuffs / no reflection in brass / a whiff of struck matches
      - id: contract
        name: What you signed for
        suggestions: [my daughter's recovery / one perfect year / a verdict of not guilty / I am not allowed to recall]
      - *arrears
      - *warrants
      - id: issued
        name: Issued by the Firm
        kind: list
        pick: 1
        options:
          - id: porters
            text: A small group of removal men who never speak (2 harm, 1 armor).
            asset: {name: The Porters, size: small, numbers: {armor: 1}, gear: [{name: crowbars, harm: 2}]}
          - {id: coat, text: A coat that has been through worse fires (2 armor)., gear: [{name: Firm's coat, armor: 2}]}
          - id: ledger
            text: A ledger of what everyone wants most. Take +1 to figure someone out.
            modifiers: [{amount: 1, moves: [figure-out], label: the ledger}]
      - *debts
      - *owing
      - <<: *corruption
        text: Mark one when you collect from someone who didn't understand what they signed, or when a move says so.
      - <<: *descent
        text: Take one each time that your corruption fills. If it fills when you have three, you are made a partner.
        options: [{moves: [blank-warrant]}, {moves: [new-business]}, *by-any-means, *red-hands, *extort]
    tie_questions:
      - {text: "Which of you is in a file that I keep putting to the bottom, and for what?", tie: debts, mine: 1}
      - {text: "Which of you loved someone that I collected from, and what did I take?", tie: debts, theirs: 1}
      - {text: "Which of you did I talk out of signing, and what did you want so badly?", tie: debts, mine: 1}
    improvements:
      - *any-stat
      - *own-move
      - *any-move
      - *agreed
      - {text: Something more from the Firm's stores, stacks: 2, effects: [{do: tick, section: issued}]}
      - {text: More porters (one size larger), when: "ticked:issued.porters",
         effects: [{do: improve, numbers: {gang.size: 1}}]}
      - *clean-slate
      - *old-favour
      - *redemption
      - *new-playbook
      - *get-out

  - id: signwriter
    name: The Signwriter
    text: >-
      Two million people do what the signs tell them, all day long, and that much obedience has to go somewhere. You
      served seven years under the last person who knew how to use it. When you paint STOP, things stop. You are
      mortal, your paint is made from things that people loved, and you have begun to wonder what else you could spell.
    names: [Amos, Bix, Cerise, Dot Kowalczyk, Gill, Hiro, Inez, Lettie, Ochre, Rafiq, Serif, Tomasz Bright]
    tags: [mortal]
    stat_lines:
      - {blood: -1, heart: 0, mind: 2, spirit: 1}
      - {blood: 0, heart: -1, mind: 2, spirit: 1}
      - {blood: -1, heart: 1, mind: 1, spirit: 1}
    gear: [{name: your teacher's brushes, tags: [valuable]}, {name: a bicycle and a ladder}]
    gear_choices:
      - text: For when there is no time to paint
        options:
          - {name: blowlamp, harm: 2, tags: [hand, fire]}
          - {name: iron maulstick, harm: 2, tags: [hand, cold iron]}
          - {name: can of silver spray, harm: 1, tags: [hand, silver, area, reload]}
    moves: [paint-a-sign, grind-colour]
    later_moves: [read-the-walls, name-over-the-door, whitewash, high-vis]
    pick_moves: 1
    sections:
      - id: look
        name: Look
        suggestions:
          - spattered overalls / a brown shop coat and tie / a hood and respirator
          - gold leaf in the eyebrows / a painter's squint / lettered knuckles
          - perfectly steady hands / a turpentine cough / reads everything aloud
      - id: signs
        name: Signs that you know
        kind: list
        pick: 3
        options:
          - {id: stop, text: STOP stuns someone who reads it.}
          - {id: voltage, text: HIGH VOLTAGE does 3 harm to someone who touches it.}
          - {id: way-out, text: "WAY OUT makes a door, and gives everyone +2 to get away."}
          - {id: care, text: HANDLE WITH CARE gives someone +1 armor.}
          - {id: filming, text: FILMING IN PROGRESS clears 1 Daylight.}
          - {id: no-entry, text: NO ENTRY keeps out anyone that you have not invited.}
          - {id: lost, text: LOST PROPERTY tells you where a thing is.}
      - *paint
      - *debts
      - *owing
      - <<: *corruption
        text: Mark one when you paint a sign to win an argument with someone close to you, or when a move says so.
      - <<: *descent
        text: >-
          Take one each time that your corruption fills. If it fills when you have three, you set out to label
          everyone in the city, so that they will behave.
        options: [{moves: [red-lead]}, {moves: [condemned]}, *by-any-means, *red-hands, *extort]
    tie_questions:
      - {text: "Which of you sleeps behind a sign of mine, and what does it keep out?", tie: debts, mine: 1}
      - {text: "Which of you lost something dear to my paint pot, and what was it?", tie: debts, theirs: 1}
      - {text: "Which of you was with my teacher at the end, and what were you told?", tie: debts, theirs: 1}
    improvements:
      - *any-stat
      - *own-move
      - *any-move
      - *agreed
      - {text: Another sign, stacks: 4, effects: [{do: tick, section: signs}]}
      - text: Overalls lettered with every warning that you know (1 armor)
        effects: [{do: gear, gear: {name: lettered overalls, armor: 1}}]
      - *clean-slate
      - *old-favour
      - *redemption
      - *new-playbook
      - *get-out

reference:
  - title: Starting a game
    text: >-
      Fill in Our city together, and have each player add one power to Who runs the night. Then make characters. Each
      playbook's questions start debts between the PCs, and each PC also writes down one debt that they owe to an NPC.
      The MC opens the first scene by calling one of those in.
  - title: Debts
    text: >-
      The night city runs on favours, and everyone keeps count. One line on a sheet is one debt, and says who and why.
      Do a Favour writes one under Debts owed to you, and Owe a Favour writes one under Debts you owe. Make only one of
      the two for each debt. When a debt is called in and paid, its line is struck out, and a PC who paid marks 1 XP.
      A debt buys one real favour. It doesn't buy anyone's life, or make them betray all that they care about.
      A debt that is made in private stays secret, and can be called in only among those who know of it.
  - title: Corruption
    text: >-
      Each playbook says what marks its corruption, and some moves mark it too. At five, clear the boxes and take a
      corruption move. These work without a roll, and mark corruption each time. If the boxes fill when you already
      have three such moves, your character's story ends. One improvement clears the boxes, and a later one gives up
      a move.
  - title: Daylight
    text: >-
      The whole table shares one Daylight clock. Mark it when mortals see something that they can't explain, and clear
      it by covering things up. When it fills, the city does something about you, and the clock starts again.
  - title: XP and improvements
    text: >-
      Mark 1 XP when you pay a debt that is called in, or do what another PC persuades you to. The MC awards up to 4
      more when a session ends. Every tenth XP earns an improvement.
  - title: Scars
    text: >-
      After harm you may mark a scar that you don't yet have. It takes back all of that harm, and dying with it, and
      lowers a stat by 1 for good: shattered for Blood, crushed for Heart, fractured for Mind, broken for Spirit.
      All the harm from one post counts as one blow. The offer lapses when you are next harmed.
  - title: Groups
    text: >-
      A group's harm and armor come from what it carries: 3 for a squad with automatic rifles, say, or 1 for a mob with
      sticks. The larger side inflicts 1 more and suffers 1 less for every size between them. Once it has taken 6 harm,
      it breaks and can't fight.

rulings:
  - The sheet's only move is leading a group. The other moves, debts, corruption and Daylight are ours.
  - You are dying if you have more harm than boxes, or if you are mortal and suffer 4 in one blow.
  - Any healing ends dying.
  - A group's size is not armor, so ap doesn't get past it. Area does.
  - The sheet has no XP, so the ways to earn it are ours.
