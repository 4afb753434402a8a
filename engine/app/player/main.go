package player

import (
	"io/fs"
	"os"
	"runtime"

	"perigee/engine/lua/script"
)

// Main plays the exported game, and returns the exit status.
func Main(api *script.API, embedded fs.FS) int {
	defer runtime.KeepAlive(make([]byte, HeapFloor))
	p := &Program{Out: os.Stdout, Err: os.Stderr}
	err := p.Open(api, embedded)
	if err == nil {
		err = p.PlayExported()
	}
	if err != nil {
		p.Report(err)
		return 1
	}
	return 0
}
