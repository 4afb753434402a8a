package vm_test

import (
	"strings"
	"testing"
)

func TestErrorsNameWhatIsAtFault(t *testing.T) {
	for source, want := range map[string]string{
		`return e.hp - 1`:                  "attempt to perform arithmetic on a nil value (e.hp)",
		`return n * e.speed`:               "attempt to perform arithmetic on a nil value (e.speed)",
		`return e.hp * 2 + e.mp * 3`:       "on a nil value (e.hp or e.mp)",
		`return e.target.x + e.list[1]`:    "attempt to index a nil value with key 'x' (e.target)",
		`e.list[n].hp = 1`:                 "with key 'hp' (e.list[n])",
		`e.target:hurt(1)`:                 "with key 'hurt' (e.target)",
		`e:hurt(1)`:                        "not a function (e.hurt)",
		`for k in e.list do end`:           "not a function (e.list)",
		`return "hp " .. e.hp .. "/" .. 5`: "attempt to concatenate a nil value (e.hp)",
		`if e.hp <= 0 then end`:            "attempt to compare nil with number (e.hp)",
		`return #e.items`:                  "neither a table nor a string (e.items)",
		`if n != 1 then end`:               "Lua writes != as ~=",
		`n += 1`:                           "write n = n + 1",
		`if n > 1 && n < 5 then end`:       "as and, or and not",
		`// count`:                         "a Lua comment begins with --",
		`if n = 1 then end`:                "compare with ==, not =",
		`print("a != b" n)`:                "near 'n'",
	} {
		s := newState(t)
		fn, err := s.load("local e, n = { list = {} }, 2\n" + source)
		if err == nil {
			_, err = s.call(limits.Work, fn)
		}
		if err == nil || !strings.HasPrefix(err.Error(), "case.lua:2: ") || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", source, err, want)
		}
	}
}
