package text

import (
	"strings"
	"unicode/utf8"
)

// Run is a part of a line that one font draws. Each fallback character is a run of its own.
type Run struct {
	Text     string
	X        float64
	Fallback bool
}

// Line is one line of laid-out text.
type Line struct {
	Runs  []Run
	Width float64
}

// wrap visits the lines of a text, no wider than width, or broken only at "\n" when width is 0.
func (f Font) wrap(text string, size, width float64, visit func(line string)) {
	metricsLock.Lock()
	defer metricsLock.Unlock()
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(text, "\t", "  "), "\n") {
		for first := true; first || paragraph != ""; first = false {
			end := len(paragraph)
			if width > 0 {
				end = f.fit(paragraph, width/size)
			}
			visit(strings.TrimRight(paragraph[:end], " "))
			paragraph = strings.TrimLeft(paragraph[end:], " ")
		}
	}
}

// Lay breaks text into lines no wider than width, or only at "\n" when width is 0.
func Lay(text string, f Font, size, width float64) (lines []Line) {
	f.wrap(text, size, width, func(line string) { lines = append(lines, f.line(line, size)) })
	return lines
}

// Measure returns the Size of what Lay would give, without allocating.
func Measure(text string, f Font, size, width float64) (w, h float64) {
	lines := 0.0
	f.wrap(text, size, width, func(line string) {
		across := 0.0
		for _, r := range line {
			across += f.glyph(r).advance * size
		}
		w, lines = max(w, across), lines+1
	})
	return w, lines * size * LineHeight
}

// Size returns the box that Lay's lines fill.
func Size(lines []Line, size float64) (w, h float64) {
	for _, line := range lines {
		w = max(w, line.Width)
	}
	return w, float64(len(lines)) * size * LineHeight
}

// fit returns how many bytes go on a line, breaking after a space or before an ideograph where it can.
func (f Font) fit(text string, room float64) int {
	lastBreak := 0
	for i, r := range text {
		g := f.glyph(r)
		if r == ' ' || g.fallback && !strings.ContainsRune("，。！？：；、）」", r) {
			lastBreak = i
		}
		room -= g.advance
		if room < -1e-6 && i > 0 {
			if lastBreak > 0 {
				return lastBreak
			}
			return i
		}
	}
	return len(text)
}

func (f Font) line(text string, size float64) Line {
	var line Line
	start, startX := 0, 0.0
	for i := 0; i < len(text); {
		r, length := utf8.DecodeRuneInString(text[i:])
		g := f.glyph(r)
		if g.fallback {
			if i > start {
				line.Runs = append(line.Runs, Run{Text: text[start:i], X: startX})
			}
			line.Runs = append(line.Runs, Run{Text: text[i : i+length], X: line.Width, Fallback: true})
			start, startX = i+length, line.Width+g.advance*size
		}
		line.Width += g.advance * size
		i += length
	}
	if start < len(text) {
		line.Runs = append(line.Runs, Run{Text: text[start:], X: startX})
	}
	return line
}
