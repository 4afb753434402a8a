package bundle_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path/filepath"
	"testing"
	"testing/quick"

	"perigee/engine/app/bundle"
	"perigee/engine/app/testkit"
	"perigee/engine/base/vfs"
)

func packed(t *testing.T, sound []byte, method uint16) []byte {
	files := vfs.NewSet(map[string]*vfs.File{bundle.ManifestName: vfs.NewFile("", []byte("{}")), "a.wav": vfs.NewFile("", sound)})
	data, err := vfs.ZipWith(files, func(string) uint16 { return method })
	testkit.Must(t, err)
	return data
}

func comesBack(t *testing.T, sound []byte) bool {
	opened, err := bundle.Open(packed(t, sound, bundle.WaveMethod))
	testkit.Must(t, err)
	again, err := fs.ReadFile(opened.Files, "a.wav")
	return err == nil && bytes.Equal(again, sound)
}

func TestAnyBytesComeBackFromTheWaveMethod(t *testing.T) {
	testkit.Must(t, quick.Check(func(sound []byte, stereo bool) bool {
		if stereo && len(sound) > 22 {
			sound[22] = 2
		}
		return comesBack(t, sound)
	}, nil))
}

func TestTheWaveMethodPacksASoundBetterThanDeflate(t *testing.T) {
	sound := []byte(testkit.ReadText(t, filepath.Join(testkit.Checkout, "assets/breakout/victory.wav")))
	if ours, plain := len(packed(t, sound, bundle.WaveMethod)), len(packed(t, sound, zip.Deflate)); ours > plain*3/4 || !comesBack(t, sound) {
		t.Errorf("%d bytes, against %d", ours, plain)
	}
}
