package input

// Layout has what each key types on the player's keyboard, by control, where that differs from a US keyboard.
type Layout map[string]string

// punctuation has what the keys other than letters and digits type on a US keyboard.
var punctuation = map[string]string{
	"minus": "-", "equal": "=", "comma": ",", "period": ".", "slash": "/", "backslash": `\`, "semicolon": ";", "quote": "'",
	"backquote": "`", "bracketleft": "[", "bracketright": "]",
}

// USCharacter returns what a key types on a US keyboard, or "" for one whose name is the same on every layout.
func USCharacter(control string) string {
	if len(control) == 1 && control >= "a" {
		return control
	}
	return punctuation[control]
}
