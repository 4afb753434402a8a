package physics

import (
	"reflect"
	"testing"

	"github.com/jakecoffman/cp/v2"
)

func TestTheMirrorsHaveTheLayoutOfCp(t *testing.T) {
	for mirror, original := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[contactFields](): reflect.TypeFor[cp.Contact](),
		reflect.TypeFor[arbiterFields](): reflect.TypeFor[cp.Arbiter](),
		reflect.TypeFor[bodyFields]():    reflect.TypeFor[cp.Body](),
	} {
		for i := range mirror.NumField() {
			ours, theirs := mirror.Field(i), original.Field(i)
			sameType := ours.Type == theirs.Type || ours.Type.Kind() == reflect.Func && theirs.Type.Kind() == reflect.Func
			if ours.Name != theirs.Name || ours.Offset != theirs.Offset || !sameType {
				t.Errorf("%v has %s %v at %d, and its mirror %s %v at %d", original, theirs.Name, theirs.Type, theirs.Offset, ours.Name, ours.Type, ours.Offset)
			}
		}
	}
}
