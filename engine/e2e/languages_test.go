package e2e

import "testing"

func TestAModsTranslationCanBeChosenInOptions(t *testing.T) {
	p := sitDown(t, files{
		"scripts/a_greeter/main.lua": `on("ui", function() ui.label(tr("Hello")) end)`,
		"mods/french/main.lua":       "",
		"mods/french/locale/fr.toml": "English = \"Français\"\nHello = \"Bonjour\"\nOptions = \"Réglages\"",
	}.write(t, t.TempDir()))
	p.click("Options")
	p.clickAt("Language", 0.95)
	p.sees("Français", "Réglages")
	p.clickAt("Language", 0.95)
	p.sees("简体中文")
	p.clickAt("Language", 0.52)
	p.click("Back", "Play")
	p.sees("Bonjour")
}
