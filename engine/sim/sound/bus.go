package sound

// The buses that every game has. Each follows one of the player's volume settings.
const (
	SoundBus = "sound"
	MusicBus = "music"
)

const (
	// LowestCutoff and OpenCutoff bound a low-pass filter, in hertz. At OpenCutoff it is off.
	LowestCutoff, OpenCutoff = 20, 20000
	MostBuses                = 64
)

// Bus is a group of sounds that are turned down or filtered together.
type Bus struct {
	Volume, Cutoff float64
	// Into is SoundBus or MusicBus. It is empty for those two.
	Into string
	// Ducks holds the volume of each bus that is turned down while this one is heard.
	Ducks map[string]float64
	// Attack and Release are the seconds that ducking takes to begin and to end.
	Attack, Release float64
}

// BusSetting is what a script has set in place of a bus's definition. A nil value is not set.
type BusSetting struct {
	Volume, Cutoff *float64 `cbor:",omitempty"`
}

// BusFade is the cue that says how many seconds a bus's newest change takes.
type BusFade struct {
	Bus     string
	Seconds float64
}

// Bus returns a defined bus as it is set now.
func (b *Board) Bus(id string) Bus {
	bus, set := b.Buses[id], b.settings[id]
	if set.Volume != nil {
		bus.Volume = *set.Volume
	}
	if set.Cutoff != nil {
		bus.Cutoff = *set.Cutoff
	}
	return bus
}

// SetBus changes the values of a bus that are not nil.
func (b *Board) SetBus(id string, change BusSetting) {
	set := b.settings[id]
	if change.Volume != nil {
		set.Volume = change.Volume
	}
	if change.Cutoff != nil {
		set.Cutoff = change.Cutoff
	}
	b.settings[id] = set
}

func (s BusSetting) valid() bool {
	return (s.Volume == nil || within(*s.Volume, 0, Loudest)) && (s.Cutoff == nil || within(*s.Cutoff, LowestCutoff, OpenCutoff))
}
