package asset_test

import (
	"slices"
	"testing"

	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

func source(owner string, names ...string) asset.Source {
	files := map[string]*vfs.File{}
	for _, name := range names {
		files[name] = vfs.NewFile(owner+"/"+name, nil)
	}
	return asset.Source{Name: owner, Folders: []vfs.Set{vfs.NewSet(files)}}
}

func library() *asset.Library {
	return &asset.Library{
		Game: source("game", "art/hero.png", "art/tree.png", "maps/a.tmx"),
		Mods: []asset.Source{source("early", "art/hero.png", "art/hat.png"), source("late", "art/hero.png", "art/hat.png")},
	}
}

func TestTheLastModOverridesTheGameButNotAnotherMod(t *testing.T) {
	l := library()
	for path, want := range map[string]string{"art/hero.png": "late/art/hero.png", "art/tree.png": "game/art/tree.png", "art/hat.png": "early/art/hat.png"} {
		key, err := l.Resolve("early", path)
		if err != nil || l.File(key).Shown != want {
			t.Errorf("%s gives the key %q and %v, want the file %s", path, key, err, want)
		}
	}
	if got := l.List("Art"); !slices.Equal(got, []string{"art/hero.png", "art/tree.png", "early:art/hat.png", "late:art/hat.png"}) {
		t.Errorf("the folder lists %v", got)
	}
}

func TestAPathInsideAnAssetMayBeWrittenAsOnWindows(t *testing.T) {
	if got := library().Beside("maps/a.tmx", `..\Art\TREE.png`); got != "art/tree.png" {
		t.Errorf("got %s", got)
	}
}
