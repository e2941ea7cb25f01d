package e2e

import (
	"strings"
	"testing"
	"unicode"
)

func TestANewcomerIsInTheDungeonTwoKeysAfterTheName(t *testing.T) {
	t.Parallel()
	server := Start(t)
	server.Register(t, "Bill")
	client := server.Connect(t, NewKey(t))
	screen := client.Open("")
	screen.WaitFor("What shall we call you?")
	screen.Send("bi11" + Enter)
	screen.WaitFor("looks like it, is taken")
	screen.Send(Backspace + Backspace + "rch" + Enter + Enter + Enter)
	screen.WaitFor("birch", "Depth 1/8")
	screen.HangUp()

	back := client.Open("")
	back.WaitFor("► c  Continue")
	back.Send(Enter)
	back.WaitFor("Depth 1/8")
}

func TestAGuestResumesByCodeAndKeepsTheRunWithAKey(t *testing.T) {
	t.Parallel()
	server := Start(t)
	first := server.Connect(t, nil).Open("")
	first.WaitFor("You are a guest")
	first.Send("n" + Enter + ".")
	first.WaitFor("Turn 1")
	first.Send(CtrlC)
	first.Wait()
	code := codePattern.FindString(first.WaitFor("Your guest code is"))

	second := server.Connect(t, nil).Open("")
	second.WaitFor("Enter a code")
	second.Send("e" + strings.ToLower(code) + Enter)
	second.WaitFor("Continue")
	second.Send("c.")
	second.WaitFor("Turn 2")

	keyed := server.Connect(t, NewKey(t)).Open("")
	keyed.WaitFor("What shall we call you?")
	keyed.Send(Tab + Paste(code+"\r\n") + Enter)
	keyed.WaitFor("Now choose a name")
	keyed.Send("Ada" + Enter + "c")
	keyed.WaitFor("Ada", "Turn 2")
	second.WaitFor("This guest is now the account Ada")
}

func TestASecondKeyJoinsFromTheScreens(t *testing.T) {
	t.Parallel()
	server := Start(t)
	desk := server.Register(t, "Ada").Open("")
	desk.WaitFor("Account")
	desk.Send("aa")
	code := codePattern.FindString(desk.WaitFor("The code works once"))

	laptop := server.Connect(t, NewKey(t)).Open("")
	laptop.WaitFor("What shall we call you?")
	laptop.Send(code + Enter) // in the name's field, which is forgiven
	laptop.WaitFor("New descent", "Ada")

	desk.Send(Enter + "m" + Down + "xy")
	laptop.WaitFor("This key has been removed")
}

func TestSettingsFollowTheAccount(t *testing.T) {
	t.Parallel()
	ada := Start(t).Register(t, "Ada")
	first := ada.Open("")
	first.WaitFor("Settings")
	first.Send("sggcccc")
	first.WaitFor("ASCII", "no colour")

	second := ada.Open("")
	second.WaitFor("New descent", "q quit")
	if raw := second.Raw(); strings.Contains(raw, "38;") || strings.ContainsFunc(raw, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("a plain terminal was sent colour or Unicode: %q", raw)
	}
}

func TestASmallWindowGetsANoticeAndTakesNoKeys(t *testing.T) {
	t.Parallel()
	ada := Start(t).Register(t, "Ada")
	screen := ada.Open("play")
	screen.WaitFor("Turn 0")
	screen.Resize(60, 20)
	screen.WaitFor("This window is 60x20")
	screen.Send(".." + CtrlC)
	screen.Wait()
	ada.OpenOn(Terminal{Width: 120, Height: 40}, "play").WaitFor("Turn 0")
}
