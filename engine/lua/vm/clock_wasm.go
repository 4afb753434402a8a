package vm

import "time"

// hasThreads is false because no other goroutine runs in a browser while a script does.
const hasThreads = false

var processStart = time.Now()

// processorTime is the wall time, as a browser has no processor clock. longestGap and measureSlowness correct it.
func processorTime() time.Duration { return time.Since(processStart) }
