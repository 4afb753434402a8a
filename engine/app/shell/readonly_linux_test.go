package shell_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"golang.org/x/sys/unix"

	"perigee/engine/app/testkit"
)

// obeyPermissions makes file permissions hold for this test, even when it runs as root.
// Only its own thread gives up the right to write anywhere, and that thread ends with the test.
func obeyPermissions(t *testing.T) {
	runtime.LockOSThread()
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var rights [2]unix.CapUserData
	testkit.Must(t, unix.Capget(&header, &rights[0]))
	rights[0].Effective &^= 1 << unix.CAP_DAC_OVERRIDE
	testkit.Must(t, unix.Capset(&header, &rights[0]))
}

func setModes(t *testing.T, folder string, mode fs.FileMode) {
	testkit.Must(t, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return os.Chmod(path, mode)
	}))
}

func TestAReadOnlyHomeIsReadAndCatchesUpOnceItIsWritable(t *testing.T) {
	obeyPermissions(t)
	first := testkit.OpenLauncher(t, testkit.CounterGame.Write(t, t.TempDir()))
	home := filepath.Join(first.Folder, "home")
	first.Click("Mods", "mod ten", "Back", "Play")
	first.Press("space", "f11")
	first.Leave()
	testkit.Files{"settings": "junk"}.Write(t, home)
	testkit.Must(t, os.Remove(filepath.Join(home, ".lock")))
	setModes(t, home, 0o555)
	defer setModes(t, home, 0o755)

	p := testkit.OpenLauncher(t, first.Folder)
	p.Sees("it cannot be moved, and the one before it is used")
	p.Click("Continue")
	p.Press("space", "f6", "f11")
	p.Want("state.n, progress.most", "20, 20")
	p.Wait(300)
	p.Sees("quick.save: cannot write: permission denied", "progress: cannot write: permission denied")

	setModes(t, home, 0o755)
	p.Close()
	again := testkit.OpenLauncher(t, first.Folder)
	again.Click("Play")
	again.Want("progress.most", "20")
	if !again.Preferences.Settings.Fullscreen {
		t.Error("the setting was not stored in the end")
	}
}
