package bindings

import (
	"perigee/engine/base/fault"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/sound"
)

const busKind = "audio_bus"

var busShape = &script.Shape{Name: "AudioBus", Doc: "Sounds that are turned down or filtered together. `sound` and `music` always exist, and may be defined too.", Keys: []string{
	"volume?: number -- From 0 to 4. Default 1.",
	"lowpass?: number -- The hertz above which it is muffled, from 20 to 20,000. Default 20,000, which is off.",
	`into?: "sound"|"music" -- The bus that it joins, and so which of the player's volumes it follows. Default "sound".`,
	"ducks?: table<string, number> -- Other buses that are turned down while this one is heard, each to a share of its volume.",
	"attack?: number -- Seconds that they take to go down. Default 0.05.",
	"release?: number -- Seconds that they take to come back. Default 0.5.",
}}

var busSettingShape = &script.Shape{Name: "AudioBusSettings", Keys: []string{
	"volume?: number -- As in the definition.", "lowpass?: number -- As in the definition.", "fade?: number -- Seconds that the change takes. Default 0.",
}}

func init() {
	register(script.Module{
		Name: "audio", Shapes: []*script.Shape{busSettingShape},
		Kinds: []script.Kind{{Name: busKind, Shape: busShape, Load: loadBus, Claims: busShape.Describes}},
		Funcs: []script.Func{{Name: "bus", Sig: "bus: string, settings: AudioBusSettings", When: script.Changes, Call: setBus,
			Doc: "Changes the settings that are given, in place of the bus's definition. They are saved and rewound."}},
	})
}

func busSetting(r script.Record) sound.BusSetting {
	return sound.BusSetting{Volume: numberIfGiven(r.Get("volume"), 0, sound.Loudest), Cutoff: numberIfGiven(r.Get("lowpass"), sound.LowestCutoff, sound.OpenCutoff)}
}

func setBus(c script.Call) int {
	board, r := sim.Sounds.Of(c.Sim), c.Arg(2).Record(busSettingShape)
	id, _ := script.Key(c.Arg(1), busKind, board.Buses)
	setting, fade := busSetting(r), soundSeconds(r.Get("fade").Or(0))
	c.Charge(cueWork)
	board.SetBus(id, setting)
	c.Sim.Cue(sound.BusFade{Bus: id, Seconds: fade})
	return 0
}

func isMainBus(id string) bool { return id == sound.SoundBus || id == sound.MusicBus }

func loadBus(id string, r script.Record) {
	bus := sound.Bus{
		Volume: r.Get("volume").Or(1).Between(0, sound.Loudest), Cutoff: r.Get("lowpass").Or(sound.OpenCutoff).Between(sound.LowestCutoff, sound.OpenCutoff),
		Attack: soundSeconds(r.Get("attack").Or(0.05)), Release: soundSeconds(r.Get("release").Or(0.5)), Ducks: map[string]float64{},
	}
	mains := []string{sound.SoundBus, sound.MusicBus}
	if into := r.Get("into"); !isMainBus(id) {
		bus.Into = mains[into.Or(sound.SoundBus).Choice(mains)]
	} else if !into.Nil() {
		into.Want("left out of a bus that goes straight to the speakers")
	}
	ducks := r.Get("ducks").Record(nil)
	for _, other := range ducks.Names() {
		if !isMainBus(other) && !r.Runtime.Definitions.Has(busKind, other) {
			ducks.Get(other).Fail("%s", fault.Unknown(busKind, other, append(mains, r.Runtime.Definitions.IDs(busKind)...)))
		} else if other == id {
			ducks.Get(other).Fail("a bus cannot duck itself")
		}
		bus.Ducks[other] = ducks.Get(other).Between(0, 1)
	}
	buses := sim.Sounds.Of(r.Sim).Buses
	buses[id] = bus
	if len(buses) > sound.MostBuses {
		r.Fail("a game and its mods can have %d buses", sound.MostBuses)
	}
}
