# A suite of format 1 that uses every key. It made runs.csv. Neither file is ever changed.
defaults: {algo: [minimax, alphabeta], depth: 3, pin: none}
sweeps:
  - {game: [iid, "ranked:first=0.9"], branching: 3, seeds: 1..2}
  - {game: ["iid:values=3", "incremental:transpose=on", best, worst], algo: alphabeta, branching: 4}
  - {game: iid, algo: alphabeta, depth: 2, seeds: 9223372036854775807, reps: 2, warmup: 1}
  - game: best
    algo: [ordered, ybwc]
    branching: 4
    depth: 8
    threads: 2
    clock: [real, virtual]
    steal-ticks: 80
  - {game: iid, algo: minimax, depth: 20..30+10, timeout: 1ms}
  - {game: tree, depth: end, position: ["[[3,12,8],[2,4,6],[14,5,2]]", "[-inf,-inf]"]}
  - {game: tictactoe, algo: alphabeta, depth: end, all-positions: 0}
  - {game: connect4, algo: alphabeta, position: ["", "2252576253462244111563365343671351441"]}
  - {game: "othello:opening=4", algo: [alphabeta, "pvs:tt=1M", "ordered:beam=1"]}
  - {game: chess, positions: mates.epd, algo: alphabeta, depth: [1, 3]}
  - {game: chess, algo: pvs, depth: 2, movetime: 10s}
