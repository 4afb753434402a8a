package spreadsheet

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// notation is one way to write numbers.
type notation struct {
	form *regexp.Regexp
	// plain removes the marks between thousands, and writes the decimal mark as a point.
	plain *strings.Replacer
}

func newNotation(decimal, thousands string) notation {
	d, t := regexp.QuoteMeta(decimal), "["+thousands+" '’\u00a0\u202f]"
	whole := `(?:\d+|[1-9]\d{0,2}(?:` + t + `\d{3})+)`
	return notation{
		form:  regexp.MustCompile(`^[-+−]?(?:` + whole + `(?:` + d + `\d*)?|` + d + `\d+)(?:[eE][-+]?\d+)?$`),
		plain: strings.NewReplacer(thousands, "", " ", "", "'", "", "’", "", "\u00a0", "", "\u202f", "", "−", "-", decimal, "."),
	}
}

var notations = map[string]notation{".": newNotation(".", ","), ",": newNotation(",", ".")}

func (n notation) read(text string) (float64, bool) {
	const longest = 400
	if len(text) > longest || !n.form.MatchString(text) {
		return 0, false
	}
	number, err := strconv.ParseFloat(n.plain.Replace(text), 64)
	return number, err == nil
}

var (
	errNotNumber = errors.New("is not a number")
	errAmbiguous = errors.New(`can be read in two ways; give the option decimal = "." or decimal = ","`)
)

// Number reads a cell as a number. It may have marks between thousands, and a percent sign.
// decimal is "." or ",", or "" to accept either where the text leaves no doubt.
func (r *Reader) Number(cell, decimal string) (float64, error) {
	text, percent := strings.CutSuffix(strings.TrimSpace(cell), "%")
	text = strings.TrimSpace(text)
	withPoint, pointFits := notations["."].read(text)
	withComma, commaFits := notations[","].read(text)
	pointFits = pointFits && decimal != ","
	commaFits = commaFits && decimal != "."
	// A spreadsheet that separates cells with commas writes its decimals with a point.
	usualPoint := r.Separator == ',' && strings.Contains(text, ".")
	number := withPoint
	switch {
	case pointFits && commaFits && withPoint != withComma && !usualPoint:
		return 0, errAmbiguous
	case pointFits:
	case commaFits:
		number = withComma
	default:
		return 0, errNotNumber
	}
	if percent {
		number /= 100
	}
	return number, nil
}
