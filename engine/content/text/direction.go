package text

import (
	"slices"

	"github.com/go-text/typesetting/bidi"
	classes "golang.org/x/text/unicode/bidi"
)

func classOf(r rune) classes.Class {
	properties, _ := classes.LookupRune(r)
	return properties.Class()
}

// findDirections gives each letter its level. A paragraph runs in the direction of its first letter that has one.
func (p *paragraph) findDirections() {
	p.rightToLeft = false
	backwards := func(r rune) bool { return classOf(r) == classes.R || classOf(r) == classes.AL }
	if p.simple || !slices.ContainsFunc(p.runes, backwards) {
		return
	}
	first := slices.IndexFunc(p.runes, func(r rune) bool { return backwards(r) || classOf(r) == classes.L })
	p.rightToLeft = backwards(p.runes[first])
	direction := bidi.LeftToRight
	if p.rightToLeft {
		direction = bidi.RightToLeft
	}
	runs := new(bidi.Paragraph).Segment(p.runes, direction)
	levels := make([]int8, len(p.runes))
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		end := min(run.End, len(levels))
		if run.IsLeftToRight() && !p.rightToLeft {
			// The library joins a number inside right-to-left text to the left-to-right text after it.
			end = run.Start + numberLength(p.runes[run.Start:end])
		}
		for k := run.Start; k < end; k++ {
			levels[k] = int8(run.Level)
		}
	}
	for i := range p.letters {
		p.letters[i].level = levels[p.letters[i].start]
	}
}

// numberLength returns how many runes at the start of a text make a number, with its signs and separators.
func numberLength(runes []rune) (length int) {
	for i, r := range runes {
		switch classOf(r) {
		case classes.EN, classes.AN, classes.ET, classes.NSM:
			length = i + 1
		case classes.CS, classes.ES:
		default:
			return length
		}
	}
	return length
}

// visualOrder fills order with the indices of a line's letters from left to right.
func visualOrder(letters []letter, order []int) []int {
	order, highest := order[:0], int8(0)
	for i := range letters {
		order, highest = append(order, i), max(highest, letters[i].level)
	}
	for level := highest; level > 0; level-- {
		for start := 0; start < len(order); start++ {
			end := start
			for end < len(order) && letters[order[end]].level >= level {
				end++
			}
			slices.Reverse(order[start:end])
			start = end
		}
	}
	return order
}
