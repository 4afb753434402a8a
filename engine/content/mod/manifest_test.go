package mod

import (
	"strings"
	"testing"

	"perigee/engine/base/vfs"
	"perigee/engine/content/config"
)

func FuzzHeader(f *testing.F) {
	for _, seed := range []string{
		"", "--[[mod\n]]", "--[[mod", "--[[mod\ngames = [\"a\"]\n--]]\nprint(1)", "#!/bin/x\n-- note\n\n--[==[ mod\nconflicts = [[\"a\"]]\n]==]",
		"--[[mod\r\nname = 'a'\r\nversion = '1.2.3-b'\r\ndepends = { a = '^1', b = '>=1, <3' }\r\n]]", "\ufeff--[[mod\noptional = { m = '9' }\n]]",
		"--[[mod\ndepends = { m = '*' }\n]]", "--[[mod\n[actions]\njump = ['Space']\n]]", "--[[mod\nversion = 1\nenabled = 'no'\n]]",
		"--[[mod\n" + strings.Repeat("a.", 99) + "a = 1\n]]", "--[[modern]]", "--[[mod\ndescription = \"\"\"\n\\",
	} {
		f.Add(seed)
	}
	limits := config.Limits{SourceBytes: 1 << 16, TOMLBytes: 1 << 16, TOMLNesting: 16}
	f.Fuzz(func(t *testing.T, source string) {
		if toml, line, found := Header(source); found && (!strings.Contains(source, toml) || line < 1 || line > 1+strings.Count(source, "\n")) {
			t.Errorf("the header %q at line %d is not in the source", toml, line)
		}
		folder := vfs.NewSet(map[string]*vfs.File{"m.lua": vfs.NewFile("m.lua", []byte(source))})
		all, order := Resolve(Find(folder, limits), Choices{Game: "a"})
		m := all[0]
		if faulty := m.Status == Broken || m.Status == Blocked; faulty != (m.Why != nil) || (m.Status == On) != (len(order) == 1) {
			t.Fatalf("status %s, why %v, %d running", m.Status, m.Why, len(order))
		}
		if m.Why != nil && (m.Why.File != "m.lua" || m.Why.Line < 1) {
			t.Errorf("the fault has no place: %v", m.Why)
		}
	})
}
