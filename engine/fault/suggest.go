package fault

import (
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
	if near := Nearest(name, choices); near != "" {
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

// Nearest returns the choice that a name is most likely a slip for, or "".
func Nearest(name string, choices []string) string {
	best, least := "", min(len(name), len(name)/4+3)
	for _, choice := range choices {
		if len(choice) > len(name)+least {
			continue
		}
		if d := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(choice)); d < least {
			best, least = choice, d
		}
	}
	return best
}
