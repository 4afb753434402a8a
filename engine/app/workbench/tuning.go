package workbench

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"perigee/engine/base/disk"
	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
	"perigee/engine/session/session"
	"perigee/engine/sim/ui"
)

const tunablesShown = 9

type tuning struct {
	// spans holds the slider range of each tunable that has no min or max. It is worked out once, so that it does not move during a drag.
	spans map[string][2]float64
}

func (b *bench) tuningPanel() {
	program := b.game.Latest()
	names, byName := program.Tunables()
	if len(names) == 0 {
		b.note("This game has no tuning.toml.")
	}
	b.scrolled(len(names), tunablesShown, func(i int) {
		name, t := names[i], byName[names[i]]
		_, changed := program.Choices.Sets[name]
		if v := b.tunable(name, t, changed); v != t.Value {
			b.game.Notices.Report(b.game.Choose(func(c *session.Choices) { c.Sets[name] = fmt.Sprint(v) }))
		}
		b.screen.Label(ui.Box{H: 18}, ui.Label{Text: strings.TrimSpace(t.Doc + "  (" + t.Range() + ")"), Size: 12, Color: b.screen.Theme.Muted})
	})
	b.row(func() {
		unsaved := len(program.Choices.Sets) > 0
		if b.button("Save to tuning.toml", unsaved) {
			b.saveTuning()
		}
		if b.button("Revert", unsaved) {
			b.game.Notices.Report(b.game.Choose(func(c *session.Choices) { clear(c.Sets) }))
		}
	})
}

func (b *bench) tunable(name string, t config.Tunable, changed bool) any {
	box, label := ui.Box{ID: name, H: rowHeight}, ui.Label{Text: name, Size: textSize}
	if changed {
		label.Color = b.screen.Theme.Accent
	}
	if len(t.Choices) > 0 {
		shown := make([]string, len(t.Choices))
		for i, choice := range t.Choices {
			shown[i] = fmt.Sprint(choice)
		}
		return t.Choices[b.screen.Choice(box, label, slices.Index(t.Choices, t.Value), shown)]
	}
	switch v := t.Value.(type) {
	case bool:
		return b.screen.Toggle(box, label, v)
	case float64:
		if low, high := b.span(name, t); low < high {
			return b.screen.Slider(box, label, v, low, high, t.Step())
		}
	}
	label.Text += " = " + config.Describe(t.Value)
	b.screen.Label(box, label)
	return t.Value
}

func (b *bench) span(name string, t config.Tunable) (low, high float64) {
	if _, known := b.spans[name]; !known {
		v := t.Value.(float64)
		if b.spans == nil {
			b.spans = map[string][2]float64{}
		}
		b.spans[name] = [2]float64{min(0, 3*v), max(3*math.Abs(v), 1)}
	}
	low, high = b.spans[name][0], b.spans[name][1]
	if t.Min != nil {
		low = *t.Min
	}
	if t.Max != nil {
		high = *t.Max
	}
	return low, high
}

// saveTuning writes the overrides into the files as they are on disk now, so that edits made there meanwhile survive.
func (b *bench) saveTuning() {
	program := b.game.Latest()
	_, byName := program.Tunables()
	var saved []string
	for _, o := range b.game.Now.Runtime.Owners.All() {
		values, names := map[string]any{}, []string{}
		for _, t := range o.Tuning {
			name := strings.TrimPrefix(o.ModName()+":"+t.Name(), ":")
			if _, changed := program.Choices.Sets[name]; changed {
				values[t.Name()] = byName[name].Value
				names = append(names, name)
			}
		}
		if len(values) == 0 {
			continue
		}
		file := o.Files.Get("tuning.toml")
		if err := writeTuning(file, values, program.Game.Limits); err != nil {
			b.game.Notices.Refuse(err)
			continue
		}
		saved = append(saved, names...)
		b.game.Notices.Tell("Saved " + file.Shown)
	}
	b.game.Reload()
	if b.game.Rejected == nil {
		b.game.Notices.Report(b.game.Choose(func(c *session.Choices) {
			maps.DeleteFunc(c.Sets, func(name, _ string) bool { return slices.Contains(saved, name) })
		}))
	}
}

func writeTuning(running *vfs.File, values map[string]any, limits config.Limits) error {
	current := running // a bundled game has no file on disk yet; the one written here overrides the bundled one
	if data, err := os.ReadFile(running.Shown); err == nil {
		current = vfs.NewFile(running.Shown, data)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	data, err := config.RewriteTuning(current, values, limits)
	if err != nil {
		return err
	}
	return disk.Write(running.Shown, data)
}
