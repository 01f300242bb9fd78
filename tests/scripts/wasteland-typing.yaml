# Ways of typing that people bring from other tables. They hold in every pack.
- title: A modifier alone is added to two dice
  pack: wasteland
  cast: {Wren: {stats: {cool: -1, sharp: 2}}}
  steps:
    - {Wren: /roll +sharp, dice: [1, 5], expect: {total: 8, says: 2d6+sharp}}
    - {Wren: "/r cool # the ledge", dice: [6, 5], expect: {total: 10}}
    - {Wren: /r +1, dice: [2, 2], expect: {total: 5}}
    - {Wren: /gmroll −2, dice: [2, 4], expect: {total: 4}}
    - {Wren: /r +sharp dis, dice: [6, 1, 2], expect: {total: 5}}
    - {Wren: /r adv, dice: [6, 1, 2], expect: {total: 8}}
    - {Wren: /r sharp+d4, dice: [3], expect: {total: 5}}
    - {Wren: /r 12*3, expect: {total: 36}}

- title: Dice need no space before them
  pack: wasteland
  cast: {Wren: {}}
  steps:
    - {Wren: /r3d4+1, dice: [1, 2, 4], expect: {total: 8}}
    - {Wren: /ROLLd20, dice: [17], expect: {total: 17}}
    - {Wren: /r+2, dice: [1, 1], expect: {total: 4}}

- title: Keeping the best or the worst
  pack: wasteland
  cast: {Wren: {}}
  steps:
    - {Wren: "/roll b[2d10]+1", dice: [9, 4], expect: {total: 10}}
    - {Wren: "/roll W[2d10+2]", dice: [9, 4], expect: {total: 6}}
    - {Wren: /roll 2d6+1 adv, dice: [1, 5, 4], expect: {total: 10}}
    - {Wren: /roll d20 disadvantage, dice: [18, 7], expect: {total: 7}}
    - {Wren: /roll 3d6h2, dice: [2, 6, 3], expect: {total: 9}}
    - {Wren: /roll 3d6l2, dice: [2, 6, 3], expect: {total: 5}}
    - {Wren: /roll d6+d8 adv, expect: {refused: true, says: dice of one kind}}
    - {Wren: "/roll b[2d6", expect: {refused: true, says: stops too soon}}

- title: Names with punctuation in a key
  pack: wasteland
  cast: {Wren: {}, "O'Hara": {}, Dr.Nix: {}}
  steps:
    - {Wren: "/set barter=2, hx.O’Hara=+2 hx.Dr.Nix=1", expect: {"Wren.hx.O'Hara": 2, Wren.barter: 2, says: Dr.Nix}}

- title: A one-off move is named as it was typed
  pack: wasteland
  cast: {Wren: {}}
  steps:
    - {GM: "/custom @Wren +cool = 2 Wrongs, 1 Right | a | b | c", expect: {says: "= 2 Wrongs, 1 Right"}}
    - {Wren: /choose 1, dice: [4, 4], expect: {total: 8}}
    - {GM: "/custom @Wren Might=Right 💀 | a | b | c", expect: {says: Might=Right 💀}}
    - {Wren: /choose 1, dice: [4, 5], expect: {total: 9}}
