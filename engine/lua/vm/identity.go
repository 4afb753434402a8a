package vm

import "slices"

// Identity says which function, or which wait in a function, is meant, in a way that survives most edits.
// It is saved, so its fields keep their names.
type Identity struct {
	// Name says where it is written, such as `on("start") > after()`. Several can share a name.
	Name string
	// Index counts among those that share the name, and Marks describes each of them.
	Index int
	Marks []Mark
	// OnlyText is set if no other function in the file had the same text.
	OnlyText bool `cbor:",omitempty"`
}

// Mark holds hashes of some code and of what is written before and after it. 0 is none.
type Mark struct {
	_                   struct{} `cbor:",toarray"`
	Text, Before, After textHash
}

// strongClues are the parts of a mark that identify it wherever it has moved, best first.
var strongClues = []func(Mark) (clue Mark, usable bool){
	func(m Mark) (Mark, bool) { return m, true },
	func(m Mark) (Mark, bool) { return Mark{Text: m.Text, Before: m.Before}, true },
	func(m Mark) (Mark, bool) { return Mark{Text: m.Text, After: m.After}, m.After != 0 },
	func(m Mark) (Mark, bool) { return Mark{Before: m.Before, After: m.After}, m.After != 0 },
	func(m Mark) (Mark, bool) { return Mark{Text: m.Text}, true },
}

// weakClues identify a mark only among its neighbours.
var weakClues = []func(Mark) (clue Mark, usable bool){
	func(m Mark) (Mark, bool) { return Mark{Before: m.Before}, m.Before != 0 },
	func(m Mark) (Mark, bool) { return Mark{After: m.After}, m.After != 0 },
}

const unmatched = -1

// match returns the index in now of the one that is meant, or unmatched when that is not certain.
func (id Identity) match(now []Mark) int {
	if id.Index < 0 || id.Index >= len(id.Marks) {
		return unmatched
	}
	if slices.Equal(id.Marks, now) {
		return id.Index
	}
	became := pair(id.Marks, now, strongClues)
	if became[id.Index] != unmatched {
		return became[id.Index]
	}
	// It has been edited, or has twins. Look only between the nearest two that were matched.
	first, end := id.Index, id.Index+1
	for first > 0 && became[first-1] == unmatched {
		first--
	}
	for end < len(became) && became[end] == unmatched {
		end++
	}
	var candidates []int
	var marks []Mark
	for i, mark := range now {
		between := (first == 0 || i > became[first-1]) && (end == len(became) || i < became[end])
		if between && !slices.Contains(became, i) {
			candidates, marks = append(candidates, i), append(marks, mark)
		}
	}
	if found := pair(id.Marks[first:end], marks, weakClues)[id.Index-first]; found != unmatched {
		return candidates[found]
	}
	if len(candidates) == end-first {
		return candidates[id.Index-first]
	}
	return unmatched
}

// pair returns what each old mark has become. Two are paired when they are the only ones left with some clue.
func pair(old, now []Mark, clues []func(Mark) (Mark, bool)) []int {
	became, taken := slices.Repeat([]int{unmatched}, len(old)), make([]bool, len(now))
	for _, clueOf := range clues {
		oldWith, nowWith := map[Mark][]int{}, map[Mark][]int{}
		for i, mark := range old {
			if clue, usable := clueOf(mark); usable && became[i] == unmatched {
				oldWith[clue] = append(oldWith[clue], i)
			}
		}
		for i, mark := range now {
			if clue, usable := clueOf(mark); usable && !taken[i] {
				nowWith[clue] = append(nowWith[clue], i)
			}
		}
		for clue, olds := range oldWith {
			if nows := nowWith[clue]; len(olds) == 1 && len(nows) == 1 {
				became[olds[0]], taken[nows[0]] = nows[0], true
			}
		}
	}
	return became
}
