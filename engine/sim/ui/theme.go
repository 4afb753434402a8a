package ui

import (
	"cmp"
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

// Theme is the look and sound of widgets.
type Theme struct {
	Panel, Outline, Button, Accent, Text, Muted, OnAccent, Good, Bad geom.Color
	Radius                                                           float64
	MoveSound, AcceptSound                                           string
	// Dim lies over everything behind a modal panel.
	Dim geom.Color
	// TextSize is the height of a widget's text. The other default sizes follow it; see Scaled.
	TextSize float64
	// Font is the id of a defined font, or "".
	Font string
	// Each skin, if it is set, is drawn in place of a flat colour.
	PanelSkin, ButtonSkin, FocusSkin, WellSkin *drawlist.NineSlice
}

// ColorNames are the names that scripts have for a theme's colours, in the order of Colors.
var ColorNames = []string{"panel", "outline", "button", "accent", "on_accent", "text", "muted", "good", "bad"}

// Colors returns the places of the theme's colours.
func (t *Theme) Colors() [9]*geom.Color {
	return [...]*geom.Color{&t.Panel, &t.Outline, &t.Button, &t.Accent, &t.OnAccent, &t.Text, &t.Muted, &t.Good, &t.Bad}
}

// Plays reports whether a sound is one of the theme's.
func (t *Theme) Plays(key string) bool { return key == t.MoveSound || key == t.AcceptSound }

// DefaultTheme is used by games that define none, and by the engine's own screens.
var DefaultTheme = Theme{
	Panel: 0x161b2efb, Outline: 0x39426bff, Button: 0x28304fff, Accent: 0xffc857ff,
	Text: 0xeef1ffff, Muted: 0x98a2ccff, OnAccent: 0x1a1726ff, Good: 0x7de3a0ff, Bad: 0xff7b8aff, Dim: 0x05060d99, Radius: 10, TextSize: usualTextSize,
}

// usualTextSize is the text size for which the widgets' sizes are written.
const usualTextSize = 22

// Scaled fits one of those sizes to the theme's text. It stays a whole number, so that pixel art stays sharp.
func (t *Theme) Scaled(pixels float64) float64 {
	return max(min(pixels, 1), math.Round(pixels*t.TextSize/usualTextSize))
}

// outfit is what Wear replaces.
type outfit struct {
	theme Theme
	fonts *text.Fonts
}

// Wear gives a menu the theme and the fonts of the game under it. With nil, the menu gets its own look back.
func (u *UI) Wear(game *UI) {
	if u.own == nil {
		u.own = &outfit{u.Theme, u.Fonts}
	}
	u.Theme, u.Fonts = u.own.theme, u.own.fonts
	if game == nil {
		return
	}
	u.Fonts = game.Fonts
	if game.Theme == DefaultTheme {
		return
	}
	t := game.Theme
	t.TextSize, t.Dim = u.Theme.TextSize, u.Theme.Dim
	t.Panel |= 0xff // a HUD may be see-through, but a menu has to be readable over anything
	t.MoveSound, t.AcceptSound = cmp.Or(t.MoveSound, u.Theme.MoveSound), cmp.Or(t.AcceptSound, u.Theme.AcceptSound)
	if u.Size.Y >= 2*game.Size.Y { // the game's pixels are larger than the menu's; more than twice would crowd its buttons
		for _, skin := range []**drawlist.NineSlice{&t.PanelSkin, &t.ButtonSkin, &t.FocusSkin, &t.WellSkin} {
			if *skin != nil {
				*skin = new(**skin)
				(*skin).Scale *= 2
			}
		}
	}
	u.Theme = t
}
