package input

import (
	"cmp"
	"slices"
	"strings"
)

// Touch is a finger on the screen. It keeps its id until it lifts, and the next finger gets another.
type Touch struct {
	_    struct{} `cbor:",toarray"`
	ID   int
	X, Y int
}

// Spot is the middle and the width of an on-screen control, in points. A negative X or Y counts from the right or the bottom.
// Whatever is 0 is chosen by the engine.
type Spot struct {
	X    float64 `toml:"x" min:"-2000" max:"2000"`
	Y    float64 `toml:"y" min:"-2000" max:"2000"`
	Size float64 `toml:"size" min:"24" max:"400"`
}

func (s Spot) or(usual Spot) Spot {
	return Spot{cmp.Or(s.X, usual.X), cmp.Or(s.Y, usual.Y), cmp.Or(s.Size, usual.Size)}
}

// TouchStick is an on-screen stick, with the action of each direction.
type TouchStick struct {
	Spot
	Left  string `toml:"left"`
	Right string `toml:"right"`
	Up    string `toml:"up"`
	Down  string `toml:"down"`
}

// Actions returns the actions for left, right, up and down. Any may be "".
func (s TouchStick) Actions() []string { return []string{s.Left, s.Right, s.Up, s.Down} }

// Used reports whether the stick does anything.
func (s TouchStick) Used() bool { return cmp.Or(s.Actions()...) != "" }

// TouchButton is an on-screen button.
type TouchButton struct {
	Spot
	Action string `toml:"action"`
	Label  string `toml:"label"`
	Icon   string `toml:"icon"`
}

// UnmarshalText lets game.toml give a button as just the name of its action.
func (b *TouchButton) UnmarshalText(action []byte) error {
	b.Action = string(action)
	return nil
}

// TouchControls is [touch] in game.toml.
type TouchControls struct {
	Stick      TouchStick    `toml:"stick"`
	RightStick TouchStick    `toml:"right_stick"`
	Buttons    []TouchButton `toml:"buttons"`
	Pause      Spot          `toml:"pause"`
}

// buttonSpots fan out from the right thumb, nearest first.
var buttonSpots = []Spot{
	{-68, -70, 80}, {-156, -52, 66}, {-52, -158, 62}, {-132, -132, 58}, {-230, -44, 54}, {-206, -112, 54}, {-44, -230, 54}, {-112, -206, 54},
}

// MostPlacedButtons is how many buttons the engine has places for.
var MostPlacedButtons = len(buttonSpots)

// Arrange returns the controls with every place and label filled in. With no [touch], they come from all the actions.
// With one, only the actions that mods have added get a button in that way.
func (given *TouchControls) Arrange(own, all Bindings) TouchControls {
	var t TouchControls
	if given != nil {
		t = *given
		t.Buttons = slices.Clone(t.Buttons)
	} else {
		t.Stick, t.RightStick, own = all.stick(moveControls), all.stick(aimControls), nil
	}
	for _, action := range all.byImportance() {
		if _, laidOut := own[action]; !laidOut && !slices.Contains(slices.Concat(t.Stick.Actions(), t.RightStick.Actions()), action) {
			t.Buttons = append(t.Buttons, TouchButton{Action: action})
		}
	}
	t.Stick.Spot, t.RightStick.Spot = t.Stick.or(Spot{88, -88, 124}), t.RightStick.or(Spot{-88, -88, 124})
	t.Pause = t.Pause.or(Spot{-36, 34, 44})
	t.placeButtons()
	return t
}

func (t *TouchControls) placeButtons() {
	var placed []TouchButton
	free := buttonSpots
	for _, b := range t.Buttons {
		usual := Spot{Size: 58}
		if b.X == 0 || b.Y == 0 {
			if len(free) == 0 {
				continue
			}
			usual, free = free[0], free[1:]
			if t.RightStick.Used() {
				usual.X -= t.RightStick.Size + 16
			}
		}
		b.Spot, b.Label = b.or(usual), cmp.Or(b.Label, Capitalised(b.Action))
		placed = append(placed, b)
	}
	t.Buttons = placed
}

// Each row has the controls for left, right, up and down. The first row that a game binds gives the stick its actions.
var (
	moveControls = [][]string{
		{"stick_left", "stick_right", "stick_up", "stick_down"}, {"pad_left", "pad_right", "pad_up", "pad_down"},
		{"left", "right", "up", "down"}, {"a", "d", "w", "s"},
	}
	aimControls = [][]string{{"right_stick_left", "right_stick_right", "right_stick_up", "right_stick_down"}}
)

func (b Bindings) stick(rows [][]string) TouchStick {
	actions := slices.DeleteFunc(b.Actions(), func(action string) bool { return !IsGameAction(action) })
	boundTo := func(control string) string {
		if at := slices.IndexFunc(actions, func(action string) bool { return slices.Contains(b[action], control) }); at >= 0 {
			return actions[at]
		}
		return ""
	}
	for _, row := range rows {
		s := TouchStick{Left: boundTo(row[0]), Right: boundTo(row[1]), Up: boundTo(row[2]), Down: boundTo(row[3])}
		// One direction alone, such as up for a jump, works better as a button.
		if s.Left == "" || s.Right == "" {
			s.Left, s.Right = "", ""
		}
		if s.Down == "" {
			s.Up = ""
		}
		if s.Left != "" || s.Up != "" {
			return s
		}
	}
	return TouchStick{}
}

// mainControls are those that games give to their most used actions, the commonest first.
var mainControls = strings.Fields("pad_a space pad_x pad_b pad_y pad_rt pad_lt pad_rb pad_lb enter shift")

// byImportance returns the actions that need a button. One that only a click triggers needs none, since a tap is a click.
func (b Bindings) byImportance() []string {
	rank := func(action string) int {
		if at := slices.IndexFunc(mainControls, func(control string) bool { return slices.Contains(b[action], control) }); at >= 0 {
			return at
		}
		return len(mainControls)
	}
	actions := slices.DeleteFunc(b.Actions(), func(action string) bool {
		return !IsGameAction(action) || slices.Equal(b[action], []string{"mouse_left"})
	})
	slices.SortStableFunc(actions, func(a, b string) int { return rank(a) - rank(b) })
	return actions
}
