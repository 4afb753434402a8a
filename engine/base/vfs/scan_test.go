package vfs_test

import (
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"perigee/engine/base/vfs"
)

func TestAFolderAsWindowsAndMacOSListIt(t *testing.T) {
	folder := fstest.MapFS{
		"g/Main.LUA": {}, "g/cafe\u0301/e\u0301.png": {}, "g/onedrive.png": {Mode: fs.ModeIrregular}, "g/pipe": {Mode: fs.ModeNamedPipe},
		"g/._main.lua": {}, "g/Icon\r": {}, "g/Thumbs.db": {}, "g/1.txt:Zone.Identifier": {}, "g/__MACOSX/a": {}, "g/a.save.damaged-1": {},
	}
	scanner := vfs.Scanner{Mounts: []vfs.Mount{{At: "game", Path: "g", Embedded: folder}}, MostFiles: 9, MostBytes: 9}
	files, err := scanner.Scan()
	if want := []string{"caf\u00e9/\u00e9.png", "main.lua", "onedrive.png"}; err != nil || !slices.Equal(files.Sub("game").Names(), want) {
		t.Errorf("got %+q, %v", files.Names(), err)
	}
	if files.Sub("game/cafe\u0301").Get("e\u0301.png") == nil {
		t.Error("a file is not found by the name that macOS lists")
	}
}
