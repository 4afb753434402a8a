package testkit

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perigee/bindings"
	"perigee/engine/app/shell"
	"perigee/engine/app/workbench"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/sound"
	"perigee/engine/sim/ui"
)

// Silence is a speaker that plays nothing.
type Silence struct{}

func (Silence) Hear(sound.Scene, any)       {}
func (Silence) Keep(sound.Scene, float64)   {}
func (Silence) Play(*vfs.File, sound.Tone)  {}
func (Silence) SetVolumes(float64, float64) {}

// Player uses the shell with no window.
type Player struct {
	*shell.Shell
	t        testing.TB
	Folder   string
	Hardware input.Hardware
	out      bytes.Buffer
}

// OpenLauncher opens the launcher in a folder, as an installed engine would. It has no network unless a change gives it one.
func OpenLauncher(t testing.TB, folder string, changes ...func(*shell.Config)) *Player {
	engine, err := session.NewEngine(bindings.API(), os.DirFS(Checkout), folder, filepath.Join(folder, "home"))
	Must(t, err)
	p := &Player{t: t, Folder: folder}
	config := shell.Config{
		Engine: engine, Out: &p.out, Notices: shell.NewNotices(&p.out), Speaker: Silence{}, Tools: workbench.Tools(), Mods: engine.ModMounts(""),
		Watch: func([]string) (<-chan struct{}, func()) { return nil, func() {} },
	}
	for _, change := range changes {
		change(&config)
	}
	p.Shell, err = shell.New(config)
	Must(t, err)
	t.Cleanup(p.Close)
	p.Wait(3)
	return p
}

func (p *Player) Hold(ticks int, controls ...string) {
	p.t.Helper()
	p.Hardware.Held = map[string]float64{}
	for _, control := range controls {
		p.Hardware.Held[control], p.Hardware.Device = 1, input.DeviceOf(control)
	}
	for range ticks {
		p.Tick(p.Hardware)
		p.Hardware.Typed = ""
	}
	if f := p.Launcher().Failure; f != nil {
		p.t.Fatal(f.Detail())
	}
}

func (p *Player) Wait(ticks int) { p.Hold(ticks) }

func (p *Player) Press(controls ...string) {
	for _, control := range controls {
		p.Hold(1, control)
		p.Wait(3)
	}
}

// Widget returns a widget of the launcher or the workbench, by its English label or id.
func (p *Player) Widget(name string) ui.Target {
	p.t.Helper()
	targets := p.Launcher().Now.Sim.UI.Targets
	if p.Game != nil && !p.Paused {
		targets = nil
		for _, tool := range p.Tools {
			if screen := tool.Screen(); screen != nil {
				targets = append(targets, screen.Targets...)
			}
		}
	}
	at := slices.IndexFunc(targets, func(t ui.Target) bool { return t.ID == name || t.Label == name })
	if at < 0 {
		p.t.Fatalf("there is no %q on screen, which says:\n%s", name, p.ScreenText())
	}
	return targets[at]
}

// ClickAt clicks a fraction of the way across a widget.
func (p *Player) ClickAt(name string, across float64) {
	p.t.Helper()
	r := p.Widget(name).Rect
	p.Hardware.X, p.Hardware.Y = int(r.X+r.W*across), int(r.Center().Y)
	p.Press("mouse_left")
}

// PointInGame moves the pointer to a place in the game's own pixels.
func (p *Player) PointInGame(x, y float64) {
	room, size := p.Room(), p.Game.Now.Sim.Size()
	scale := min(room.W/size.X, room.H/size.Y)
	p.Hardware.X, p.Hardware.Y = int(room.Center().X+(x-size.X/2)*scale), int(room.Center().Y+(y-size.Y/2)*scale)
}

func (p *Player) Click(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.ClickAt(name, 0.5)
	}
}

// ScreenText returns the text that is drawn, in the player's language.
func (p *Player) ScreenText() string {
	var shown strings.Builder
	p.Draw(&drawlist.List{}, 1, func(list *drawlist.List, _ geom.Rect, _ geom.Color) {
		for _, batch := range list.Batches {
			if words, ok := batch.Command.(*drawlist.Text); ok {
				for _, line := range words.Lines {
					shown.WriteString(" " + line.Text)
				}
			}
		}
	})
	return shown.String()
}

func (p *Player) Sees(parts ...string) {
	p.t.Helper()
	for _, part := range parts {
		if screen := p.ScreenText(); !strings.Contains(screen, part) {
			p.t.Errorf("the screen lacks %q:\n%s", part, screen)
		}
	}
}

func (p *Player) Want(line, value string) {
	p.t.Helper()
	if got := Eval(p.t, p.Game.Session, line); got != value {
		p.t.Errorf("%s is %s, want %s", line, got, value)
	}
}

// CounterGame sorts first among the games, so the launcher opens on it.
var CounterGame = Files{
	"scripts/a_counter/game.toml":   "title = 'Counter <b>{1}'\n[actions]\nadd = ['space', 'pad_x']",
	"scripts/a_counter/tuning.toml": "# Speeds.\r\nspeed = { value = 60, min = 0, max = 600, doc = 'Pixels a second' } # fast\r\nother = 1\r\n",
	"scripts/a_counter/main.lua": `state.n = 0
progress.most = 0
function rules.step() return 1 end
on("start", function() state.dot = world.spawn{ x = 100, y = 400, shape = "circle", radius = 40 } end)
on("update", function()
  state.dot.vx = input.value("add") * tune.speed
  if input.pressed("add") then state.n = state.n + rules.step(); progress.most = math.max(progress.most, state.n); print("count " .. state.n) end
end)`,
	"mods/ten/mod.toml":    "version = '2.0.0'\ndescription = 'Counts in tens.'\nenabled = false\ngames = ['a_counter']",
	"mods/ten/tuning.toml": "size = { value = 10, choices = [10, 100], setting = true }",
	"mods/ten/main.lua":    `wrap("step", function(inner) return inner() * tune.size end)`,
}

func (p *Player) Type(text string, keys ...string) {
	p.Hardware.Typed = text
	p.Wait(1)
	p.Press(keys...)
}
