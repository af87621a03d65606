# The Wordle homework: 175 points, and 20 more for clipping.
#
#   Staff:     plover lc4 grade tests.yaml SUBMISSION...
#   Students:  plover lc4 grade tests.yaml skeleton --visible
#
# The visible tests spell out what they expect, so that they run without the solution. Each test has
# cases with different answers, so that a function which always gives the same one earns nothing.
version: 1
given: [skeleton/libc.asm, skeleton/lc4libc.h, skeleton/dict.h, skeleton/alpha_sprites.h]
hand-in: [Wordle.c, os.asm]
solution: solution
lcc: true
max-steps: 2000000

parts:
  - name: TRAP_PUTS
    points: 25
    files: os.asm
    tests:
      - name: a line of text
        trap: x08
        args: ["Hello, LC4!\n"]
        expect: {output: "Hello, LC4!\n", arrays: {1: "Hello, LC4!\n"}}
      - name: one character, and none
        trap: x08
        cases:
          - {args: ["x"], expect: {output: "x"}}
          - {args: [""], expect: {output: ""}}
          - {args: [[72, 105, 0, 33, 0]], expect: {output: "Hi"}}
      - name: long texts
        hidden: true
        trap: x08
        random: {calls: 4, args: [{string: "abcxyzABCXYZ019 !~\t\n", length: [20, 400]}]}
        expect: {same-as-solution: [output, arrays]}

  - name: TRAP_DRAW_SQUARE
    points: 75
    files: os.asm
    tests:
      - name: a tile
        trap: x0A
        args: [14, 2, 18, x2EE1]
        expect: {screen: [[14, 2, 18, 18, x2EE1]]}
      - name: the corners of the screen
        trap: x0A
        cases:
          - {args: [0, 0, 1, x7FFF], expect: {screen: [[0, 0, 1, 1, x7FFF]]}}
          - {args: [126, 0, 2, x7C00], expect: {screen: [[126, 0, 2, 2, x7C00]]}}
          - {args: [0, 121, 3, x03E0], expect: {screen: [[0, 121, 3, 3, x03E0]]}}
          - {args: [127, 123, 1, x001F], expect: {screen: [[127, 123, 1, 1, x001F]]}}
      - name: any square that fits
        hidden: true
        trap: x0A
        expect: {same-as-solution: screen}
        cases:
          - args: [4, 0, 124, x7F60]
          - set: {xC000: [x7FFF, x7FFF, x7FFF]}
            args: [1, 0, 1, 0]
          - random:
              calls: 6
              args: [{between: [0, 98]}, {between: [0, 94]}, {between: [1, 30]}, {between: [1, x7FFF]}]

  - name: toupper
    points: 10
    files: Wordle.c
    tests:
      - name: letters and others
        function: toupper
        cases:
          - {args: [{char: a}], expect: {result: {char: A}}}
          - {args: [{char: q}], expect: {result: {char: Q}}}
          - {args: [{char: z}], expect: {result: {char: Z}}}
          - {args: [{char: Q}], expect: {result: {char: Q}}}
          - {args: [{char: "7"}], expect: {result: {char: "7"}}}
      - name: the ends of the alphabet
        hidden: true
        function: toupper
        expect: {same-as-solution: result}
        cases:
          - args: [{char: "`"}]
          - args: [{char: "{"}]
          - args: [{char: "@"}]
          - args: [{char: "["}]
          - args: [{char: A}]
          - args: [{char: Z}]
          - args: [{char: "\n"}]
          - random: {calls: 30, args: [{between: [0, 127]}]}

  - name: str_equals
    points: 20
    files: Wordle.c
    forbid: [strcmp, strncmp, memcmp, strstr]
    tests:
      - name: the same and not
        function: str_equals
        cases:
          - {args: ["QUIT", "QUIT"], expect: {result: 1}}
          - {args: ["QUIT", "QUIZ"], expect: {result: 0}}
          - {args: ["SUIT", "QUIT"], expect: {result: 0}}
          - {args: ["quit", "QUIT"], expect: {result: 0}}
      - name: different lengths
        function: str_equals
        cases:
          - {args: ["QUITE", "QUIT"], expect: {result: 0}}
          - {args: ["QUIT", "QUITE"], expect: {result: 0}}
          - {args: ["", "QUIT"], expect: {result: 0}}
          - {args: ["", ""], expect: {result: 1}}
      - name: short and long strings
        hidden: true
        weight: 2
        function: str_equals
        expect: {same-as-solution: [result, arrays]}
        cases:
          - args: ["a rather long string", "a rather long string"]
          - args: ["a rather long string", "a rather long strinG"]
          - args: ["a rather long string", "a Rather long string"]
          - args: [[65, 0, 66, 0], [65, 0, 67, 0]]
          - random: {calls: 30, args: [{string: AB, length: [0, 2]}, {string: AB, length: [0, 2]}]}

  # x4E74 is UNKNOWN, x2129 WRONG_CHAR, x7F60 WRONG_INDEX and x2EE1 MATCH.
  - name: update_status
    points: 35
    files: Wordle.c
    tests:
      - name: each color
        weight: 3
        function: update_status
        cases:
          - args: ["CRANE", "CRANE", [x4E74, x4E74, x4E74, x4E74, x4E74]]
            expect: {arrays: {3: [x2EE1, x2EE1, x2EE1, x2EE1, x2EE1]}}
          - args: ["MOIST", "CRANE", [x4E74, x4E74, x4E74, x4E74, x4E74]]
            expect: {arrays: {3: [x2129, x2129, x2129, x2129, x2129]}}
          - args: ["EARTH", "CRANE", [x4E74, x4E74, x4E74, x4E74, x4E74]]
            expect: {arrays: {1: "EARTH", 2: "CRANE", 3: [x7F60, x7F60, x7F60, x2129, x2129]}}
          - args: ["TRAIC", "CRANE", [x4E74, x4E74, x4E74, x4E74, x4E74]]
            expect: {arrays: {3: [x2129, x2EE1, x2EE1, x2129, x7F60]}}
      - name: repeated letters
        function: update_status
        cases:
          - args: ["EERIE", "CRANE", [x4E74, x4E74, x4E74, x4E74, x4E74]]
            expect: {arrays: {3: [x7F60, x7F60, x7F60, x2129, x2EE1]}}
          - args: ["LLAMA", "ALLOW", [x4E74, x4E74, x4E74, x4E74, x4E74]]
            expect: {arrays: {3: [x7F60, x2EE1, x7F60, x2129, x7F60]}}
      - name: any two words, after any earlier guess
        hidden: true
        weight: 3
        function: update_status
        random:
          calls: 30
          args:
            - {string: ABCDEYZ, length: 5}
            - {string: ABCDEYZ, length: 5}
            - {array: {one-of: [x4E74, x2129, x7F60, x2EE1]}, length: 5}
        expect: {same-as-solution: arrays}

  - name: check_win
    points: 10
    files: Wordle.c
    tests:
      - name: a win and a loss
        function: check_win
        cases:
          - {args: [[x2EE1, x2EE1, x2EE1, x2EE1, x2EE1]], expect: {result: 1}}
          - {args: [[x2129, x2EE1, x7F60, x2129, x2EE1]], expect: {result: 0}}
      - name: one letter off
        hidden: true
        function: check_win
        expect: {same-as-solution: [result, arrays]}
        cases:
          - args: [[x2EE1, x2EE1, x2EE1, x2EE1, x2EE1]]
          - args: [[x7F60, x2EE1, x2EE1, x2EE1, x2EE1]]
          - args: [[x2EE1, x2129, x2EE1, x2EE1, x2EE1]]
          - args: [[x2EE1, x2EE1, x7F60, x2EE1, x2EE1]]
          - args: [[x2EE1, x2EE1, x2EE1, x2129, x2EE1]]
          - args: [[x2EE1, x2EE1, x2EE1, x2EE1, x7F60]]
          - args: [[x7F60, x7F60, x7F60, x7F60, x7F60]]
          - args: [[x2129, x2129, x2129, x2129, x2129]]

  - name: clipping
    points: 20
    files: os.asm
    tests:
      - name: left and right
        trap: x0A
        cases:
          - {args: [-5, 40, 10, x2EE1], expect: {screen: [[0, 40, 5, 10, x2EE1]]}}
          - {args: [123, 40, 10, x2EE1], expect: {screen: [[123, 40, 5, 10, x2EE1]]}}
      - name: top and bottom
        trap: x0A
        cases:
          # Row -1 would be at xBF80, in the operating system's data.
          - {args: [40, -5, 10, x2EE1], expect: {screen: [[40, 0, 10, 5, x2EE1]], memory: {xBFA8: 0}}}
          - {args: [40, 120, 10, x2EE1], expect: {screen: [[40, 120, 10, 4, x2EE1]]}}
      - name: corners, and squares off the screen
        hidden: true
        weight: 2
        trap: x0A
        expect: {same-as-solution: [screen, output, {memory: xBB00, words: 1280}]}
        cases:
          - args: [-3, -4, 9, x7F60]
          - args: [125, 119, 9, x7F60]
          - args: [-2, -2, 132, x7F60]
          - args: [128, 10, 5, x7F60]
          - args: [-9, 10, 9, x7F60]
          - args: [10, 124, 5, x7F60]
          - args: [10, -9, 9, x7F60]
