package store

import (
	"fmt"
	"testing"
)

func TestBotsKeepTheirPlacesAmongTheRescaledHouseBots(t *testing.T) {
	dir := releasedFolder(t)
	old := must(open(dir, Options{NoSync: true}, migrations[:1]))
	ada := must(old.AccountByName("Ada")).ID
	rat := must(old.AccountByName("rat")).ID
	for i, value := range []float64{-20, 700, 800, 1000, 1000, 1599.9, 1900, 2300} {
		bot := must(old.EnsureBot(ada, fmt.Sprint("bot", i))).ID
		match := Match{Players: [2]MatchPlayer{{Account: bot}, {Account: rat}}, Rated: true}
		must(old.RecordMatch(match, nil, func(before [2]Rating) [2]Rating { return [2]Rating{{Value: value, Deviation: 80}, before[1]} }))
	}
	unrated := must(old.EnsureBot(ada, "unrated"))
	order, people := namesOn(old, BoardBots), must(old.Standings(BoardArena, 0, Page{}))
	ok(old.Close())

	s := openStore(t, dir, Options{NoSync: true})
	equal(t, namesOn(s, BoardBots), order)
	var got []string
	for _, entry := range must(s.Standings(BoardBots, 0, Page{})).Entries {
		got = append(got, fmt.Sprintf("%s %.1f", entry.Name, entry.Rating.Value))
		if !entry.House {
			graph := must(s.RatingHistory(entry.Account, 0))
			equal(t, []float64{graph[0].Value, entry.Rating.Deviation}, []float64{entry.Rating.Value, 80})
		}
	}
	equal(t, got, []string{
		"Ada/bot7 2518.0", "warden 2218.0", "Ada/bot6 2097.8", "wraith 1737.0", "Ada/bot5 1736.9", "ghoul 1172.0",
		"Ada/bot3 822.0", "Ada/bot4 822.0", "rat 472.0", "Ada/bot2 472.0", "Ada/bot1 372.0", "Ada/bot0 -348.0",
	})
	equal(t, must(s.Standings(BoardArena, 0, Page{})), people)
	equal(t, must(s.Account(unrated.ID)).Rating, Rating{})
}
