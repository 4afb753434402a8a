package cli_test

import (
	byteorder "encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/rogpeppe/go-internal/testscript"

	"perigee/engine/app/testkit"
)

// TestCommandLine runs the scripts in testdata/scripts, each in an empty folder with an empty home.
func TestCommandLine(t *testing.T) {
	binary := testkit.Binary(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("PERIGEE_HOME", filepath.Join(env.WorkDir, ".home"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "resave": resave, "await": await},
	})
}

// status runs the product and wants an exit status: status N ARGUMENT...
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if err := ts.Exec("perigee", args[1:]...); err != nil {
		exit, ran := errors.AsType[*exec.ExitError](err)
		if !ran {
			ts.Fatalf("%v", err)
		}
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("status %d, want %s and no panic", got, args[0])
	}
}

// resave writes files again as an editor, a failing disk or a later version would: resave HOW FILE...
func resave(ts *testscript.TestScript, _ bool, args []string) {
	for _, name := range args[1:] {
		text := ts.ReadFile(name)
		switch args[0] {
		case "bom":
			text = "\ufeff" + text
		case "crlf":
			text = strings.ReplaceAll(text, "\n", "\r\n")
		case "utf-16le":
			text = wide(text, byteorder.LittleEndian)
		case "utf-16be":
			text = wide(text, byteorder.BigEndian)
		case "latin-1":
			text = strings.ReplaceAll(text, "é", "\xe9")
		case "empty":
			text = ""
		case "cut":
			text = text[:len(text)/2]
		case "flipped":
			text = text[:len(text)-6] + string([]byte{text[len(text)-6] ^ 1}) + text[len(text)-5:]
		case "newer":
			text = strings.Replace(text, "\n", "99\n", 1)
		default:
			ts.Fatalf("unknown way to save %q", args[0])
		}
		ts.Check(os.WriteFile(ts.MkAbs(name), []byte(text), 0o644))
	}
}

func wide(text string, order byteorder.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

// await waits for a background command to write something: await PATTERN FILE
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	for began := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		data, _ := os.ReadFile(ts.MkAbs(args[1])) // it may not be there yet
		if pattern.Match(data) {
			return
		}
		if time.Since(began) > time.Minute {
			ts.Fatalf("%s never matched %q:\n%s", args[1], args[0], data)
		}
	}
}
