package debugger

import (
	"slices"
	"strings"

	"perigee/engine/lua/vm"
)

// stopLine returns the first line with code from a line on, or 0.
func stopLine(chunk *vm.Chunk, line int) int {
	lines := vm.StopLines(chunk)
	if at, _ := slices.BinarySearch(lines, line); at < len(lines) {
		return lines[at]
	}
	return 0
}

func trimmedLines(text string) []string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return lines
}

func lineOf(text string, line int) string {
	lines := trimmedLines(text)
	return lines[max(0, min(line, len(lines))-1)]
}

// movedLines returns a function that gives a line's number after an edit. A line that was changed keeps its place among those around it.
func movedLines(before, after string) func(line int) int {
	if before == after {
		return func(line int) int { return line }
	}
	old, now := trimmedLines(before), trimmedLines(after)
	became := slices.Repeat([]int{-1}, len(old))
	pairLines(old, now, became, 0)
	return func(line int) int {
		at := max(1, min(line, len(old))) - 1
		if became[at] >= 0 {
			return became[at] + 1
		}
		above, below := at, at
		for above >= 0 && became[above] < 0 {
			above--
		}
		for below < len(old) && became[below] < 0 {
			below++
		}
		first, end := 0, len(now)
		if above >= 0 {
			first = became[above] + 1
		}
		if below < len(old) {
			end = became[below]
		}
		if first == end {
			return end + 1 // it was deleted
		}
		return likest(old[at], now, first, end, first+at-above-1) + 1
	}
}

// likest returns the line from first to end that begins most like an old one. Among equals it prefers the usual one.
func likest(old string, now []string, first, end, usual int) int {
	shared := func(i int) (length int) {
		for length < min(len(old), len(now[i])) && old[length] == now[i][length] {
			length++
		}
		return length
	}
	best := min(usual, end-1)
	for i := first; i < end; i++ {
		if shared(i) > shared(best) {
			best = i
		}
	}
	return best
}

// pairLines fills in which line each old one has become: the equal ones at both ends, and then those around a line that each text has once.
func pairLines(old, now []string, became []int, offset int) {
	for len(old) > 0 && len(now) > 0 && old[0] == now[0] {
		became[0] = offset
		old, now, became, offset = old[1:], now[1:], became[1:], offset+1
	}
	for len(old) > 0 && len(now) > 0 && old[len(old)-1] == now[len(now)-1] {
		old, now = old[:len(old)-1], now[:len(now)-1]
		became[len(old)] = offset + len(now)
	}
	inOld, inNow := onlyPlaces(old), onlyPlaces(now)
	for turn := range old {
		i := (len(old)/2 + turn) % len(old) // from the middle, so that the parts are even
		if j := inNow[old[i]] - 1; j >= 0 && inOld[old[i]] > 0 {
			pairLines(old[:i], now[:j], became, offset)
			pairLines(old[i:], now[j:], became[i:], offset+j)
			return
		}
	}
}

// onlyPlaces gives the number of each line, or -1 if its text is there more than once.
func onlyPlaces(lines []string) map[string]int {
	places := map[string]int{}
	for i, line := range lines {
		if places[line] == 0 {
			places[line] = i + 1
		} else {
			places[line] = -1
		}
	}
	return places
}
