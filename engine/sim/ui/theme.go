package ui

import (
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
)

// Theme is the look and sound of widgets.
type Theme struct {
	Panel, Outline, Button, Accent, Text, Muted, OnAccent geom.Color
	Radius                                                float64
	MoveSound, AcceptSound                                string
	// Font is the id of a defined font, or "".
	Font string
	// Each skin, if it is set, is drawn in place of a flat colour.
	PanelSkin, ButtonSkin, FocusSkin, WellSkin *drawlist.NineSlice
	// PauseMenu gives the pause menu the colours and skins, and not only the font.
	PauseMenu bool
}

// DefaultTheme is used by games that define none, and by the engine's own screens.
var DefaultTheme = Theme{
	Panel: 0x161b2efb, Outline: 0x39426bff, Button: 0x28304fff, Accent: 0xffc857ff,
	Text: 0xeef1ffff, Muted: 0x98a2ccff, OnAccent: 0x1a1726ff, Radius: 10,
}

// outfit is what Wear replaces.
type outfit struct {
	theme Theme
	fonts *text.Fonts
}

// Wear makes a menu match the game under it. With nil, the menu gets its own look back.
func (u *UI) Wear(game *UI) {
	if u.own == nil {
		u.own = &outfit{u.Theme, u.Fonts}
	}
	u.Theme, u.Fonts = u.own.theme, u.own.fonts
	if game == nil {
		return
	}
	u.Fonts, u.Theme.Font = game.Fonts, game.Theme.Font
	if game.Theme.PauseMenu {
		u.Theme = game.Theme
		u.Theme.MoveSound, u.Theme.AcceptSound = u.own.theme.MoveSound, u.own.theme.AcceptSound // the game's are not among the menu's assets
	}
}
