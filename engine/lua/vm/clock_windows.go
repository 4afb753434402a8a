package vm

import (
	"syscall"
	"time"
)

const hasThreads = true

func processorTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	// Neither call can fail for the current process.
	process, _ := syscall.GetCurrentProcess()
	_ = syscall.GetProcessTimes(process, &created, &exited, &kernel, &user)
	return duration(kernel) + duration(user)
}

func duration(t syscall.Filetime) time.Duration {
	const unit = 100 * time.Nanosecond
	return time.Duration(int64(t.HighDateTime)<<32|int64(t.LowDateTime)) * unit
}
