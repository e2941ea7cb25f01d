package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestSloppyVariablesMeanWhatTheySay(t *testing.T) {
	t.Setenv("ASHEN_DATA", "")
	t.Setenv("ASHEN_MAX_PER_IP", " 5\r")
	tidyEnvironment()
	var line commandLine
	if _, err := kong.Must(&line).Parse(nil); err != nil {
		t.Fatal(err)
	}
	if serve := line.Server.Serve; serve.Data != "ashen-data" || serve.Limits.MaxPerIP != 5 {
		t.Errorf("the data folder is %q, and the limit %d", serve.Data, serve.Limits.MaxPerIP)
	}
}

func TestCommandsAsPeopleTypeThem(t *testing.T) {
	grammar := kong.Must(&commandLine{}).Model
	for typed, want := range map[string]string{
		"Backup Today.tgz": "backup Today.tgz",
		"help Match":       "match --help",
		"version":          "--version",
		"--data=Help":      "--data=Help",
	} {
		if got := tidyArguments(grammar, strings.Fields(typed)); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}
