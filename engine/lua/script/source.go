package script

import (
	"slices"
	"strings"
)

// Mention is a call in a loaded file that names something by a literal string.
type Mention struct {
	Place
	Function, Text string
	Arguments      []string
}

// Mentions returns the calls of the given functions, in the order of loading.
func (fs *Files) Mentions(functions ...string) (found []Mention) {
	for _, chunk := range fs.chunks {
		for _, m := range chunk.Mentions {
			if slices.Contains(functions, m.Function) && chunk.owner != fs.owners.bot {
				found = append(found, Mention{Place{chunk.owner, chunk.Proto.SourceName, m.Line}, m.Function, m.Text, m.Arguments})
			}
		}
	}
	return found
}

// Strings returns how often each literal string appears in the loaded files, the bot's aside.
func (fs *Files) Strings() map[string]int {
	counts := map[string]int{}
	for _, chunk := range fs.chunks {
		for text, count := range chunk.Strings {
			if chunk.owner != fs.owners.bot {
				counts[text] += count
			}
		}
	}
	return counts
}

// Spelled reports whether a literal string appears more than once in the loaded files.
func (fs *Files) Spelled(text string) bool {
	count := 0
	for _, chunk := range fs.chunks {
		count += chunk.Strings[text]
	}
	return count > 1
}

// Comment returns the comment just above a line: its prose, and its LuaCATS annotations.
func (fs *Files) Comment(place Place) (prose string, annotations []string) {
	file := fs.byName[place.File]
	for line := place.Line - 1; file != nil && line > 0; line-- {
		comment, isComment := strings.CutPrefix(strings.TrimSpace(file.Line(line)), "--")
		if !isComment {
			break
		}
		comment = strings.TrimSpace(strings.TrimLeft(comment, "-"))
		if strings.HasPrefix(comment, "@") {
			annotations = append([]string{comment}, annotations...)
		} else {
			prose = strings.TrimSpace(comment + " " + prose)
		}
	}
	return prose, annotations
}
