package game

func secondEdition() ruleset {
	r := firstEdition()
	r.edition, r.saveVersion = SecondEdition, 2
	return r
}
