// Package games plays the bundled games, their example mods and scripts/lib with no window.
package games
