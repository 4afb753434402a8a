package session

import (
	"fmt"

	"perigee/engine/base/portable"
)

// arithmeticNote says why a recording made with some arithmetic may not replay here, or returns "".
func arithmeticNote(recorded string) string {
	switch here := portable.Arithmetic(); {
	case recorded == "":
		return "it was recorded by an earlier release, whose arithmetic was not portable"
	case recorded != here:
		return fmt.Sprintf("it was recorded with %s arithmetic, and this build has %s arithmetic", recorded, here)
	case recorded != portable.Standard:
		return fmt.Sprintf("it was recorded with %s arithmetic, so only the same build is sure to replay it", recorded)
	}
	return ""
}
