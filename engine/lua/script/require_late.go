package script

// A late module is one that is first required during play. A snapshot lists them, and a restore loads them again
// before it unpacks any data. Both runs must do the same, so a late top level sees an empty state and fixed random numbers.

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/lua/vm"
)

// lateModule is saved outside the hash, since a window also loads modules while it draws.
type lateModule struct {
	Mod  string `cbor:",omitempty"` // empty for the game
	Bot  bool   `cbor:",omitempty"` // it is the bot's own
	Name string
	// ReadOnly is set if drawing or a bot asked for it. A replay does neither, so the module must not change the game.
	ReadOnly bool `cbor:",omitempty"`
	// Failed is set if it raised an error that a script caught. It is loaded again for what it did before the error.
	Failed bool `cbor:",omitempty"`
}

// lateLoad is the state of the late module that is loading now.
type lateLoad struct {
	readOnly bool
	declared bool // it has declared a handler, a rule or the like
}

// noteDeclaration is called before each function that only a top level may use.
func (c Call) noteDeclaration() {
	late := c.Runtime.loadingLate
	if late == nil {
		return
	}
	if late.readOnly || c.name == "migrate" {
		c.Fail("%s", mustLoadEarly)
	}
	late.declared = true
}

const mustLoadEarly = "a module that does this must first be required at the top level of a file"

// loadLate runs a module during play.
func (fs *Files) loadLate(c Call, m module) lua.LValue {
	entry := lateModule{Mod: m.owner.ModName(), Bot: m.owner == fs.owners.bot, Name: m.name, Failed: true}
	if slices.Contains(fs.late, entry) {
		c.Fail("%q failed when it was first required", m.name)
	}
	entry.ReadOnly = fs.mode&Changes == 0 && !entry.Bot
	defer func() {
		if m.owner.visiting == nil && !(entry.Failed && entry.ReadOnly) {
			fs.late = append(fs.late, entry)
		}
	}()
	result := fs.runLate(c, m, entry.ReadOnly, false)
	entry.Failed = false
	return result
}

// restoreLate loads the late modules of a snapshot, in their first order. Those whose files are gone are dropped.
func (fs *Files) restoreLate(entries []lateModule) *fault.Error {
	for _, entry := range entries {
		o := fs.owners.Named(entry.Mod)
		if entry.Bot {
			o = fs.owners.bot
		}
		if o == nil || o.ModName() != entry.Mod {
			fs.late = append(fs.late, entry) // for when its owner runs again
			continue
		}
		m := fs.find(o, entry.Name)
		if !m.exists() || m.owner != o || o.modules[m.key()] != nil || m.key() == o.main {
			continue
		}
		f := fs.protect(o, nil, func(c Call) { fs.runLate(c, m, entry.ReadOnly, true) })
		if f != nil && !entry.Failed {
			f.Owner = o.ModName()
			return f
		}
		entry.Failed = f != nil
		fs.late = append(fs.late, entry)
	}
	return nil
}

// runLate runs a module as a top level. When restoring, the snapshot already holds what it did to the saved data.
func (fs *Files) runLate(c Call, m module, readOnly, restoring bool) (result lua.LValue) {
	mode, late := fs.mode, &lateLoad{readOnly: readOnly}
	hidden := fs.owners.hideData()
	fs.mode, fs.loadingLate = TopLevel, late
	fs.owners.loadRandom = 0
	var refused *fault.Error
	var setDefaults bool
	func() {
		defer func() { // also after an error, which a script may catch
			if late.declared {
				refused = fs.declared()
			}
			fs.named()
			fs.mode, fs.loadingLate = mode, nil
			for _, data := range hidden {
				setDefaults = data.bringBack(!readOnly && !restoring) || setDefaults
			}
		}()
		vm.Of(c.L).WithoutYield(func() { result = fs.load(c.L, m) })
	}()
	if refused == nil && !(setDefaults && readOnly) {
		return result
	}
	delete(m.owner.modules, m.key())
	m.owner.byName.RawSetString(m.name, lua.LNil)
	if refused != nil {
		c.Check(refused)
	}
	c.Fail("%q sets defaults in state or progress; %s", m.name, mustLoadEarly)
	return nil
}

// hiddenData is an owner's saved data, while a late module loads.
type hiddenData struct {
	owner  *Owner
	roots  [2]lua.LTable
	stream *geom.Rand
}

// hideData empties each owner's state and progress in place, and takes away its random stream.
func (ow *Owners) hideData() (hidden []hiddenData) {
	for _, o := range ow.withBot() {
		data := hiddenData{owner: o, stream: o.stream}
		for i, root := range o.roots() {
			data.roots[i] = *root
			*root = *ow.newTable()
		}
		o.stream = nil
		hidden = append(hidden, data)
	}
	return hidden
}

// bringBack undoes hideData. With keep, it keeps the module's seed and fills in its defaults. It reports whether there were defaults.
func (data hiddenData) bringBack(keep bool) (hadDefaults bool) {
	o := data.owner
	for i, root := range o.roots() {
		keys := vm.Keys(root)
		defaults := *root
		*root = data.roots[i]
		for _, key := range keys {
			hadDefaults = true
			if keep && root.RawGet(key) == lua.LNil {
				root.RawSet(key, defaults.RawGet(key))
			}
		}
	}
	if !keep || o.stream == nil {
		o.stream = data.stream
	}
	return hadDefaults
}
