package render

import (
	"maps"
	"testing"
)

func TestUniformsAreFoundWithTheirLinesAndTypes(t *testing.T) {
	got, err := readUniforms("a.kage", "package main\nvar Tint vec3\nvar Steps, Cells [4]ivec2\nfunc f() { var local int }")
	want := map[string]uniform{"Tint": {line: 2}, "Steps": {line: 3, whole: true}, "Cells": {line: 3, whole: true}}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
