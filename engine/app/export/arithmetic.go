package export

import (
	"bytes"
	"debug/buildinfo"
	"runtime/debug"
	"strings"

	"perigee/engine/base/portable"
)

// fusedWarning is followed by what to do about it.
const fusedWarning = "this export's arithmetic is not portable: its hashes and recordings may not match those of other exports. "

// mayFuse reports whether a Go program was compiled in a way that lets it fuse multiplication and addition.
func mayFuse(program []byte) bool {
	info, err := buildinfo.Read(bytes.NewReader(program))
	return err == nil && settingsAllowFusing(info.Settings) // it cannot read WebAssembly, which never fuses
}

func settingsAllowFusing(settings []debug.BuildSetting) bool {
	for _, s := range settings {
		switch {
		case s.Key == "-gcflags" && strings.HasPrefix(s.Value, portable.CompilerFlags):
			return false
		case s.Key == "GOAMD64" && (s.Value == "v1" || s.Value == "v2"):
			return false
		}
	}
	return true
}
