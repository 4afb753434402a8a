package workbench

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"perigee/engine/app/shell"
	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/ui"
)

const (
	consoleWidth = shell.BesideTools
	// consoleHeight is fixed, so that the game does not move with each line.
	consoleHeight = 236
	linesShown    = 9

	errorColor geom.Color = 0xff7b8aff
)

type consoleLine struct {
	text  string
	color geom.Color
}

type console struct {
	consoleOpen bool
	before      string // the line, up to the caret
	after       string
	history     []string
	recalled    int // how far back in the history the line came from
	output      []consoleLine
	heldFor     map[string]int
}

// repeats reports a key's press, and then repeats it while it is held.
func (b *bench) repeats(key string) bool {
	if b.heldFor == nil {
		b.heldFor = map[string]int{}
	}
	if b.in.Down(key) {
		b.heldFor[key]++
	} else {
		b.heldFor[key] = 0
	}
	return b.heldFor[key] == 1 || b.heldFor[key] > 24 && b.heldFor[key]%2 == 0
}

func (b *bench) typeInConsole() {
	b.before += b.in.Typed
	b.in.Typed, b.in.Composing = "", "" // a text field of the game's must not get them too
	_, last := utf8.DecodeLastRuneInString(b.before)
	_, next := utf8.DecodeRuneInString(b.after)
	kept := len(b.before) - last
	erase, left, right := b.repeats("backspace"), b.repeats("left"), b.repeats("right")
	switch {
	case erase:
		b.before = b.before[:kept]
	case left:
		b.before, b.after = b.before[:kept], b.before[kept:]+b.after
	case right:
		b.before, b.after = b.before+b.after[:next], b.after[next:]
	case b.in.Pressed("delete"):
		b.after = b.after[next:]
	case b.in.Pressed("home"):
		b.before, b.after = "", b.before+b.after
	case b.in.Pressed("end"):
		b.before, b.after = b.before+b.after, ""
	case b.in.Pressed("up", "down"):
		b.recall(count(b.in.Pressed("up")) - count(b.in.Pressed("down")))
	case b.in.Pressed("tab"):
		b.complete()
	case b.in.Pressed("enter", "numpadenter"):
		b.run(strings.TrimSpace(b.before + b.after))
	}
	for control := range b.in.Held {
		isFunctionKey := len(control) > 1 && control[0] == 'f'
		if input.DeviceOf(control) == input.Keyboard && !isFunctionKey {
			delete(b.in.Held, control)
		}
	}
}

func (b *bench) recall(back int) {
	b.recalled = max(0, min(len(b.history), b.recalled+back))
	b.before, b.after = "", ""
	if b.recalled > 0 {
		b.before = b.history[len(b.history)-b.recalled]
	}
}

func (b *bench) say(message string, color geom.Color) {
	for _, line := range text.Mono.Typeface().Lay(fault.Shorten(message, 1500), textSize-1, consoleWidth-24).Lines {
		b.output = append(b.output, consoleLine{line.Text, color})
	}
	b.output = b.output[max(0, len(b.output)-linesShown):]
}

func (b *bench) run(line string) {
	b.before, b.after, b.recalled = "", "", 0
	if line == "" {
		return
	}
	b.history = append(slices.DeleteFunc(b.history, func(old string) bool { return old == line }), line)
	b.say("> "+line, b.screen.Theme.Muted)
	hear := b.game.Hear
	defer func() { b.game.Hear = hear }()
	b.game.Hear = func(cue any) {
		if printed, ok := cue.(sim.Print); ok {
			b.say(string(printed), 0)
		}
		hear(cue)
	}
	shown, f := b.game.Eval(b.owner, line)
	if f != nil {
		b.say(f.Error(), errorColor)
	} else if shown != "" {
		b.say(shown, b.screen.Theme.Accent)
	}
}

var beingTyped = regexp.MustCompile(`(?:([A-Za-z_][\w.]*)\.)?(\w*)$`)

func (b *bench) complete() {
	parts := beingTyped.FindStringSubmatch(b.before)
	names := b.game.Now.Runtime.Inspector.Complete(b.owner, parts[1])
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, parts[2]) })
	slices.Sort(names)
	if len(names) == 0 {
		return
	}
	common, last := names[0], names[len(names)-1]
	for !strings.HasPrefix(last, common) {
		common = common[:len(common)-1]
	}
	b.before += common[len(parts[2]):]
	if common != last {
		b.say(strings.Join(slices.Compact(names), "  "), b.screen.Theme.Muted)
	}
}

func (b *bench) consolePanel() {
	u := b.screen
	u.Panel(ui.Box{ID: consoleID, Anchor: ui.TopLeft, W: consoleWidth, H: consoleHeight, Padding: 10, Gap: 1, NoFocus: true}, u.Theme.Panel, u.Theme.Outline, func() {
		b.ownerChoice(ui.Box{ID: "console owner", H: rowHeight})
		u.Panel(ui.Box{Grow: true}, 0, 0, func() {})
		if len(b.output) == 0 {
			b.note("Lua, run in the game. Tab completes, Up recalls, Esc closes. Try: state")
		}
		for _, line := range b.output {
			b.code(ui.Box{}, line.text, line.color)
		}
		u.Panel(ui.Box{Padding: 6}, 0x00000070, u.Theme.Accent, func() { b.code(ui.Box{}, "> "+b.before+"│"+b.after, 0) })
	})
}
