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
	Limits Limits `toml:"limits"`
}

// Limits bounds what scripts and files may use.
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
	Contacts      int     `toml:"contacts" min:"1"`
	StateValues   int     `toml:"state_values" min:"1"`
	SourceBytes   int     `toml:"source_bytes" min:"1"`
	SourceNesting int     `toml:"source_nesting" min:"10" max:"1000"`
	TOMLBytes     int     `toml:"toml_bytes" min:"1"`
	TOMLNesting   int     `toml:"toml_nesting" min:"4" max:"100"`
	ImageSide     int     `toml:"image_side" min:"1" max:"16384"`
	MapTiles      int     `toml:"map_tiles" min:"1" max:"1000000000"`
	FileBytes     int64   `toml:"file_bytes" min:"1"`
	Files         int     `toml:"files" min:"1"`
	ZipBytes      int64   `toml:"zip_bytes" min:"1"`
	ZipFiles      int     `toml:"zip_files" min:"1"`
}

// ReadEngine reads each file over the ones before it.
func ReadEngine(files ...*vfs.File) (Engine, error) {
	var e Engine
	e.Limits = Limits{TOMLBytes: 1 << 16, TOMLNesting: 4} // enough to read the file that holds the real limits
	for _, f := range files {
		d, err := Read(f, e.Limits)
		if err != nil {
			return e, err
		}
		if err := d.Decode(&e); err != nil {
			return e, err
		}
	}
	return e, nil
}
