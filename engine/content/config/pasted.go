package config

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/width"
)

var quoted = regexp.MustCompile(`"(\\.|[^"\\])*"|'[^']*'`)

// Pasted explains a syntax error caused by a character that only looks like the right one. Word processors, web pages
// and Chinese keyboards produce such characters. It looks at one line, counted from 1, up to a comment. The result is "" or begins with "; ".
func Pasted(source string, line int, comment string) string {
	for text := range strings.Lines(source) {
		line--
		if line != 0 {
			continue
		}
		code, _, _ := strings.Cut(quoted.ReplaceAllString(text, ""), comment)
		for _, r := range code {
			if what := lookalike(r); what != "" {
				return "; the line has " + what
			}
		}
	}
	return ""
}

func lookalike(r rune) string {
	switch r {
	case '“', '”', '„':
		return `a curly quote (type a plain ")`
	case '‘', '’':
		return "a curly quote (type a plain ')"
	case '–', '—', '−':
		return "a long dash (type a plain -, or two for a comment)"
	case '…':
		return "an ellipsis (type three dots)"
	case '\u00a0', '\u202f':
		return "a no-break space (type a plain one)"
	case '\u200b', '\ufeff':
		return "an invisible character (type the line again)"
	}
	if p := width.LookupRune(r); p.Kind() == width.EastAsianFullwidth && p.Narrow() < 0x80 {
		return fmt.Sprintf("a full-width %q (type a plain %q)", string(r), string(p.Narrow()))
	}
	return ""
}
