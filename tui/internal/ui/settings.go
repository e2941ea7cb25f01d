package ui

import (
	"encoding/json"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

const settingsVersion = 1

// Settings are kept with the account, as JSON. The zero value of each is its default.
type Settings struct {
	Version    int    `json:"version"`
	Colors     Colors `json:"colors,omitempty"`
	Glyphs     Glyphs `json:"glyphs,omitempty"`
	Light      bool   `json:"light,omitempty"`
	NoMouse    bool   `json:"no_mouse,omitempty"`
	DangerBell bool   `json:"danger_bell,omitempty"`

	Kit       string              `json:"kit,omitempty"`        // the last one chosen
	Bindings  map[string][]string `json:"bindings,omitempty"`   // the keys of each rebound dungeon command
	HintsSeen []string            `json:"hints_seen,omitempty"` // hints are shown once
	Met       []string            `json:"met,omitempty"`        // the compendium's entries
}

// Colors overrides the colour depth that the client reports.
type Colors string

// The choices of Colors.
const (
	ColorsAuto Colors = ""
	ColorsTrue Colors = "true"
	Colors256  Colors = "256"
	Colors16   Colors = "16"
	ColorsNone Colors = "none"
)

// Glyphs overrides the character set that the client reports.
type Glyphs string

// The choices of Glyphs.
const (
	GlyphsAuto    Glyphs = ""
	GlyphsUnicode Glyphs = "unicode"
	GlyphsASCII   Glyphs = "ascii"
)

var colorDepths = map[Colors]term.Depth{
	ColorsTrue: term.TrueColor, Colors256: term.Colors256, Colors16: term.Colors16, ColorsNone: term.NoColor,
}

// LoadSettings puts the account's settings in force.
func (e *Env) LoadSettings() { e.apply(decodeSettings(e.Session.Account.Settings())) }

// ChangeSettings edits the account's newest settings, which another terminal
// may have changed, and puts them in force. It does not wait for the disk.
func (e *Env) ChangeSettings(edit func(*Settings)) {
	var settings Settings
	e.Session.Account.ChangeSettings(func(stored []byte) []byte {
		settings = decodeSettings(stored)
		edit(&settings)
		encoded, _ := json.Marshal(settings) // strings and booleans always encode
		return encoded
	})
	e.apply(settings)
}

func (e *Env) apply(settings Settings) {
	e.Settings = settings
	e.Theme = Theme{Depth: e.client.Depth, ASCII: e.client.ASCII, Light: settings.Light}
	if depth, chosen := colorDepths[settings.Colors]; chosen {
		e.Theme.Depth = depth
	}
	if settings.Glyphs != GlyphsAuto {
		e.Theme.ASCII = settings.Glyphs == GlyphsASCII
	}
}

func decodeSettings(stored []byte) Settings {
	settings := Settings{Version: settingsVersion}
	_ = json.Unmarshal(stored, &settings) // a new account has none, and gets the defaults
	return settings
}
