package games_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

// thumbs does with fingers alone what a game's bot wished for in the last tick.
type thumbs struct {
	*testkit.Player
	touches []input.Touch
	swipe   float64 // how far the finger that turns the view has gone, in device pixels
}

// The ids of the fingers that are not on buttons.
const (
	stickFinger = iota + 1
	screenFinger
	firstButtonFinger
)

// widgetOf has the widget that does the work of an action with no button.
var widgetOf = map[string]string{
	"hire_1": "archer", "hire_2": "pyromancer", "hire_3": "healer", "inventory": "Close", "double_speed": "double_speed", "next_wave": "next_wave",
}

func (h *thumbs) put(id int, at geom.Vec) {
	if !slices.ContainsFunc(h.touches, func(t input.Touch) bool { return t.ID == id }) {
		h.touches = append(h.touches, input.Touch{ID: id, X: int(at.X), Y: int(at.Y)})
	}
}

func (h *thumbs) isDown(id int) bool {
	return slices.ContainsFunc(h.Hardware.Touches, func(t input.Touch) bool { return t.ID == id })
}

func (h *thumbs) tap(at geom.Vec) { h.put(screenFinger, h.InWindow(at, h.Game.Now.Sim.Size())) }

func (h *thumbs) tapWidget(id string) {
	if target := h.Game.Now.Sim.UI.Target(id); target != nil {
		h.tap(target.Rect.Center())
	}
}

func (h *thumbs) tick() {
	wish := h.Game.Now.Runtime.BotFrame
	h.touches = nil
	for _, held := range wish.Held {
		h.do(held.Action, &wish)
	}
	h.Hardware.Touches = h.touches
	h.Wait(1)
}

func (h *thumbs) do(action string, wish *input.Frame) {
	game, control := h.Game.Now, h.ScreenControl(action)
	switch {
	case control != nil && control.Button != nil:
		h.put(firstButtonFinger+slices.Index(game.Sources.Actions.Actions(), action), control.Middle)
	case control != nil:
		s := control.Stick
		push := geom.Vec{X: wish.Value(s.Right) - wish.Value(s.Left), Y: wish.Value(s.Down) - wish.Value(s.Up)}
		reach := 0.15 + 0.55*min(1, push.Length())
		h.put(stickFinger, control.Middle.Add(push.Scale(reach*control.Radius/max(push.Length(), 1e-9))))
	case action == input.UIAccept:
		h.tapWidget(game.Sim.UI.Focus)
	case slices.Contains(game.Sources.Actions[action], "mouse_left"):
		h.tap(geom.Vec{X: float64(wish.X), Y: float64(wish.Y)})
	case strings.HasPrefix(action, "look_"):
		if !h.isDown(screenFinger) {
			h.swipe = 0
		}
		h.swipe += 20 * (wish.Value("look_right") - wish.Value("look_left"))
		h.put(screenFinger, h.Size.Scale(0.5).Add(geom.Vec{X: h.swipe}))
	case h.Game.ID == "breakout":
		push := wish.Value("right") - wish.Value("left")
		push += math.Trunc(push) // the wish is a tick old, so a finger at full speed has two ticks to cover
		h.tap(geom.Vec{X: float64(wish.X) + 0.5 + 14*push, Y: 700})
	case strings.HasPrefix(action, "hotbar_"):
		h.tapWidget(strings.Replace(action, "_", ":", 1))
	default:
		h.tapWidget(widgetOf[action])
	}
}

func TestEveryGameIsWonByTouchOnAPhone(t *testing.T) {
	for _, game := range testkit.NewEngine(t).Games() {
		t.Run(game, func(t *testing.T) {
			if game != "harvest" {
				testkit.Soak(t)
			}
			t.Parallel()
			h := &thumbs{Player: testkit.OpenLauncher(t, t.TempDir())}
			testkit.Must(t, h.Play(h.Library.Card(game).Project, session.Options{Seed: 1, Bot: true}))
			h.Game.Bot, h.Game.OverrideBot = false, true // the bot only advises
			h.UsePhone()
			for h.Game.Now.Sim.Outcome != "won" {
				if h.tick(); h.Paused || h.Game.Failure != nil || h.Game.Now.Sim.Outcome == "lost" || h.Game.Steps() > 40_000 {
					t.Fatalf("after %d ticks, with failure %v, the screen says:\n%s", h.Game.Steps(), h.Game.Failure, h.ScreenText())
				}
			}
			t.Logf("won in %d ticks", h.Game.Steps())
		})
	}
}
