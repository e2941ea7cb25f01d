package main

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
	"github.com/ashen-depths/ashen-ssh/internal/front/admission"
	"github.com/ashen-depths/ashen-ssh/internal/front/sshd"
	"github.com/ashen-depths/ashen-ssh/internal/term"
)

func TestHostingPageAgreesWithTheCode(t *testing.T) {
	want := map[string]string{
		"Spare connections":    fmt.Sprint(admission.SpareConnections),
		"Spare per address":    fmt.Sprint(admission.SparePerAddress),
		"Unused connection":    fmt.Sprint(sshd.Linger),
		"Window":               fmt.Sprintf("%dx%d", term.MaxWidth, term.MaxHeight),
		"Environment requests": fmt.Sprint(sshd.MaxEnvRequests),
		"Environment value":    fmt.Sprint(sshd.MaxEnvValue),
		"Command line":         fmt.Sprint(sshd.MaxCommandLine),
		"Bot line":             fmt.Sprint(wire.MaxLine),
		"Input burst":          fmt.Sprint(term.InputBurst),
		"Input rate":           fmt.Sprint(term.InputRate),
		"Flood":                fmt.Sprint(term.FloodTime),
		"Paste":                fmt.Sprint(term.MaxPaste),
		"Overhead":             fmt.Sprint(sshd.OverheadRate),
		"Input per address":    fmt.Sprint(admission.InputRatePerAddress),
	}
	for _, flag := range kong.Must(&serveCommand{}).Model.Flags {
		if flag.Hidden || flag.Name == "help" {
			continue
		}
		want["--"+flag.Name] = flag.Default
		if variable := "ASHEN_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")); strings.Join(flag.Envs, " ") != variable {
			t.Errorf("--%s is read from %q, not %s", flag.Name, flag.Envs, variable)
		}
	}

	page, err := os.ReadFile("../../docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	_, tables, _ := strings.Cut(string(page), "## Flags")
	tables, _, _ = strings.Cut(tables, "## Administration")
	got := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `?([^|`]+)`? \\| (?:`(.+?)` )?\\|").FindAllStringSubmatch(tables, -1) {
		got[row[1]] = row[2]
	}
	if !maps.Equal(got, want) {
		t.Errorf("the page has\n%v\nand the code\n%v", got, want)
	}
}

func TestSSHArguments(t *testing.T) {
	for address, want := range map[string]string{
		"games.example":      "games.example",
		"games.example:22":   "games.example",
		"games.example:2222": "-p 2222 games.example",
		"[::1]:2222":         "-p 2222 ::1",
	} {
		if got := sshArguments(address); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}
