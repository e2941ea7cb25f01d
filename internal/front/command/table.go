package command

const adminName = "admin"

// entry is a command as help lists it.
type entry struct {
	name      string
	arguments string
	summary   string
	grammar   any
}

// commands returns every command in the order of the help, each with a fresh grammar.
func commands() []entry {
	return []entry{
		{"play", "[SLOT]", "Go straight into your run (ssh -t)", &playCommand{}},
		{"challenge", "NAME", "Challenge a player or a bot to paper band (ssh -t)", &challengeCommand{}},
		{"watch", "NAME", "Watch a player's run or match (ssh -t)", &watchCommand{}},
		{"replay", "ID", "Play back a run or a match (ssh -t), or export it", &replayCommand{}},
		{"status", "[SLOT]", "Show your run at this moment", &statusCommand{}},
		{"top", "[BOARD]", "Show a leaderboard", &topCommand{}},
		{"who", "", "Show who is online, doing what", &whoCommand{}},
		{"runs", "[NAME]", "List finished runs, newest first", &runsCommand{}},
		{"matches", "[NAME]", "List finished matches, newest first", &matchesCommand{}},
		{"morgue", "[ID]", "Print the account of a finished run", &morgueCommand{}},
		{"save", "", "Print your practice run's save as JSON", &saveCommand{}},
		{"bot", "[NAME]", "Play paper band as a program, in JSON lines", &botCommand{}},
		{"bots", "[remove NAME]", "List or remove your bots", &botsCommand{}},
		{"register", "NAME", "Give this key an account", &registerCommand{}},
		{"whoami", "", "Show who you are here", &whoamiCommand{}},
		{"keys", "[add|remove]", "List, add and remove your keys", &keysCommand{}},
		{"link", "[CODE]", "Get a code for another key, or use one", &linkCommand{}},
		{"resume", "CODE", "Carry on as the guest that you were (ssh -t)", &resumeCommand{}},
		{"rename", "NAME", "Change your name", &renameCommand{}},
		{"export", "", "Print all your data as JSON", &exportCommand{}},
		{"delete-account", "NAME", "Erase your account for good", &deleteAccountCommand{}},
		{adminName, "...", "Run the server, with an admin key", &adminCommand{}},
		{"help", "[COMMAND]", "List the commands, or explain one", &helpCommand{}},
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
