package session

import (
	"maps"
	"slices"
	"strings"

	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
	"perigee/engine/content/mod"
	"perigee/engine/content/text"
)

// Locale returns a language's translations: the library's, the game's, then each mod's.
func (p *Program) Locale(language string) (text.Locale, error) {
	return p.LocaleWith(language, p.Running)
}

// LocaleWith is like Locale, with the given mods in place of those that run.
func (p *Program) LocaleWith(language string, mods []*mod.Mod) (text.Locale, error) {
	locale := text.Locale{}
	folders := []vfs.Set{p.Sources.Lib, p.Sources.Game.Files}
	for _, m := range mods {
		folders = append(folders, m.Files)
	}
	var first error
	for _, folder := range folders {
		f := localeFiles(folder)[strings.ToLower(language)]
		if f == nil {
			continue
		}
		entries, err := vfs.Derive(f, p.Game.Limits.CacheKey("locale"), func() (entries map[string]string, err error) {
			d, err := config.Read(f, p.Library.Limits)
			if err == nil {
				err = d.Decode(&entries)
			}
			return entries, err
		})
		maps.Copy(locale, entries)
		if first == nil {
			first = err
		}
	}
	return locale, first
}

// Languages returns the languages that the game itself has a file for.
func (p *Program) Languages() []string { return p.LanguagesWith(nil) }

// LanguagesWith returns the languages of the game and of the given mods.
func (p *Program) LanguagesWith(mods []*mod.Mod) []string {
	files := localeFiles(p.Sources.Game.Files)
	for _, m := range mods {
		maps.Copy(files, localeFiles(m.Files))
	}
	return slices.Sorted(maps.Keys(files))
}

// localeFiles returns an owner's translations by language, in lower case.
func localeFiles(owner vfs.Set) map[string]*vfs.File {
	files, folder := map[string]*vfs.File{}, owner.Folder("locale")
	for _, name := range folder.Names() {
		if language, isLocale := strings.CutSuffix(name, ".toml"); isLocale {
			files[strings.ToLower(language)] = folder.Get(name)
		}
	}
	return files
}
