package export

import (
	"os"
	"runtime/debug"
	"testing"

	"perigee/engine/base/portable"
)

func TestWhichBuildsMayFuse(t *testing.T) {
	for _, c := range []struct {
		key, value string
		want       bool
	}{
		{"GOAMD64", "v1", false}, {"GOAMD64", "v3", true}, {"GOARM64", "v8.0", true},
		{"-gcflags", portable.CompilerFlags, false}, {"-gcflags", "-d=fmahash=qn", true}, // without all=, only package main has it
	} {
		if got := settingsAllowFusing([]debug.BuildSetting{{Key: c.key, Value: c.value}}); got != c.want {
			t.Errorf("%s=%s gives %v", c.key, c.value, got)
		}
	}
}

func TestAProgramsSettingsAgreeWithItsArithmetic(t *testing.T) {
	self, err := thisRuntime()
	if err != nil {
		t.Fatal(err)
	}
	if mayFuse(self.program) != (self.warning != "") {
		t.Errorf("%s has %s arithmetic, and its settings say otherwise", os.Args[0], portable.Arithmetic())
	}
}
