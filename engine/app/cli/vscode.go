package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"perigee/engine/base/disk"
	"perigee/engine/base/vfs"
)

// extensionManifest has no code: it only tells VS Code how to start the debugger, and what a launch takes.
const extensionManifest = `{
  "name": "perigee-debug", "publisher": "perigee", "version": %[1]q, "displayName": "Perigee debugger",
  "description": "%[2]s, which replaces it.",
  "engines": { "vscode": "^1.66.0" },
  "categories": ["Debuggers"],
  "contributes": {
    "breakpoints": [{ "language": "lua" }],
    "debuggers": [{
      "type": "perigee", "label": "Perigee", "languages": ["lua"],
      "program": %[3]s, "args": ["debug"],
      "configurationAttributes": { "launch": { "properties": {
        "game": { "type": "string", "description": "A game's id, its folder or a .lua file" },
        "mods": { "type": "string", "description": "Look for mods in this folder alone" },
        "seed": { "type": "integer", "description": "The random seed" },
        "bot": { "type": "boolean", "description": "Let bot.lua play" },
        "headless": { "type": "boolean", "description": "Run with no window" },
        "ticks": { "type": "integer", "description": "End after this many ticks" },
        "recording": { "type": "string", "description": "Debug the replay of this file" },
        "cwd": { "type": "string", "description": "The working folder" },
        "stopOnEntry": { "type": "boolean", "description": "Stop at the first line" }
      } } },
      "initialConfigurations": [{ "type": "perigee", "request": "launch", "name": "Play", "game": "${workspaceFolder}" }]
    }]
  }
}
`

func asJSON(text string) string {
	quoted, _ := json.Marshal(text) // any string can be written
	return string(quoted)
}

// manifest names this very program, since VS Code looks for an adapter in the extension's folder and not on the PATH.
func manifest() (string, error) {
	program, err := os.Executable()
	return fmt.Sprintf(extensionManifest, Version, stubsMark, asJSON(program)), err
}

// launchFile is .vscode/launch.json. target is the keys that say what to play.
func launchFile(target string) string {
	return fmt.Sprintf(`{
  "version": "0.2.0",
  "configurations": [
    { "type": "perigee", "request": "launch", "name": "Play", %[1]s },
    { "type": "perigee", "request": "launch", "name": "Let the bot play", %[1]s, "bot": true, "seed": 1 },
    { "type": "perigee", "request": "launch", "name": "Replay a recording", %[1]s, "recording": "${input:recording}" }
  ],
  "inputs": [
    { "id": "recording", "type": "promptString", "description": "The path of a recording, such as last-error.rec" },
    { "id": "game", "type": "promptString", "description": "A game's id or folder" }
  ]
}
`, target)
}

// launchTarget says what F5 plays in a folder: a mod's game, the game that is there, or one that the user names.
func (a *app) launchTarget(folder string, games []string) string {
	_, err := os.Stat(filepath.Join(folder, "main.lua"))
	game := "${input:game}"
	if len(games) == 1 {
		game = games[0]
	}
	if m, _ := a.modAt(folder, false); err == nil && m != nil {
		return `"game": ` + asJSON(game) + `, "mods": "${workspaceFolder}/..", "cwd": "${workspaceFolder}/../.."`
	} else if err == nil {
		game = "${workspaceFolder}"
	}
	return `"game": ` + asJSON(game) + `, "cwd": "${workspaceFolder}"`
}

// writeDebugFiles writes launch.json only where there is none, since people edit it.
func (a *app) writeDebugFiles(folder string, games []string) error {
	launch := filepath.Join(folder, ".vscode", "launch.json")
	if _, err := os.Stat(launch); err != nil {
		if err := disk.Write(launch, []byte(launchFile(a.launchTarget(folder, games)))); err != nil {
			return err
		}
	}
	text, err := manifest()
	if err != nil {
		return err
	}
	return a.writeUnlessUsers(filepath.Join(folder, stubsFolder, "vscode", "package.json"), text)
}

// installExtension packs the manifest as VS Code wants it, and has `code` install that.
func (a *app) installExtension() error {
	text, err := manifest()
	if err != nil {
		return err
	}
	packed, err := vfs.Zip(vfs.NewSet(map[string]*vfs.File{"extension/package.json": vfs.NewFile("package.json", []byte(text))}))
	if err != nil {
		return err
	}
	path := filepath.Join(stubsFolder, "perigee-debug.vsix")
	if err := disk.Write(path, packed); err != nil {
		return err
	}
	install := exec.Command("code", "--install-extension", path, "--force")
	install.Stdout, install.Stderr = a.Out, a.Err
	if err := install.Run(); err != nil {
		return fmt.Errorf("%w\nIn the editor, run \"Extensions: Install from VSIX\" and choose %s", err, path)
	}
	return nil
}
