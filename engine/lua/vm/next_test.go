package vm_test

import (
	"strings"
	"testing"
)

func (s state) run(t *testing.T, work int64, source string) error {
	t.Helper()
	fn, err := s.load(source)
	if err != nil {
		t.Fatal(err)
	}
	_, err = s.call(work, fn)
	return err
}

func TestDrainingATableWithNextTakesWorkInProportionToItsSize(t *testing.T) {
	for _, key := range []string{`i`, `"k" .. i`, `i + 0.5`, `{}`} {
		err := newState(t).run(t, 20_000*60, `
			local t, count = {}, 0
			for i = 1, 10000 do t[`+key+`] = true end
			while next(t) do
				t[next(t)], count = nil, count + 1
				local i = count + 10000
				if count <= 10000 then t[`+key+`] = true end
			end
			assert(count == 20000, count)`)
		if err != nil {
			t.Errorf("keys such as %s: %v", key, err)
		}
	}
}

func TestNextBeginsWherePairsDoesHoweverATableChanges(t *testing.T) {
	err := newState(t).run(t, limits.Work, `
		local seed = 1
		local function below(n) seed = seed * 16807 % 2147483647 return seed % n + 1 end
		for round = 1, 60 do
			local keys, t = {}, {}
			local proxy = setmetatable({}, { __newindex = t })
			for i = 1, 40 do
				keys[i] = ({ i, "k" .. i, {}, i - 20.5, i % 2 == 0 })[round % 4 == 0 and below(5) or round % 4]
				t[keys[i]] = i
			end
			local changes = {
				function(key) t[key] = 1 end, function(key) t[key] = nil end, function(key) rawset(t, key, 1) end,
				function(key) proxy[key] = 1 end, function() t.a = 1 end, function() t[next(t) or 1] = nil end,
				function() t[next(t) or 1] = nil end, function() table.insert(t, 1) end, function() table.insert(t, 1, 1) end,
				function() table.remove(t, 1) end, function() table.move({ 1 }, 1, 1, 2, t) end,
			}
			for _ = 1, 100 do
				changes[below(#changes)](keys[below(#keys)])
				local key = next(t)
				for wanted in pairs(t) do
					assert(key == wanted, round)
					key = next(t, key)
				end
				assert(key == nil, round)
			end
		end`)
	if err != nil {
		t.Error(err)
	}
}

func TestPairsDoesNotMistakeOneTableForAnotherOfItsSize(t *testing.T) {
	err := newState(t).run(t, limits.Work, `
		local function listed(t) local text = "" for key in pairs(t) do text = text .. key end return text end
		local t = { b = 1, c = 1 }
		assert(listed(t) == "bc" and listed { c = 1, b = 1 } == "bc" and listed { d = 1, b = 1 } == "bd")
		t.c, t.a = nil, 1
		assert(listed(t) == "ab")`)
	if err != nil {
		t.Error(err)
	}
}

func TestEveryWayToRunForEverRunsOutOfWork(t *testing.T) {
	for _, source := range []string{
		`while true do end`, `repeat until false`, `for _ = 1, 2, 0 do end for _ = 1, 1e15 do end`, `for _ in next, {}, nil do end for _ in type, 1 do end`,
		`::again:: goto again`, `local function f() return f() end f()`,
		`local t = setmetatable({}, { __index = function(t, n) return n < 2 and 1 or t[n - 1] + t[n - 2] end }) return t[200]`,
	} {
		if err := newState(t).run(t, 10_000, source); err == nil || !strings.Contains(err.Error(), "limits.work") {
			t.Errorf("%s gave %v", source, err)
		}
	}
}

func TestALongBranchCostsNoWorkUnlessItRuns(t *testing.T) {
	long := strings.Repeat("n = n + 1 ", 500)
	err := newState(t).run(t, 20_000, `
		local n = 0
		local function guarded() if n == 0 then return end `+long+` end
		for _ = 1, 1000 do guarded() if n > 0 then `+long+` end end`)
	if err != nil {
		t.Error(err)
	}
}
