package vfs

import (
	"path"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// IsJunk reports whether a file or folder name is one that editors and operating systems leave behind.
func IsJunk(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".swp", ".swx", ".bak", ".tmp", ".orig", ".part", ".crdownload", ".crswap":
		return true
	case ".log", ".save", ".rec", ".previous": // files that running a game may write in its folder
		return true
	}
	if strings.HasPrefix(path.Ext(name), ".damaged-") {
		return true
	}
	switch strings.ToLower(name) {
	case "__macosx", "thumbs.db", "desktop.ini", "icon\r":
		return true
	}
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~") || strings.HasSuffix(name, ":Zone.Identifier")
}

// Normal applies Composed, and lowercases the file names and extensions that the engine looks for, such as "Main.LUA".
func Normal(name string) string {
	name = Composed(name)
	switch lower := strings.ToLower(name); lower {
	case "main.lua", "bot.lua", "mod.toml", "game.toml", "tuning.toml":
		return lower
	}
	ext := path.Ext(name)
	if lower := strings.ToLower(ext); lower == ".lua" || lower == ".zip" || lower == ".toml" {
		return strings.TrimSuffix(name, ext) + lower
	}
	return name
}

// Composed spells an accented letter as one character, as it is typed. macOS stores it in a file's name as two.
func Composed(name string) string { return norm.NFC.String(name) }

// Folded returns the same text for all spellings that Windows and macOS treat as one name.
func Folded(name string) string { return strings.ToLower(Composed(name)) }

// Misnamed returns what a file such as "main.lua.txt" was meant to be called, or "".
// Notepad and TextEdit add such extensions, and Explorer and Finder hide them.
func Misnamed(name string) string {
	added := path.Ext(name)
	meant := path.Join(path.Dir(name), Normal(path.Base(strings.TrimSuffix(name, added))))
	if ext := path.Ext(meant); (strings.EqualFold(added, ".txt") || strings.EqualFold(added, ".rtf")) && (ext == ".lua" || ext == ".toml") {
		return meant
	}
	return ""
}

// RenameAdvice returns the message that says how to fix a Misnamed file.
func RenameAdvice(name string) string {
	return "the name " + path.Base(name) + " has an ending too many, which may be hidden; save it as plain text, named " + path.Base(Misnamed(name))
}
