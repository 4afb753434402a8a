package mod_test

import (
	"testing"

	"perigee/engine/app/testkit"
)

func TestManifestsDecideWhatLoadsAndInWhatOrder(t *testing.T) {
	m := testkit.StartModded(t, testkit.Files{
		"a.lua": testkit.ModHeader(`depends = { z = "^1.2" }`), "z.lua": testkit.ModHeader(`version = "1.3.0"`),
		"b.lua": testkit.ModHeader(`optional = { c = "*", absent = "*" }`), "c.lua": testkit.ModHeader(`optional = { b = "*" }`),
		"d.lua": testkit.ModHeader(`depends = { z = ">=2" }`), "e.lua": testkit.ModHeader(`depends = { absent = "*" }`),
		"f.lua": testkit.ModHeader(`conflicts = ["a"]`), "g.lua": testkit.ModHeader(`depends = { h = "*" }`), "h.lua": testkit.ModHeader(`depends = { g = "*" }`),
		"i.lua": testkit.ModHeader(`games = ["other"]`), "j.lua": testkit.ModHeader(`enabled = false`), "k.lua": testkit.ModHeader(`verison = "1"`),
		"l.lua": testkit.ModHeader(`enabled = "yes"`), "m.lua": testkit.ModHeader(`version = "one"`), "n/mod.toml": "name = ", "n/main.lua": "",
		"o.lua": testkit.ModHeader(`name = "twin"`), "twin/main.lua": "",
	})
	m.WantRunning("z a c b k twin")
	m.WantNotice("d.lua:2:", "needs z >=2, and 1.3.0 is installed")
	m.WantNotice("e.lua:2:", "not installed")
	m.WantNotice("f.lua:2:", "conflicts with the mod a")
	m.WantNotice("g needs h needs g")
	m.WantNotice("k.lua:2:", `did you mean "version"`)
	m.WantNotice("l.lua:2:", "must be true or false")
	m.WantNotice("m.lua:2:", `must look like "1.2.0"`)
	m.WantNotice("mod.toml:1:")
	m.WantNotice("o.lua and ", "twin are both named")
}
