package disk

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"time"
)

// scratchName holds the id of the process that made the folder. It begins with a dot, so scans of a game's files skip it.
var scratchName = regexp.MustCompile(`^\.perigee-(\d+)-\d+\.tmp$`)

// longestUse is the age at which a scratch folder is removed even if its process id is in use, since ids are used again.
const longestUse = 24 * time.Hour

// ScratchFolder makes a temporary folder inside another, which the caller must remove.
// If the process is killed first, the next call for the same place removes it.
func ScratchFolder(inside string) (string, error) {
	ClearLeftovers(inside)
	return os.MkdirTemp(inside, fmt.Sprintf(".perigee-%d-*.tmp", os.Getpid()))
}

// ClearLeftovers removes the scratch folders that killed processes have left in a folder, as far as it can.
func ClearLeftovers(folder string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has nothing to clear
	for _, entry := range entries {
		parts := scratchName.FindStringSubmatch(entry.Name())
		if parts == nil {
			continue
		}
		pid, _ := strconv.Atoi(parts[1])
		info, err := entry.Info()
		if err == nil && (!isRunning(pid) || time.Since(info.ModTime()) > longestUse) {
			os.RemoveAll(filepath.Join(folder, entry.Name()))
		}
	}
}

func isRunning(pid int) bool {
	process, err := os.FindProcess(pid) // on Windows, this is what fails for a process that has ended
	if err != nil {
		return false
	}
	defer process.Release()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
