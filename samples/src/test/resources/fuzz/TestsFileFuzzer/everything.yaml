version: 1
given: f.h
hand-in: [f.c, os.asm]
solution: solution
lcc: true
unsigned-div: false
check: true
no-check: [division-by-zero]
max-steps: 100000
seed: 7
parts:
  - name: function
    points: 2.5
    files: f.c
    forbid: strlen
    tests:
      - name: literal
        function: f
        set: {g+2: [5, 6]}
        expect: {memory: {g+2: [5, 6]}, max-instructions: 500}
        cases:
          - {args: [-3, "ab"], expect: {result: xFFFD, arrays: {2: ab}}}
          - {args: [{char: a}, [1, 0x10]], expect: {truth: true, arrays: {2: [1, 16]}}}
      - name: random
        hidden: true
        weight: 4
        function: f
        random:
          calls: 3
          args:
            - {between: [-9, 9]}
            - {string: abc, length: [0, 4]}
            - {array: {one-of: [1, 2]}, length: 2}
        expect:
          same-as-solution: [result, truth, arrays, {memory: g, words: 4}]
          max-instructions-factor: 1.5
  - name: trap
    points: 5
    tests:
      - name: by number
        trap: x0A
        args: [1, 2, 3, x7C00]
        expect: {screen: [[1, 2, 3, 3, x7C00]], pixels: [[0, 0, 0]], keeps: [R0, R5]}
      - name: by label
        trap: TRAP_GETC_ECHO
        input: "k"
        set: {R2: 9}
        expect:
          output: k
          output-contains: k
          registers: {R5: {char: k}, R2: 9}
          same-as-solution: [output, screen, trace, R5]
  - name: whole
    points: 5
    tests:
      - {name: program, program: true, until-waiting: false, expect: {result: 0}}
      - {name: until, program: true, until: main, max-steps: 100}
      - {name: script, script: run.txt}
