package script

import (
	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// checkProgress refuses what cannot be kept between runs. It runs at each snapshot, so that the tick that stored it can be blamed.
func (st *Store) checkProgress(o *Owner) (f *fault.Error) {
	if !vm.IsEmpty(o.Progress) {
		_, f = st.packAlone(o, 1, true)
	}
	return f
}

// SaveProgress returns every owner's progress, as it is kept between runs.
func (st *Store) SaveProgress() (codec.Raw, *fault.Error) {
	all := map[string]savedData{}
	for _, o := range st.owners.withSavedData() {
		data, f := st.packAlone(o, 1, true)
		if f != nil {
			return nil, f
		}
		if len(data.Graph[0].Pairs) > 0 || len(data.Marks.Filled) > 0 {
			all[o.ModName()] = data
		}
	}
	return codec.Encode(all), nil
}

// SetProgress replaces progress with what SaveProgress returned. Call Begin afterwards.
func (st *Store) SetProgress(raw codec.Raw) error {
	var all map[string]savedData
	if err := codec.Decode(raw, &all); err != nil {
		return err
	}
	for _, mod := range sortedKeys(all) {
		st.unpackAlone(st.owners.ofSavedData(mod), 1, all[mod])
	}
	return nil
}
