package config

import "perigee/engine/base/vfs"

// Engine is engine.toml, whose comments describe each key.
type Engine struct {
	Window struct {
		Width  int  `toml:"width" min:"160" max:"16384"`
		Height int  `toml:"height" min:"90" max:"16384"`
		VSync  bool `toml:"vsync"`
	} `toml:"window"`
	Audio struct {
		SampleRate int `toml:"sample_rate" min:"8000" max:"192000"`
		Voices     int `toml:"voices" min:"1" max:"256"`
	} `toml:"audio"`
	Folders struct {
		Scripts string `toml:"scripts"`
		Assets  string `toml:"assets"`
		Mods    string `toml:"mods"`
	} `toml:"folders"`
	Rewind struct {
		Seconds  int `toml:"seconds" min:"1" max:"86400"`
		MemoryMB int `toml:"memory_mb" min:"1" max:"65536"`
	} `toml:"rewind"`
	Downloads struct {
		IndexBytes   int64   `toml:"index_bytes" min:"1000"`
		StallSeconds float64 `toml:"stall_seconds" min:"0.1" max:"3600"`
	} `toml:"downloads"`
	Limits   Limits   `toml:"limits"`
	Ceilings Ceilings `toml:"ceilings"`
}

// Limits bounds what scripts and files may use.
// Each field is a positive number. It is a key of [limits] and [ceilings] in engine.toml, and of [limits] in game.toml unless it is tagged only:"engine".
type Limits struct {
	Work          int64   `toml:"work" min:"1000"`
	EngineWork    int64   `toml:"engine_work" min:"1000"`
	Seconds       float64 `toml:"seconds" min:"0.1" max:"86400"`
	CallDepth     int     `toml:"call_depth" min:"200" max:"10000"`
	Events        int     `toml:"events" min:"1"`
	MemoryMB      int64   `toml:"memory_mb" min:"32" max:"1000000"`
	StringBytes   int     `toml:"string_bytes" min:"1000" max:"1000000000"`
	Entities      int     `toml:"entities" min:"1"`
	Timers        int     `toml:"timers" min:"1"`
	Tasks         int     `toml:"tasks" min:"1"`
	Loops         int     `toml:"loops" min:"1" max:"100000"`
	Saves         int     `toml:"saves" min:"1" max:"10000"`
	Lights        int     `toml:"lights" min:"1"`
	Filters       int     `toml:"filters" min:"1"`
	Views         int     `toml:"views" min:"1"`
	Contacts      int     `toml:"contacts" min:"1"`
	StateValues   int     `toml:"state_values" min:"1"`
	SourceBytes   int     `toml:"source_bytes" min:"1"`
	SourceNesting int     `toml:"source_nesting" min:"10" max:"1000"`
	TOMLBytes     int     `toml:"toml_bytes" min:"1"`
	TOMLNesting   int     `toml:"toml_nesting" min:"4" max:"100"`
	ImageSide     int     `toml:"image_side" min:"1" max:"16384"`
	AtlasBytes    int64   `toml:"atlas_bytes" min:"1" max:"1000000000"`
	FontBytes     int64   `toml:"font_bytes" min:"1" max:"1000000000"`
	MapTiles      int     `toml:"map_tiles" min:"1" max:"1000000000"`
	GridCells     int     `toml:"grid_cells" min:"1" max:"67108863"`
	FileBytes     int64   `toml:"file_bytes" min:"1" only:"engine"`
	Files         int     `toml:"files" min:"1" only:"engine"`
	ZipBytes      int64   `toml:"zip_bytes" min:"1" only:"engine"`
	ZipFiles      int     `toml:"zip_files" min:"1" only:"engine"`
}

// CacheKey is a key for vfs.Derive when the result depends on limits, which an edit to game.toml can change.
func (l Limits) CacheKey(what string) any {
	return struct {
		what   string
		limits Limits
	}{what, l}
}

// ReadEngine reads the built-in engine.toml, and then each override on top of the files before it.
func ReadEngine(builtIn *vfs.File, overrides ...*vfs.File) (Engine, error) {
	var defaults Engine
	defaults.Limits = Limits{TOMLBytes: 1 << 16, TOMLNesting: 4} // enough to read the file that holds the real ones
	if err := defaults.read(builtIn); err != nil {
		return Engine{}, err
	}
	e := defaults
	e.Ceilings = Ceilings{}
	for _, f := range overrides {
		if err := e.read(f); err != nil {
			return Engine{}, err
		}
	}
	e.settleCeilings(defaults)
	return e, nil
}

func (e *Engine) read(f *vfs.File) error {
	d, err := Read(f, e.Limits)
	if err != nil {
		return err
	}
	return d.Decode(e)
}
