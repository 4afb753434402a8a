package grid

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Legend gives the value of each character of a grid's text.
type Legend map[rune]float64

// DefaultLegend has "." or a space for 0, "#" for 1, and each digit for itself.
func DefaultLegend() Legend {
	legend := Legend{'.': 0, ' ': 0, '#': 1}
	for digit := range 10 {
		legend['0'+rune(digit)] = float64(digit)
	}
	return legend
}

// Rows cuts text into the rows of a grid, and returns the line that the first is on.
// It drops the blank lines around them, their common indent, and the space after each.
// If a space has a meaning, only empty lines are blank, and spaces stay.
func Rows(text string, keepsSpaces bool) (rows []string, firstLine int) {
	rows = strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimPrefix(text, "\ufeff")), "\n")
	for i := range rows {
		if !keepsSpaces {
			rows[i] = strings.TrimRight(rows[i], " \t")
		}
	}
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	first := max(0, slices.IndexFunc(rows, func(row string) bool { return row != "" }))
	rows = rows[first:]
	if keepsSpaces {
		return rows, first + 1
	}
	indent := len(text)
	for _, row := range rows {
		if row != "" {
			indent = min(indent, len(row)-len(strings.TrimLeft(row, " \t")))
		}
	}
	for i, row := range rows {
		rows[i] = row[min(indent, len(row)):]
	}
	return rows, first + 1
}

// Width returns the characters in the longest row.
func Width(rows []string) (width int) {
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row))
	}
	return width
}

// TextError is a fault in one of the rows, counted from 0.
type TextError struct {
	Row   int
	Cause string
}

func (e *TextError) Error() string { return e.Cause }

// FromRows returns the grid of some rows. A short row ends in spaces, if the legend has a value for them.
func FromRows(rows []string, legend Legend) (*Grid, error) {
	if Width(rows) == 0 {
		return nil, errors.New("the text has no cells")
	}
	g := New(Width(rows), len(rows))
	_, hasSpace := legend[' ']
	for y, row := range rows {
		length := utf8.RuneCountInString(row)
		if length < g.W && !hasSpace {
			return nil, &TextError{y, fmt.Sprintf("this row has %d cells, and the longest has %d", length, g.W)}
		}
		for x, symbol := range []rune(row + strings.Repeat(" ", g.W-length)) {
			value, known := legend[symbol]
			if !known {
				return nil, &TextError{y, fmt.Sprintf("the legend has no %q, which is the cell at %d, %d", symbol, x, y)}
			}
			g.Set(Cell{X: x, Y: y}, value)
		}
	}
	return g, nil
}

// Text writes the grid, with a line for each row. Of two characters for one value it takes the lower, unless that is a space.
func (g *Grid) Text(legend Legend) (string, error) {
	symbols := map[float64]rune{}
	for symbol, value := range legend {
		if other, taken := symbols[value]; !taken || other == ' ' || symbol < other && symbol != ' ' {
			symbols[value] = symbol
		}
	}
	var text strings.Builder
	for i, v := range g.cells {
		symbol, known := symbols[v]
		if !known {
			return "", fmt.Errorf("the legend has no character for %v, which is in the cell at %d, %d", v, i%g.W, i/g.W)
		}
		if i > 0 && i%g.W == 0 {
			text.WriteByte('\n')
		}
		text.WriteRune(symbol)
	}
	return text.String(), nil
}
