package workbench

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
	"perigee/engine/sim/ui"
)

const (
	rulesShown      = 12
	traceLinesShown = 14
)

// longFraction finds digits that the panel has no room for. --trace prints them all.
var longFraction = regexp.MustCompile(`(\.\d{3})\d+`)

type tracer struct {
	rule   string   // "" while the list of rules is showing
	calls  []string // the newest first
	frozen bool

	rules    []inspect.Entry
	listedOf *session.Machine
}

func (b *bench) tracePanel() {
	if b.rule == "" {
		b.ruleList()
		return
	}
	if b.field("(up)", b.rule, "", true) {
		b.tracer = tracer{}
		b.stopObserving()
		return
	}
	b.frozen = b.screen.Toggle(ui.Box{H: rowHeight}, ui.Label{Text: "Freeze", Size: textSize}, b.frozen)
	if len(b.calls) == 0 {
		b.note("It has not been called yet.")
	}
	for _, line := range b.calls {
		what, place, isLink := strings.Cut(longFraction.ReplaceAllString(line, "$1"), "  at ")
		what = fault.Shorten(strings.TrimSpace(what), 92)
		if !isLink {
			b.code(ui.Box{}, what, b.screen.Theme.Accent)
			continue
		}
		b.row(func() {
			b.screen.Label(ui.Box{Grow: true}, ui.Label{Text: what, Size: textSize - 1})
			b.screen.Label(ui.Box{}, ui.Label{Text: filepath.Base(place), Size: textSize - 2, Color: b.screen.Theme.Muted})
		})
	}
}

func (b *bench) ruleList() {
	if b.listedOf != b.game.Now {
		b.rules, b.listedOf = inspect.Of(b.game.Now).Rules, b.game.Now
	}
	if len(b.rules) == 0 {
		b.note("This game defines no rules.")
		return
	}
	b.note("Choose a rule to see each call: its arguments, and what the base rule and each wrapper return.")
	b.scrolled(len(b.rules), rulesShown, func(i int) {
		rule := b.rules[i]
		_, clicked := b.screen.Cell(ui.Box{ID: rule.Name, Padding: 4}, rowColor, 0, func() {
			b.code(ui.Box{H: 16}, rule.Call(), 0)
			b.screen.Label(ui.Box{H: 16}, ui.Label{Text: fault.Shorten(rule.Meaning, 66), Size: textSize - 2, Color: b.screen.Theme.Muted})
		})
		if clicked {
			b.trace(rule.Name)
		}
	})
}

func (b *bench) trace(rule string) {
	b.rule, b.attached = rule, nil
	b.observer.Traced = map[string]bool{rule: true}
	b.observer.Trace = func(lines []string) {
		if !b.frozen {
			b.calls = slices.Concat(lines, b.calls)
			b.calls = b.calls[:min(len(b.calls), traceLinesShown)]
		}
	}
}
