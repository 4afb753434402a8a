package fault

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const mostChoicesListed = 24

// Unknown words a name that is not among the choices: the nearest one, and all of them if they are few.
func Unknown(what, name string, choices []string) string {
	name = Shorten(name, 120)
	choices = slices.Compact(slices.Sorted(slices.Values(choices)))
	message := fmt.Sprintf("unknown %s %q", what, name)
	if near := cmp.Or(firstWithin(name, choices), Nearest(name, choices), fullerName(name, choices)); near != "" {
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

// firstWithin returns the first choice in the group that a name stands for, as lib.hud holds lib.hud.keys, or "".
func firstWithin(group string, choices []string) string {
	if at := slices.IndexFunc(choices, func(choice string) bool { return strings.HasPrefix(choice, group+".") }); at >= 0 {
		return choices[at]
	}
	return ""
}

// fullerName returns the one choice that has the name as its first or last word, as text_size has size, or "".
func fullerName(name string, choices []string) string {
	fuller := slices.DeleteFunc(slices.Clone(choices), func(choice string) bool {
		return !strings.HasPrefix(choice, name+"_") && !strings.HasSuffix(choice, "_"+name)
	})
	if len(fuller) != 1 {
		return ""
	}
	return fuller[0]
}

// Nearest returns the choice that a name is most likely a slip for, or "".
func Nearest(name string, choices []string) string {
	name = strings.ToLower(name)
	best, least := "", min(len(name)/2+1, len(name)/4+3)
	for _, choice := range choices {
		if len(choice) > len(name)+least {
			continue
		}
		lower := strings.ToLower(choice)
		// A slip of several letters seldom takes in the first.
		if d := levenshtein.ComputeDistance(name, lower); d < least && (d < 2 || strings.HasPrefix(lower, name[:1])) {
			best, least = choice, d
		}
	}
	return best
}

// Slip is a stricter Nearest, for names that may well be meant: it allows one wrong letter, or two that have changed places.
func Slip(name string, choices []string) string {
	near := Nearest(name, choices)
	letters := func(word string) string { return string(slices.Sorted(slices.Values([]byte(word)))) }
	if near != "" && (levenshtein.ComputeDistance(name, near) == 1 || letters(name) == letters(near)) {
		return near
	}
	return ""
}
