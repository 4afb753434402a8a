package shell_test

import (
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

func TestLanguageChangesTheTextAndNotTheGame(t *testing.T) {
	var hashes []uint64
	for language, title := range map[string]string{"en": "Best score: 0", "zh": "最高分：0"} {
		p := testkit.OpenLauncher(t, t.TempDir())
		p.Preferences.Settings.Language = language
		testkit.Must(t, p.Play(p.Library.Card("breakout").Project, session.Options{Seed: 1}))
		p.Wait(2)
		p.Sees(title)
		p.Press("enter", "space")
		p.Wait(200)
		hashes = append(hashes, p.Game.Snapshot().Hash())
	}
	if hashes[0] != hashes[1] {
		t.Error("the language changed the game")
	}
}

func TestTheLauncherIsWhollyTranslated(t *testing.T) {
	shell := testkit.OpenLauncher(t, t.TempDir()).Launcher().Now
	locale, err := shell.Locale("zh")
	testkit.Must(t, err)
	for _, mention := range shell.Runtime.Files.Mentions("tr") {
		if locale[mention.Text] == "" {
			t.Errorf("%s: %q", mention.Place, mention.Text)
		}
	}
}

func TestAModsTranslationCanBeChosenInOptions(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.Files{
		"scripts/a_greeter/main.lua": `on("ui", function() ui.label(tr("Hello")) end)`,
		"mods/french/main.lua":       "",
		"mods/french/locale/fr.toml": "English = \"Français\"\nHello = \"Bonjour\"\nOptions = \"Réglages\"",
	}.Write(t, t.TempDir()))
	p.Click("Options")
	p.ClickAt("Language", 0.95)
	p.Sees("Français", "Réglages")
	p.ClickAt("Language", 0.95)
	p.Sees("简体中文")
	p.ClickAt("Language", 0.52)
	p.Click("Back", "Play")
	p.Sees("Bonjour")
}
