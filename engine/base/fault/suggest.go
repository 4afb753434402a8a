package fault

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const mostChoicesListed = 24

// Unknown returns the message for a name that is not among the choices. It suggests the nearest one, and lists them all if they are few.
func Unknown(what, name string, choices []string) string {
	name = Shorten(name, 120)
	choices = slices.Compact(slices.Sorted(slices.Values(choices)))
	message := fmt.Sprintf("unknown %s %q", what, name)
	if near := cmp.Or(firstWithin(name, choices), Nearest(name, choices), longerName(name, choices)); near != "" {
		message += fmt.Sprintf(" (did you mean %q?)", near)
	}
	if len(choices) > 0 && len(choices) <= mostChoicesListed {
		message += "; choose " + Alternatives(choices)
	}
	return message
}

// Alternatives joins names as "a, b or c".
func Alternatives(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// firstWithin returns the first choice inside a group, or "". For example, the group lib.hud contains lib.hud.keys.
func firstWithin(group string, choices []string) string {
	if at := slices.IndexFunc(choices, func(choice string) bool { return strings.HasPrefix(choice, group+".") }); at >= 0 {
		return choices[at]
	}
	return ""
}

// longerName returns the only choice whose first or last word is the name, or "". For example, size gives text_size.
func longerName(name string, choices []string) string {
	longer := slices.DeleteFunc(slices.Clone(choices), func(choice string) bool {
		return !strings.HasPrefix(choice, name+"_") && !strings.HasSuffix(choice, "_"+name)
	})
	if len(longer) != 1 {
		return ""
	}
	return longer[0]
}

// Nearest returns the choice that was most likely meant by a misspelled name, or "".
func Nearest(name string, choices []string) string {
	name = strings.ToLower(name)
	best, least := "", min(len(name)/2+1, len(name)/4+3)
	for _, choice := range choices {
		if len(choice) > len(name)+least {
			continue
		}
		lower := strings.ToLower(choice)
		// A typo of several letters seldom changes the first letter.
		if d := levenshtein.ComputeDistance(name, lower); d < least && (d < 2 || strings.HasPrefix(lower, name[:1])) {
			best, least = choice, d
		}
	}
	return best
}

// Typo is a stricter Nearest, for names that may be correct as they are. It allows one wrong letter, or swapped letters.
func Typo(name string, choices []string) string {
	near := Nearest(name, choices)
	letters := func(word string) string { return string(slices.Sorted(slices.Values([]byte(word)))) }
	if near != "" && (levenshtein.ComputeDistance(name, near) == 1 || letters(name) == letters(near)) {
		return near
	}
	return ""
}
