package command

import "github.com/ashen-depths/ashen-ssh/internal/i18n"

const adminName = "admin"

// entry is a command as help lists it.
type entry struct {
	name      string
	arguments string
	grammar   any
}

func (e entry) summary() i18n.Key { return "command.summary." + i18n.Key(e.name) }

// commands returns every command in the order of the help, each with a fresh grammar.
func commands() []entry {
	return []entry{
		{"play", "[SLOT]", &playCommand{}},
		{"field", "", &fieldCommand{}},
		{"challenge", "NAME", &challengeCommand{}},
		{"watch", "NAME", &watchCommand{}},
		{"replay", "ID", &replayCommand{}},
		{"status", "[SLOT]", &statusCommand{}},
		{"top", "[BOARD]", &topCommand{}},
		{"who", "", &whoCommand{}},
		{"runs", "[NAME]", &runsCommand{}},
		{"matches", "[NAME]", &matchesCommand{}},
		{"morgue", "[ID]", &morgueCommand{}},
		{"save", "", &saveCommand{}},
		{"bot", "[NAME]", &botCommand{}},
		{"bots", "[remove NAME]", &botsCommand{}},
		{"register", "NAME", &registerCommand{}},
		{"whoami", "", &whoamiCommand{}},
		{"keys", "[add|remove]", &keysCommand{}},
		{"link", "[CODE]", &linkCommand{}},
		{"resume", "CODE", &resumeCommand{}},
		{"rename", "NAME", &renameCommand{}},
		{"export", "", &exportCommand{}},
		{"delete-account", "NAME", &deleteAccountCommand{}},
		{adminName, "...", &adminCommand{}},
		{"help", "[COMMAND]", &helpCommand{}},
	}
}

func lookUp(name string) (entry, bool) {
	for _, candidate := range commands() {
		if candidate.name == name {
			return candidate, true
		}
	}
	return entry{}, false
}
