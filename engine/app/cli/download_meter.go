package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// downloadMeter shows a bar for each download on a terminal, and a line for each anywhere else.
type downloadMeter struct {
	out  io.Writer
	what string
	bar  *progressbar.ProgressBar
}

func (m *downloadMeter) show(what string, done, total int64) {
	if what != m.what {
		m.finish()
		m.what = what
		if term.IsTerminal(int(os.Stderr.Fd())) {
			m.bar = progressbar.NewOptions64(total, progressbar.OptionSetWriter(m.out), progressbar.OptionSetDescription(what),
				progressbar.OptionShowBytes(true), progressbar.OptionClearOnFinish())
		} else {
			fmt.Fprintln(m.out, "downloading", what)
		}
	}
	if m.bar != nil {
		m.bar.Set64(done) // it fails only if the terminal has gone
	}
}

func (m *downloadMeter) finish() {
	if m.bar != nil {
		m.bar.Finish()
		m.bar = nil
	}
}
