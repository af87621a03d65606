hand-in: os.asm
solution: solution
parts:
- name: p
  points: 1
  tests:
  - {name: t, trap: 1, args: [65], expect: {output: A, same-as-solution: [R0]}}
  - {name: u, trap: 1, random: {calls: 2, args: [{between: [1, 9]}]}, expect: {trace: halt.trace}}
