format: 1
id: slack-water
name: Slack Water
text: A ferry crew works a drowned city by night, on one lamp and a great many favours.
licence: MIT

stats:
  - {id: grit, name: Grit, text: Holding on.}
  - {id: craft, name: Craft, text: Knowing boats and water.}
  - {id: charm, name: Charm, text: Getting on with people.}

bands:
  - {id: miss, name: Miss, max: 6, tone: miss}
  - {id: weak, name: Weak hit, min: 7, max: 9, tone: weak}
  - {id: strong, name: Strong hit, min: 10, max: 11, tone: strong}
  - {id: best, name: Flood tide, min: 12, tone: strong, like: strong}

modifier_cap: {min: -3, max: 4}

advancement:
  on_miss: 1
  every: 5
  improvements:
    - text: Raise a stat by 1.
      stacks: 2
      effects: [{do: pick-stat}]

tracks:
  - {id: oil, name: Lamp oil, text: The whole crew burns from one can., shared: true, max: 6}

ties:
  - {id: debt, name: Debt, text: What they owe you., max: 3, with_npcs: true}

conditions:
  - id: soaked
    name: Soaked
    modifiers: [{amount: -2, moves: [haggle]}]
  - id: spooked
    name: Spooked
    modifiers: [{alters: disadvantage, moves: [steer]}]

harm:
  clock: {segments: [Bruised, Bleeding, Broken, Sinking]}
  move: hold-fast

moves:
  - id: steer
    name: Steer
    trigger: When you take the ferry through bad water, roll+Craft.
    roll: {stats: [craft]}
    results:
      best:
        text: You find a channel that nobody knew. Take +1 ongoing to steer in this scene.
        effects: [{do: bonus, amount: 1, moves: [steer], uses: ongoing, until: scene}]
      strong: {text: You come through dry.}
      weak:
        text: You come through, and choose 1.
        effects: [{do: choose}]
    options:
      - text: You ship water, and are Soaked.
        effects: [{do: condition, condition: soaked}]
      - text: You see what is under the hull, and are Spooked.
        effects: [{do: condition, condition: spooked}]

  - id: haggle
    name: Haggle
    trigger: When you name a fare, roll+Charm.
    target: {need: required}
    roll: {stats: [charm]}
    results:
      strong:
        text: They pay 2 oil.
        effects: [{do: adjust, field: oil, by: 2}]
      weak:
        text: They can't pay tonight, and owe you.
        effects: [{do: tie, tie: debt, by: 1}]

  - id: call-it-in
    name: Call It In
    trigger: When you remind someone what they owe, roll+their Debt to you.
    target: {need: required}
    requires: [{when: debt >= 1, otherwise: They owe you nothing. Haggle first.}]
    roll:
      add: [{label: Debt, amount: debt}]
    results:
      strong: {text: "They do it, and still owe you."}
      weak:
        text: They do it, and owe you one less.
        effects: [{do: tie, tie: debt, by: -1}]

  - id: trim-the-lamp
    name: Trim the Lamp
    trigger: When you burn 1 oil to see ahead, steer with advantage next time.
    costs: [{track: oil, min: 1, max: 1}]
    outcome:
      effects: [{do: bonus, alters: advantage, moves: [steer]}]

  - id: hold-fast
    name: Hold Fast
    trigger: When you suffer harm, roll+Grit, less the harm.
    by: server
    roll:
      stats: [grit]
      add: [{label: Harm, amount: -amount}]
      bonuses: false
    results:
      strong:
        text: It looked worse than it was.
        effects: [{do: worsen, by: -1}]
      weak: {text: You keep your feet.}
      miss:
        text: It hardens you. Grit goes up and Charm goes down.
        effects: [{do: shift, up: grit, down: charm}]

  - id: plain-dealing
    name: Plain Dealing
    trigger: You may haggle with Grit in place of Charm.
    basic: false
    listed: false
    passive: [{alters: stat, stat: grit, moves: [haggle]}]

playbooks:
  - id: bargee
    name: The Bargee
    stat_lines: [{grit: 2, craft: 1, charm: -1}]
    gear: [{name: boathook, harm: 2}]
    moves: [plain-dealing]
  - id: pilot
    name: The Pilot
    stat_lines: [{grit: -1, craft: 2, charm: 1}]
