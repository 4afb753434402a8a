// Package spreadsheet reads CSV as spreadsheets save it, in any language's settings.
package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"perigee/engine/base/fault"
)

// Row is one record. Its text may span several lines.
type Row struct {
	Line  int
	Cells []string
}

// Filled returns how many cells hold more than spaces.
func (r Row) Filled() (count int) {
	for _, cell := range r.Cells {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

// Reader gives the rows of a text one by one, and leaves out the empty ones.
type Reader struct {
	Separator rune
	csv       *csv.Reader
}

var (
	// separatorLine is how Excel names the separator, in a first line of its own.
	separatorLine = regexp.MustCompile(`^"?sep=([^"\n])"?(?:\n|$)`)
	lineEnds      = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// NewReader reads text. With a separator of 0, it finds the separator from the text.
func NewReader(text string, separator rune) *Reader {
	text = lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF"))
	if named := separatorLine.FindStringSubmatch(text); named != nil {
		text = "\n" + text[len(named[0]):] // the empty line keeps the line numbers
		if separator == 0 {
			separator, _ = utf8.DecodeRuneInString(named[1])
		}
	}
	if separator == 0 {
		separator = findSeparator(text)
	}
	r := newCSV(text, separator)
	r.TrimLeadingSpace = spacedOut(text, separator)
	return &Reader{separator, r}
}

// spacedOut reports whether the first line has a space after each separator, as people type it. Such spaces are not data.
func spacedOut(text string, separator rune) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	count := strings.Count(first, string(separator))
	return !unicode.IsSpace(separator) && count > 0 && count == strings.Count(first, string(separator)+" ")
}

func newCSV(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord = separator, -1
	return r
}

// findSeparator picks the separator that splits the most of the first rows into the same number of cells.
// At a tie the comma loses, since it also appears in numbers and sentences.
func findSeparator(text string) rune {
	const rowsTried, bytesTried = 50, 1 << 16
	best, bestRows := ',', 0
	for _, separator := range "\t;,|" {
		r := newCSV(text[:min(len(text), bytesTried)], separator)
		rowsByWidth := map[int]int{}
		for range rowsTried {
			cells, err := r.Read()
			if err == io.EOF {
				break
			}
			if err != nil || len(cells) < 2 {
				continue
			}
			rowsByWidth[len(cells)]++
			if rowsByWidth[len(cells)] > bestRows {
				best, bestRows = separator, rowsByWidth[len(cells)]
			}
		}
	}
	return best
}

// Next returns the next row, or io.EOF.
func (r *Reader) Next() (Row, error) {
	for {
		cells, err := r.csv.Read()
		if bad, isSyntax := errors.AsType[*csv.ParseError](err); isSyntax {
			return Row{}, explain(bad)
		} else if err != nil {
			return Row{}, err
		}
		row := Row{Cells: cells}
		row.Line, _ = r.csv.FieldPos(0)
		if row.Filled() > 0 {
			return row, nil
		}
	}
}

func explain(bad *csv.ParseError) error {
	if errors.Is(bad, csv.ErrBareQuote) {
		return fault.At("", bad.Line, `a cell has a " inside it; put the whole cell in quotes, and write that one twice`)
	}
	return fault.At("", bad.StartLine, `a cell opens with " and does not close with one; a " inside it is written twice`)
}
