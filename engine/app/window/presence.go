//go:build !js

package window

import "github.com/hajimehoshi/ebiten/v2"

func isHidden() bool { return ebiten.IsWindowMinimized() }

// onHiding does nothing, since a window goes on updating while it is hidden.
func onHiding(func()) {}

// tellPage does nothing outside a browser.
func tellPage(string) {}
