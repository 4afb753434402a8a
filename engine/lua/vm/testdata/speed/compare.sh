#!/bin/bash
# Usage: compare.sh PERIGEE
# Prints how many times as long as lua5.1 Perigee takes for each program here, and the geometric mean.
# A time is the best of four runs of 11 rounds, less that of one round, which leaves out starting up.
set -e
perigee=$(realpath "$1")
cd "$(dirname "$0")"

ours() { "$perigee" run . --headless --no-mods --set "program=$number" --ticks "$1"; }
theirs() { lua5.1 -e "local run = require '$name' for i = 2, $1 do run() end print(run())"; }

microseconds() {
  local began=${EPOCHREALTIME/[.,]/}
  "$@" > /dev/null
  echo $((${EPOCHREALTIME/[.,]/} - began))
}

number=0
for name in fields arrays objects calls strings; do
  number=$((number + 1))
  [ "$(ours 1 | sed -n 1p)" = "$(theirs 1)" ] || { echo "$name gives another result" >&2; exit 1; }
  for _ in 1 2 3 4; do
    echo "$name $(microseconds ours 11) $(microseconds ours 1) $(microseconds theirs 11) $(microseconds theirs 1)"
  done
done | awk '
  !($1 in seen) { seen[$1]; names[++count] = $1; for (i = 2; i <= 5; i++) best[$1, i] = $i }
  { for (i = 2; i <= 5; i++) if ($i < best[$1, i]) best[$1, i] = $i }
  END {
    for (n = 1; n <= count; n++) {
      name = names[n]; ours = (best[name, 2] - best[name, 3]) / 10000; theirs = (best[name, 4] - best[name, 5]) / 10000
      printf "%-8s %6.1f ms %6.1f ms %5.2f\n", name, ours, theirs, ours / theirs
      logs += log(ours / theirs)
    }
    if (count != 5) exit 1
    printf "geometric mean %.2f\n", exp(logs / count)
  }'
