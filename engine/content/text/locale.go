package text

import (
	"cmp"
	"strconv"
	"strings"
)

// Unicode reserves these three characters for marking up text inside a program.
const (
	phraseOpen  = "\uFFF9"
	phraseNext  = "\uFFFA"
	phraseClose = "\uFFFB"

	deepestPhrase = 8
	longestText   = 1 << 16
)

// Phrase marks English text and the values for its {1}, {2}... for translation when it is shown.
// The result is the same in every language, which is why language cannot change a game.
func Phrase(english string, values ...string) string {
	if len(values) == 0 {
		return phraseOpen + english + phraseClose
	}
	return phraseOpen + strings.Join(append([]string{english}, values...), phraseNext) + phraseClose
}

// Locale maps English text to another language. The nil Locale is English.
type Locale map[string]string

// Show returns text with its phrases translated and filled in.
func (l Locale) Show(text string) string {
	if !strings.Contains(text, phraseOpen) {
		return text
	}
	inner := strings.TrimSuffix(strings.TrimPrefix(text, phraseOpen), phraseClose)
	wrapped := len(inner) == len(text)-2*len(phraseOpen)
	if wrapped && !strings.Contains(inner, phraseOpen[:2]) {
		return cmp.Or(l[inner], inner) // one phrase with no values, as most are
	}
	var shown strings.Builder
	for text != "" {
		var part string
		part, text, _ = l.part(text, 0)
		shown.WriteString(part)
	}
	return shown.String()
}

// part reads up to the end of one part of a phrase, and reports whether another part follows.
func (l Locale) part(text string, depth int) (shown, rest string, more bool) {
	var out strings.Builder
	for out.Len() < longestText {
		at := strings.IndexAny(text, phraseOpen+phraseNext+phraseClose)
		if at < 0 {
			return out.String() + text, "", false
		}
		out.WriteString(text[:at])
		mark := text[at : at+len(phraseOpen)]
		text = text[at+len(mark):]
		if mark != phraseOpen || depth == deepestPhrase {
			return out.String(), text, mark == phraseNext
		}
		var parts []string
		for more := true; more; {
			var part string
			part, text, more = l.part(text, depth+1)
			parts = append(parts, part)
		}
		out.WriteString(l.fill(parts[0], parts[1:]))
	}
	return out.String(), "", false
}

func (l Locale) fill(english string, values []string) string {
	form := english
	if translated := l[english]; translated != "" {
		form = translated
	}
	var out strings.Builder
	for out.Len() < longestText {
		before, after, found := strings.Cut(form, "{")
		out.WriteString(before)
		if !found {
			break
		}
		digits, rest, closed := strings.Cut(after, "}")
		if n, err := strconv.Atoi(digits); closed && err == nil && n >= 1 && n <= len(values) {
			out.WriteString(values[n-1])
			form = rest
		} else {
			out.WriteByte('{')
			form = after
		}
	}
	return out.String()
}
