package vm_test

import "testing"

// BenchmarkPrograms is for profiles. testdata/speed/compare.sh times the same programs beside Lua 5.1.
func BenchmarkPrograms(b *testing.B) {
	for _, name := range []string{"fields", "arrays", "objects", "calls", "strings"} {
		b.Run(name, func(b *testing.B) {
			s := newState(b)
			module, _ := s.load(read(b, "testdata/speed/"+name+".lua"))
			program, _ := s.call(limits.Work, module)
			for b.Loop() {
				s.NewTick()
				if _, err := s.call(limits.Work, program[0]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
