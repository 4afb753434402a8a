package vm

import (
	"reflect"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestOurViewsOfGopherLuaHaveItsLayouts(t *testing.T) {
	thread := reflect.TypeFor[lua.LState]()
	registers, _ := thread.FieldByName("reg")
	frame, _ := thread.FieldByName("currentFrame")
	for _, c := range []struct {
		ours, theirs reflect.Type
		names        []string
	}{
		{reflect.TypeFor[tableFields](), reflect.TypeFor[lua.LTable](), []string{"Metatable", "array", "dict", "strdict", "keys", "k2i"}},
		{reflect.TypeFor[threadFields](), thread, []string{"G", "Parent", "Env", "Panic", "Dead", "Options", "stop", "reg", "stack", "alloc", "currentFrame"}},
		{reflect.TypeFor[registerFields](), registers.Type.Elem(), []string{"array", "top"}},
		{reflect.TypeFor[frameFields](), frame.Type.Elem(), []string{"Idx", "Fn", "Parent", "Pc", "Base", "LocalBase", "ReturnBase", "NArgs", "NRet", "TailCall"}},
	} {
		for i := range c.ours.NumField() {
			ours, theirs := c.ours.Field(i), c.theirs.Field(i)
			isOpaque := ours.Name == "_" || ours.Type.Kind() == reflect.Pointer
			if theirs.Name != c.names[i] || ours.Offset != theirs.Offset || ours.Type.Size() != theirs.Type.Size() || !isOpaque && ours.Type != theirs.Type {
				t.Errorf("field %d of %v is %v, and that of %v is %v", i, c.ours, ours, c.theirs, theirs)
			}
		}
	}
}
