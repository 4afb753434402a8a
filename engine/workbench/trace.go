package workbench

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"perigee/engine/fault"
	"perigee/engine/ui"
)

const traceLinesShown = 12

// longFraction finds digits that the panel has no room for. --trace prints them all.
var longFraction = regexp.MustCompile(`(\.\d{3})\d+`)

type tracer struct {
	rule   int
	calls  []string // the newest first
	frozen bool
}

func (b *bench) tracePanel() {
	names := []string{"(none)"}
	for _, rule := range b.game.Now.Runtime.Rules() {
		names = append(names, rule.Name)
	}
	chosen := b.screen.Choice(ui.Box{H: rowHeight}, ui.Label{Text: "Rule", Size: textSize}, min(b.rule, len(names)-1), names)
	if chosen != b.rule {
		b.tracer, b.attached = tracer{rule: chosen}, nil
		b.observer.Traced = map[string]bool{names[chosen]: true}
		b.observer.Trace = func(lines []string) {
			if !b.frozen {
				b.calls = slices.Concat(lines, b.calls)
				b.calls = b.calls[:min(len(b.calls), traceLinesShown)]
			}
		}
	}
	b.frozen = b.screen.Toggle(ui.Box{H: rowHeight}, ui.Label{Text: "Freeze", Size: textSize}, b.frozen)
	if len(b.calls) == 0 {
		b.note("Choose a rule to see each call: its arguments, and what the base rule and each wrapper return.")
	}
	for _, line := range b.calls {
		color := b.screen.Theme.Accent
		if what, place, isLink := strings.Cut(line, "  at "); isLink {
			line, color = strings.TrimSpace(what)+"  "+filepath.Base(place), 0
		}
		b.code(ui.Box{}, fault.Shorten(longFraction.ReplaceAllString(line, "$1"), 92), color)
	}
}
